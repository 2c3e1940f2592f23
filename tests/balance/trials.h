/* Whole games played for their findings. */
#pragma once

#include "bot/measure.h"

/* Each of these adds to `findings`, and only borrows the map. A command that
 * the rules refuse is passed over. */

/* Plays one game with a pilot, and stops the pilot. */
void measure_pilot(Findings *findings, Map *map, Difficulty difficulty,
                   uint64_t seed, Pilot *pilot);

void measure_bot(Findings *findings, Map *map, Difficulty difficulty,
                 uint64_t seed, BotKind bot);

/* With `powers` false, it leaves out the script's `power` lines. */
void measure_script(Findings *findings, Map *map, Difficulty difficulty,
                    uint64_t seed, const Script *script, bool powers);

/* How many kinds did more damage than this one. */
int findings_place(const Findings *findings, int kind);

/* Sorts one or more numbers, and gives their median. */
int measure_median(int *numbers, int count);
