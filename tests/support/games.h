/* Whole games with no screen, for the tests of bots and of balance. */
#pragma once

#include "bot/bot.h"
#include "support/test.h"

/* These fail the test if the map doesn't load. */
Map *game_map(const char *name);
Map *game_map_from(const char *text);

/* A game that a bot or a script has played to its end. Any command that the
 * rules refuse fails the test. The session owns the map. */
Session *game_by_bot(Map *map, Difficulty difficulty, uint64_t seed,
                     BotKind bot);
Session *game_by_script(Map *map, Difficulty difficulty, uint64_t seed,
                        const Script *script);

/* How many of the seeds from `first` on a bot wins with. */
int game_wins(const char *map, Difficulty difficulty, BotKind bot, int first,
              int count);

/* Reads tests/plans/NAME-TITLE.plan, for the caller to free. */
Script game_plan(const Map *map, const char *name, const char *title);
