/* How a bot answers the offers of Siege. It weighs each choice in lives, and
 * uses only what the screen would show to a player. */
#pragma once

#include "bot/bot.h"
#include "bot/tactics.h"

/* The work on trials after which ace judges the rest of a run's offers at
 * sight. Only a run with a great many shots gets so far. */
enum { CHOOSER_EFFORT = 14000000 };

/* To start one, set the first three fields. */
typedef struct {
    BotKind kind;
    Random random;
    /* Ace tries each card in battles that it makes up, with these tactics. */
    Tactics (*tactics)(const Map *map);
    /* It multiplies the enemies' health there by this, to keep it where good
     * cards lose few lives and bad ones lose many. */
    int health_factor;
    int64_t effort; /* of its trials so far */
} Chooser;

/* The `take` for the offer that is pending. */
Command chooser_answer(Chooser *chooser, const World *world);
