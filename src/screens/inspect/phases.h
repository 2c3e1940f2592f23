/* Runs a tick one phase at a time, and records what each phase did and how
 * long it took. It works on a copy of the world, so no save, hash or command
 * ever sees half a tick. */
#pragma once

#include "render/pen.h"
#include "sim/world.h"

enum { PHASES = 7 };

typedef struct {
    Phrase did;
    int64_t checks, nanoseconds;
} PhaseReport;

/* It is all zeroes before the first tick. */
typedef struct {
    World world;
    int done; /* how many phases have run */
    PhaseReport reports[PHASES];
} Phases;

/* Begins the tick that follows `before`, which may be its own world. */
void phases_begin(Phases *phases, const World *before);
void phases_run_next(Phases *phases);

/* Runs the phases that are left. */
void phases_finish(Phases *phases);

static inline bool phases_are_half_done(const Phases *phases)
{
    return phases->done > 0 && phases->done < PHASES;
}

typedef struct {
    const char *name, *about;
} PhaseInfo;

/* The last phase that ran. */
const PhaseInfo *phases_last(const Phases *phases);

/* One row for each phase, or two where the pen is narrow. */
void phases_write(const Phases *phases, Pen *pen);
