/* What the built-in bots say to the player whom they face in versus. */
#pragma once

#include "sim/world.h"

/* In the order in which they usually come. */
typedef enum {
    BANTER_HELLO,
    BANTER_SCORES,  /* the player has lost a life */
    BANTER_IS_HURT, /* the bot has lost one */
    BANTER_IS_LOSING,
    BANTER_WINS,
    BANTER_LOSES,
    BANTERS
} Banter;

/* The latest of those that is true for the bot on this side, and that is not
 * in the set `said`; or BANTERS. It adds all that are true to `said`. */
Banter banter_due(const World *world, int side, int *said);

/* NULL if no built-in bot has that name. */
const char *banter_line(const char *bot, Banter banter);
