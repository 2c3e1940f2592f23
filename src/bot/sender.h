/* The sender: the part of a bot that plays versus against the other player.
 * It holds some gold back from the part that buys towers, and spends that on
 * sends. Like a threat, it only guides a bot, so it may use floating point.
 */
#pragma once

#include "sim/command.h"

typedef enum {
    SENDS_NEVER,
    SENDS_STEADILY, /* a fixed share of its gold, for the best income */
    SENDS_SHREWDLY, /* by how both halves are holding */
    SENDS_ALL,      /* every coin */
} Strategy;

/* Ticks between its looks at the board. */
enum { SENDER_INTERVAL = TICKS_PER_SECOND / 2 };

typedef struct {
    Strategy strategy;
    double boldness; /* its taste, around 1 */
    int64_t reserve; /* the gold that it holds back */
    int64_t purse;   /* as last seen */
    int64_t looked;  /* the tick of that */
    /* The share of their way that enemies have lately come: on each side, and
     * by send on the other player's. */
    double depths[SIDES];
    double reaches[SENDS_MAX];
} Sender;

Sender sender_new(Strategy strategy, Random *random);

/* False if it has nothing to send now. Either way, `reserve` is up to date.
 */
bool sender_choose(Sender *sender, const World *world, int seat,
                   Command *command);
