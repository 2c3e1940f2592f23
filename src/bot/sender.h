/* The sender: the part of a bot that attacks the other player in versus. It
 * keeps some gold from the part that buys towers, and spends that on sends.
 * It only guides a bot, so it may use floating point. */
#pragma once

#include "sim/command.h"

typedef enum {
    SENDS_NEVER,
    SENDS_STEADILY, /* a fixed share of its gold, for the best income */
    SENDS_WISELY,   /* depends on how well both halves hold */
    SENDS_ALL,      /* every coin */
} Strategy;

/* Ticks between its looks at the board. */
enum { SENDER_INTERVAL = TICKS_PER_SECOND / 2 };

typedef struct {
    Strategy strategy;
    double boldness; /* around 1; the higher, the more it sends */
    int64_t reserve; /* the gold that it holds back */
    int64_t purse;   /* as last seen */
    int64_t looked;  /* the tick of its last look */
    /* How far enemies have recently come, as a share of their way: on each
     * side, and for each send on the other player's side. */
    double depths[SIDES];
    double reaches[SENDS_MAX];
} Sender;

Sender sender_new(Strategy strategy, Random *random);

/* False if it has nothing to send now. Either way, `reserve` is up to date.
 */
bool sender_choose(Sender *sender, const World *world, int seat,
                   Command *command);
