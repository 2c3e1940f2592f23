/* Makes the maps of a run of Siege, with the run's cards on them. The first
 * depends on the run's name, rank and commander. Each later one depends on
 * the one before, and on the player's choices. The caller frees each map. */
#pragma once

#include "base/problems.h"
#include "content/siege/run.h"

#define SIEGE_PREFIX "siege:"

/* Whether a name or an id means a run, and whether it means a daily run. */
bool siege_is_name(const char *name);
bool siege_is_daily(const char *id);

/* `which` is a number, "daily" or a date, and `commander` is NULL for the
 * first. Gives NULL and a problem if either is wrong. */
Map *siege_first_map(const char *which, int rank, const char *commander,
                     Problems *problems);

/* The seed of a run's id, and the `which` that the id came from. */
uint64_t siege_seed(const char *id);
const char *siege_which(const char *id);

/* A battle at any front, with the run as it stands. */
Map *run_battle(const Run *run, const Front *front);

/* The next battle, if it were at this stop. This may be called before the
 * player has chosen, to show what a choice would lead to. */
Map *siege_next_map(const World *world, int stop);

/* A map that can't be played, but has every tower and power that a run can
 * get. With it, a script can be read before the run has them. */
Map *siege_all_kinds(void);
