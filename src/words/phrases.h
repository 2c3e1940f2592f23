/* Descriptions of towers, enemies, powers and cards in plain English. They
 * are made from the numbers, so they are also right for a user's own map. */
#pragma once

#include "base/phrase.h"
#include "content/field.h"
#include "sim/command.h"
#include "sim/world.h"
#include "words/units.h"

/* The challenge and the cards in play. Empty if there are none. */
Phrase phrase_hand(const Map *map);

/* A field's value with its unit, as in "0.6s", "25%" or "yes". */
Phrase phrase_value(const Field *field, const void *object);

/* A field's name for a player, such as "shots" for the key "count". */
const char *field_label(const Field *field);

/* A label with its value, which goes in place of its $, or else after `gap`.
 * A "yes" goes without saying. */
Phrase phrase_labelled(const char *label, const char *gap, const char *value);

/* What a tower stands on: "ground or water". */
Phrase phrase_stands_on(const TowerDef *def);

/* What a tower can't do, in short sentences. Empty for most towers. */
Phrase phrase_limits(const TowerDef *def);

/* The types of damage that an enemy resists, as a list. */
Phrase phrase_resistances(const EnemyDef *def, const char *separator);

/* A list of what is special about an enemy: "resists fire, flies". */
Phrase phrase_traits(const Map *map, const EnemyDef *def);

/* A list of what a power does: "44 blast damage, lands after 0.7s". Its
 * damage grows with each wave, so the caller says which `damage` to show. */
Phrase phrase_power(const PowerDef *def, int damage);

/* "3 enemies" or "1 tower": `count` of whatever this power affects. */
Phrase phrase_reached(const PowerDef *def, int count);
