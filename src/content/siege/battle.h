/* The maps of a run of Siege, each with all the run's cards on it. The first
 * follows from the run's name and rank, and each other from the one before
 * and the two choices. Each is for the caller to free. */
#pragma once

#include "base/problems.h"
#include "sim/map.h"

#define SIEGE_PREFIX "siege:"

/* Whether a name or an id is that of a run, and of one day's. */
bool siege_is_name(const char *name);
bool siege_is_daily(const char *id);

/* `which` is a number, "daily" or a date. Gives NULL and a problem if not. */
Map *siege_first_map(const char *which, int rank, Problems *problems);

/* What a run's id stands for, and the `which` that it came from. */
uint64_t siege_seed(const char *id);
const char *siege_which(const char *id);

/* `card` and `front` count from 0. It may be asked before the choice is
 * made, to show what would come of it. */
Map *siege_next_map(const Map *map, int card, int front);

/* A later battle that might come after that card, on a front drawn by `lots`.
 * It tells nothing of the fronts that will be offered, and has no offers. */
Map *siege_imagine_map(const Map *map, int card, int battle, uint64_t lots);

/* The same battle with one more card on it, to see what that would change. */
Map *siege_map_with(const Map *map, const char *card);

/* The cards that a run holds, in the order in which it got them. The caller
 * frees the array, and not its cards. */
Deck siege_hand(const Map *map);

/* No map to play: it has every tower and power that a run can come by, so
 * that a script can be read before the run has them. */
Map *siege_lexicon(void);
