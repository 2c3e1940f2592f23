/* Versus: one world with two sides, each a seat's. The waves come to both by
 * the clock, and gold can send more enemies down the other's road.
 *
 * The halves are kept apart where things reach each other: in grid.c, fly.c
 * and map_reaches. So the rest of the rules need not know of them. */
#pragma once

#include "sim/command.h"

enum {
    MATCH_TICKS_MAX = 15 * 60 * TICKS_PER_SECOND,
    SIDE_CROWD_MAX = 2000, /* enemies on one side, or on their way to it */
};

void versus_start(World *world);

/* Ends the match if it is over. If not, pays and calls a wave that is due. */
void versus_run_clock(World *world);

static inline int versus_ticks_to_wave(const World *world)
{
    int interval = world->map->versus.interval;
    return interval - world->clock % interval;
}

/* Whether a command is for a tile that is not on its seat's half. */
bool versus_trespasses(Command command);

/* What the lives say. */
Outcome versus_outcome(const World *world);

/* What the first seat's outcome is to any seat. */
static inline Outcome outcome_seen(const Map *map, Outcome first, int seat)
{
    if (seat == 0 || !map_is_versus(map))
        return first;
    return first == WON ? LOST : first == LOST ? WON : first;
}

static inline Outcome outcome_for(const World *world, int seat)
{
    return outcome_seen(world->map, (Outcome)world->outcome, seat);
}

/* In any game but versus, all the seats share their lives. */
static inline int lives_for(const World *world, int seat)
{
    return world->lives_of[map_is_versus(world->map) ? seat : 0];
}

void versus_resign(World *world, int seat);

/* The seat that has won, counted from 1; or 0. */
int versus_winner(Outcome outcome);

/* The place on the menu of the send of a kind of enemy, or -1. */
int send_find(const Map *map, int kind);

Refusal send_check(const World *world, int seat, int kind);
void send_make(World *world, int seat, int kind);

/* What multiplies the health of those sent in a wave, in thousandths. */
int64_t send_toughness(const World *world, const Send *send, int wave);
