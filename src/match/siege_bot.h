/* Bots in a run of Siege. Each plays a battle as it would play any map, and
 * has its own way to answer the offers. */
#pragma once

#include "bot/bot.h"

/* As bot_attach. `chooses` is the kind of bot that answers its offers. That
 * is the same as `plays`, except when measuring what choices are worth. */
void siege_bot_attach(Pilot *pilot, BotKind plays, BotKind chooses,
                      uint64_t seed);

/* Puts a bot in every seat of a game of any mode, and marks the game as a
 * bot's. A run of Siege has a fixed seed, so `variation` is the only way to
 * make the bots play it differently. */
void bots_attach(Pilot *pilot, Session *session, BotKind kind,
                 uint64_t variation);
