/* How to meet a kind of enemy with the towers that this map has. */
#pragma once

#include "base/phrase.h"
#include "session/review.h"

/* Its `counter`, without any sentence whose towers the map all lacks, and
 * with a note of those that it lacks among the rest. */
Phrase advice_against(const Map *map, const EnemyDef *def);

/* The same for those that got through, going by how hurt they were. */
Phrase advice_after(const Map *map, const Loss *loss);
