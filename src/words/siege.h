/* What happens between the battles of a run of Siege, in plain English. */
#pragma once

#include "sim/world.h"
#include "words/units.h"

/* For EVENT_OFFER, EVENT_TAKE and EVENT_BATTLE. */
Phrase phrase_siege_event(const World *world, const Event *event);

/* All that has been chosen since the battle was won. */
Phrase phrase_choices_taken(const World *world);
