/* Bots: players that see the world and give the same commands as anyone. */
#pragma once

#include "session/pilot.h"

typedef enum { BOT_IDLE, BOT_RANDOM, BOT_GREEDY, BOT_ACE } BotKind;
extern const char *const BOT_NAMES[];

/* Gives a pilot a bot, which plays once the script has run. Its choices
 * follow from the seed, and it never uses the game's own random numbers.
 * pilot_stop frees it. */
void bot_attach(Pilot *pilot, BotKind kind, uint64_t seed);
