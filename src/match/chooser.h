/* Bots in a run of Siege. Each plays a battle as it would any map, and makes
 * the choices between them by its own lights. */
#pragma once

#include "bot/bot.h"

/* As bot_board. `drafts` is the kind of bot that takes its cards, which is
 * the same as `plays` unless the point is to measure what they are worth. */
void chooser_board(Pilot *pilot, BotKind plays, BotKind drafts,
                   uint64_t seed);
