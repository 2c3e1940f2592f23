/* Bots in a run of Siege. Each plays a battle as it would any map, and makes
 * the choices between them by its own lights. */
#pragma once

#include "bot/bot.h"

/* As bot_board. `drafts` is the kind of bot that takes its cards, which is
 * the same as `plays` unless the point is to measure what they are worth. */
void siege_bot_board(Pilot *pilot, BotKind plays, BotKind drafts,
                     uint64_t seed);

/* Bots in every seat of any kind of game, which is marked for it. A run's own
 * seed is in its name, so `whim` is all that can vary how they play that. */
void bots_board_any(Pilot *pilot, Session *session, BotKind kind,
                    uint64_t whim);
