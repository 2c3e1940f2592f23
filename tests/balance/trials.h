/* Whole games played for their findings. */
#pragma once

#include "bot/assessment.h"
#include "bot/tactics.h"

enum { CLUMP_SIZE = 7 }; /* of the block that `clumped` measures */

enum { COMMANDER_COUNT = 4 };
extern const char *const COMMANDERS[COMMANDER_COUNT]; /* the standard ones */

/* Each of these adds to `findings`, and only borrows the map. A command that
 * the rules refuse is passed over. */

/* Plays one game with a pilot, and stops the pilot. */
void measure_pilot(Findings *findings, Map *map, Difficulty difficulty,
                   uint64_t seed, Pilot *pilot);

void measure_bot(Findings *findings, Map *map, Difficulty difficulty,
                 uint64_t seed, BotKind bot);

/* Plays with one set of tactics from start to end. */
void measure_tactics(Findings *findings, Map *map, Difficulty difficulty,
                     uint64_t seed, const Tactics *tactics);

/* With `powers` false, it leaves out the script's `power` lines. */
void measure_script(Findings *findings, Map *map, Difficulty difficulty,
                    uint64_t seed, const Script *script, bool powers);

/* The name of a tower that wins on normal when only one of it is built, or
 * NULL. The expert's tactics upgrade it, on each of its best tiles, and use
 * the commander and the powers too. */
const char *lone_tower_that_wins(Map *map, uint64_t seed);

/* The lives that the expert's tactics lose on hard, if they can't run out. */
int lives_lost_on_hard(Map *map, uint64_t seed);

/* How many kinds did more damage than this one. */
int findings_place(const Findings *findings, int kind);

/* Sorts one or more numbers, and gives their median. */
int measure_median(int *numbers, int count);
