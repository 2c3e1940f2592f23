/* Measuring a map: whole games with no screen, and their results. */
#pragma once

#include "bot/bot.h"

enum {
    MEASURED_WAVES = 100, /* later waves count as the last of these */
    CLUMP_SIZE = 7,       /* of the block that `clumped` measures */
};

/* Sums over some games. All zeroes is none. */
typedef struct {
    int games, wins;
    int64_t ticks;
    int lives;                   /* left at the end */
    int leaks[MEASURED_WAVES];   /* lives lost in each wave, from the first */
    int64_t dealt[TOOLBOX_SIZE]; /* damage, by kind of tower */
    int64_t spent[TOOLBOX_SIZE]; /* gold, on building and upgrading */
    int built[TOOLBOX_SIZE];
    int clumped; /* thousandths of the towers in the fullest block */
} Findings;

/* Measure a game a tick at a time. measure_tick is false once it is over. */
void measure_begin(Findings *findings, Session *session);
bool measure_tick(Findings *findings, Session *session, Pilot *pilot);
void measure_end(Findings *findings, const World *world);

/* The share of the towers' damage that one kind did, in thousandths. */
int findings_share(const Findings *findings, int kind);
