/* Copies of a game's recent past. Keyframes are a wave apart, so without
 * these each step back would play the whole wave again. They only save time,
 * and are never written to a file. */
#pragma once

#include "sim/world.h"

typedef struct {
    World world; /* at tick 0 if there is none */
    int entries; /* how many of the log had been given */
} Snapshot;

enum { SNAPSHOT_TICKS = 128, SNAPSHOTS = 4 };

/* All zeroes is none. Each function accepts NULL, for a game that keeps
 * none because nobody is watching it. */
typedef struct {
    Snapshot items[SNAPSHOTS + 1]; /* the last is the bookmark */
} Snapshots;

/* Call it after each tick. It keeps one in every SNAPSHOT_TICKS. */
void snapshots_offer(Snapshots *snapshots, const World *world, int entries);

/* Keeps this world as the bookmark, in place of the last one. */
void snapshots_bookmark(Snapshots *snapshots, const World *world,
                        int entries);

/* The latest that is no later than this moment, or NULL. */
const Snapshot *snapshots_find(const Snapshots *snapshots, int entries,
                               int64_t tick);

/* Forgets those that are later than this moment. */
void snapshots_cut(Snapshots *snapshots, int entries, int64_t tick);
void snapshots_free(Snapshots *snapshots);
