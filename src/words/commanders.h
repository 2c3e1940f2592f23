/* Commanders and soldiers, in words. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* What a kind of commander does besides striking, as a list. */
Phrase phrase_commander(const CommanderDef *def);

/* What a unit is doing now: "holding 2", "marching to 3 7". */
Phrase phrase_unit_doing(const Unit *unit);

/* The news of an event about a unit. It is empty for the many that are too
 * small to tell, such as a soldier's fall. */
Phrase phrase_unit_news(const World *world, const Event *event);
