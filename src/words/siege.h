/* What happens between the battles of a run of Siege, in plain English. */
#pragma once

#include "sim/world.h"
#include "words/units.h"

/* For EVENT_OFFER, EVENT_TAKE and EVENT_BATTLE. */
Phrase phrase_siege_event(const World *world, const Event *event);
