/* The game in plain English: what just happened, and what a tower's numbers
 * mean. */
#pragma once

#include "content/field.h"
#include "sim/command.h"
#include "words/units.h"

/* A sentence for a leak, a wave's end, a build and the like. Empty for the
 * events that come too fast to read. */
Phrase phrase_event(const World *world, const Event *event);

/* The challenge and the cards on a game. Empty for a plain one. */
Phrase phrase_hand(const Map *map);

/* A field's value with its unit, as in "0.6s", "25%" or "yes". */
Phrase phrase_value(const Field *field, int value);
const char *field_label(const Field *field);

/* What a tower stands on: "ground or water". */
Phrase phrase_footing(const TowerDef *def);

/* What it can't do, in short sentences. Empty for an ordinary tower. */
Phrase phrase_limits(const TowerDef *def);

/* The types of damage that an enemy resists, as a list. */
Phrase phrase_resistances(const EnemyDef *def, const char *separator);

/* What an enemy does, from its numbers: "armour 3, flies". */
Phrase phrase_traits(const Map *map, const EnemyDef *def);
