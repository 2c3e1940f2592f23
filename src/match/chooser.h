/* Bots in a run of Siege. Each plays a battle as it would any map, and makes
 * the choices between them by its own lights. */
#pragma once

#include "bot/bot.h"

/* As bot_board. `chooses` is the kind that it is at an offer: idle takes the
 * first of anything, and random draws lots. */
void chooser_board(Pilot *pilot, BotKind plays, BotKind chooses,
                   uint64_t seed);
