#include "screens/inspect/phases.h"

#include "base/plural.h"
#include "sim/tick.h"
#include "ui/list.h"

#include <time.h>

static int count_events(const World *world, EventType type)
{
    int count = 0;
    EACH (const Event, event, world->events)
        count += event->type == type;
    return count;
}

static int count_aiming(const World *world)
{
    int aiming = 0;
    EACH (const Tower, tower, world->towers)
        aiming += tower->target != 0;
    return aiming;
}

/* The same phases as in sim_tick. A test checks that. */
enum { SPAWN, WALK, SCAN, SHOOT, FLY, HIT, SETTLE };

static const PhaseInfo PHASE_TABLE[PHASES] = {
    {"spawn", "new enemies enter the board"},
    {"walk", "each enemy moves toward its waypoint"},
    {"scan", "towers reload and pick targets"},
    {"fire", "guns that are ready shoot"},
    {"fly", "shots move"},
    {"hit", "shots damage what they touched"},
    {"settle", "kills pay gold; leaks cost lives"},
};

static Phrase tell(int count, const char *what)
{
    return count ? phrase("%d %s", count, what) : phrase("-");
}

static Phrase what_it_did(const World *world, int phase)
{
    int fired =
        count_events(world, EVENT_FIRE) + count_events(world, EVENT_SHOOT);
    int hits = count_events(world, EVENT_HIT) +
               count_events(world, EVENT_STUN) +
               count_events(world, EVENT_STRUCK);
    int leaks = count_events(world, EVENT_LEAK);
    int kills = count_events(world, EVENT_KILL);
    switch (phase) {
    case SPAWN: return tell(count_events(world, EVENT_SPAWN), "entered");
    case WALK: return tell(world->enemies.count, "moved");
    case SCAN: return tell(count_aiming(world), "aiming");
    case SHOOT: return tell(fired, noun_for(fired, "new shot").text);
    case FLY: return tell(world->shots.count, "flew");
    case HIT: return tell(hits, noun_for(hits, "hit").text);
    default: break;
    }
    if (leaks && kills)
        return phrase("%d dead, %d leaked", kills, leaks);
    if (leaks || kills)
        return leaks ? tell(leaks, "leaked") : tell(kills, "dead");
    int ended = count_events(world, EVENT_EXPIRE);
    return tell(ended, ended == 1 ? "shot ended" : "shots ended");
}

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

void phases_begin(Phases *phases, const World *before)
{
    if (before != &phases->world)
        world_copy(&phases->world, before);
    tick_begin(&phases->world);
    phases->done = 0;
}

void phases_run_next(Phases *phases)
{
    World *world = &phases->world;
    int phase = phases->done++;
    PhaseReport *report = &phases->reports[phase];
    int64_t checks = world->checks;
    int64_t start = nanoseconds();
    tick_run_phase(world, phase);
    report->nanoseconds = nanoseconds() - start;
    report->checks = world->checks - checks;
    report->did = what_it_did(world, phase);
}

void phases_finish(Phases *phases)
{
    while (phases->done < PHASES)
        phases_run_next(phases);
}

const PhaseInfo *phases_last(const Phases *phases)
{
    return &PHASE_TABLE[phases->done - 1];
}

/* Every phase takes some time. If one seems to take none, the clock is too
 * coarse to be believed, as in a browser. */
static bool is_timed(const Phases *phases)
{
    for (int i = 0; i < phases->done; i++)
        if (phases->reports[i].nanoseconds == 0)
            return false;
    return true;
}

static void write_time(const Pen *pen, int64_t time)
{
    pen_right(pen, INK_DIM, "%.1f %s", (double)time / 1000,
              pen->look.unicode ? "µs" : "us");
}

static void write_report(const PhaseReport *report, Pen *pen, bool narrow)
{
    enum { NAME_WIDTH = 8, INDENT = 1, TIME_WIDTH = 9 };
    if (narrow)
        pen_next_row(pen);
    pen_tab(pen, narrow ? INDENT : NAME_WIDTH);
    pen_write(pen, INK_TEXT, "%s", report->did.text);
    Pen rest = pen_column(pen, 0, pen->box.width - (narrow ? 0 : TIME_WIDTH));
    if (report->checks > 0)
        pen_right(&rest, INK_DIM, " %s %s", figure(report->checks).text,
                  noun_for(report->checks, "check").text);
}

void phases_write(const Phases *phases, Pen *pen)
{
    bool narrow = pen->box.width < 36;
    int64_t total = 0;
    for (int i = 0; i < PHASES; i++) {
        if (phases_are_half_done(phases) && i == phases->done - 1) {
            mark_choice(*pen);
            pen->x++;
        }
        pen_write(pen, i < phases->done ? INK_TITLE : INK_DIM, "%s",
                  PHASE_TABLE[i].name);
        if (i < phases->done) {
            if (is_timed(phases))
                write_time(pen, phases->reports[i].nanoseconds);
            write_report(&phases->reports[i], pen, narrow);
            total += phases->reports[i].nanoseconds;
        } else {
            pen->y += narrow;
        }
        pen_next_row(pen);
    }
    if (!is_timed(phases))
        return;
    pen_rule(pen);
    pen_write(pen, INK_DIM, "Total");
    write_time(pen, total);
    pen_next_row(pen);
}
