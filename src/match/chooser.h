/* How a bot answers the offers of Siege. It weighs each choice in lives, and
 * uses only what the screen would show to a player. */
#pragma once

#include "bot/bot.h"
#include "bot/tactics.h"

/* To start one, set all but `health_factor`. */
typedef struct {
    BotKind kind;
    Random random;
    /* Ace tries each card in battles that it makes up, with these tactics. */
    Tactics (*tactics)(const Map *map);
    /* It multiplies the enemies' health there by this, to keep it where good
     * cards lose few lives and bad ones lose many. */
    int health_factor;
} Chooser;

/* The `take` for the offer that is pending. */
Command chooser_answer(Chooser *chooser, const World *world);
