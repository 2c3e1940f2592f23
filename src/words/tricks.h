/* Enemies' special abilities, which the game calls tricks, and their attacks
 * on towers, in plain English. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

/* A list of what a kind of enemy can do, made from its numbers: "goes
 * underground for 10 tiles when hurt". */
Phrase phrase_tricks(const Map *map, const EnemyDef *def);

/* A list of what one enemy is doing now: "shielded, in phase 2". */
Phrase phrase_enemy_state(const Enemy *enemy);

/* A warning of an attack that will land soon. The screen marks the tiles, so
 * the first is short. The second gives the tile, the time and the radius. */
Phrase phrase_blow(const Map *map, const Blow *blow);
Phrase phrase_blow_in_full(const Map *map, const Blow *blow);

/* "The lich summons 3 ghosts." An enemy starts in phase 1, so `form` is 2
 * or 3. */
Phrase phrase_new_phase(const Map *map, const EnemyDef *def, int form);
