/* Versus: one world with two sides, one for each seat. Waves come to both by
 * the clock, and gold can send more enemies down the other's road.
 *
 * Only gather.c, fly.c and map_reaches keep the two halves apart. The other
 * rules need not know about halves. */
#pragma once

#include "sim/command.h"

enum {
    MATCH_TICKS_MAX = 15 * 60 * TICKS_PER_SECOND,
    SIDE_CROWD_MAX = 2000, /* enemies on one side, or on their way to it */
};

/* Its own parts of VERSUS_RULES. */
void versus_start(World *world);
void versus_settle(World *world);
Refusal versus_check(const World *world, Command command);

static inline int versus_ticks_to_wave(const World *world)
{
    int interval = world->map->versus.interval;
    return interval - world->clock % interval;
}

/* The outcome that the two sides' lives give. */
Outcome versus_outcome(const World *world);

/* Turns the first seat's outcome into that of any seat. */
static inline Outcome outcome_seen(const Map *map, Outcome first, int seat)
{
    if (map_side_of_seat(map, seat) == 0)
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
    return world->lives_of[map_side_of_seat(world->map, seat)];
}

void versus_resign(World *world, Command command);

/* The seat that has won, counted from 1; or 0. */
int versus_winner(Outcome outcome);

/* The index of the send that has this kind of enemy, or -1. */
int send_find(const Map *map, int kind);

Refusal send_check(const World *world, Command command);
void send_make(World *world, Command command);

/* What multiplies the health of those sent in a wave, in thousandths. */
int64_t send_toughness(const World *world, const Send *send, int wave);
