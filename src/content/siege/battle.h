/* Makes the maps of a run of Siege, with the run's cards on them. The first
 * depends on the run's name and rank. Each later one depends on the one
 * before, and on the player's two choices. The caller frees each map. */
#pragma once

#include "base/problems.h"
#include "sim/map.h"

#define SIEGE_PREFIX "siege:"

/* Whether a name or an id means a run, and whether it means a daily run. */
bool siege_is_name(const char *name);
bool siege_is_daily(const char *id);

/* `which` is a number, "daily" or a date. Gives NULL and a problem if not. */
Map *siege_first_map(const char *which, int rank, Problems *problems);

/* The seed of a run's id, and the `which` that the id came from. */
uint64_t siege_seed(const char *id);
const char *siege_which(const char *id);

/* `card` and `front` count from 0. This may be called before the player has
 * chosen, to show what a choice would lead to. */
Map *siege_next_map(const Map *map, int card, int front);

/* Makes up a later battle that could follow this card, for a bot to test the
 * card on. It reveals nothing about the real offers, and has none itself. */
Map *siege_possible_map(const Map *map, int card, int battle, uint64_t seed);

/* The same battle with one more card on it, to see what that would change. */
Map *siege_map_with(const Map *map, const char *card);

/* The cards that a run holds, in the order in which it got them. The caller
 * frees the array, and not its cards. */
Deck siege_hand(const Map *map);

/* A map that can't be played, but has every tower and power that a run can
 * get. With it, a script can be read before the run has them. */
Map *siege_all_kinds(void);
