#include "screens/inspect/phases.h"

#include "base/plural.h"
#include "sim/tick.h"
#include "ui/list.h"
#include "words/phrases.h"

#include <time.h>

static int count_events(const World *world, EventType type)
{
    int count = 0;
    EACH (const Event, event, world->events)
        count += event->type == type;
    return count;
}

static Phrase or_dash(int count, Phrase what)
{
    return count == 0 ? phrase("-") : what;
}

static Phrase did_spawn(const World *world)
{
    int entered = count_events(world, EVENT_SPAWN);
    return or_dash(entered, phrase("%d entered", entered));
}

static Phrase did_walk(const World *world)
{
    int moved = world->enemies.count;
    return or_dash(moved, phrase("%d moved", moved));
}

static Phrase did_scan(const World *world)
{
    int aiming = 0;
    EACH (const Tower, tower, world->towers)
        aiming += tower->target != 0;
    return or_dash(aiming, phrase("%d aiming", aiming));
}

static Phrase did_fire(const World *world)
{
    int fired =
        count_events(world, EVENT_FIRE) + count_events(world, EVENT_SHOOT);
    return or_dash(fired, counted(fired, "new shot"));
}

static Phrase did_fly(const World *world)
{
    return or_dash(world->shots.count, phrase("%d flew", world->shots.count));
}

static Phrase did_hit(const World *world)
{
    int hits = count_events(world, EVENT_HIT) +
               count_events(world, EVENT_STUN) +
               count_events(world, EVENT_STRUCK);
    return or_dash(hits, counted(hits, "hit"));
}

static Phrase did_settle(const World *world)
{
    int leaks = count_events(world, EVENT_LEAK);
    int kills = count_events(world, EVENT_KILL);
    if (leaks && kills)
        return phrase("%d dead, %d leaked", kills, leaks);
    if (leaks || kills)
        return leaks ? phrase("%d leaked", leaks) : phrase("%d dead", kills);
    int ended = count_events(world, EVENT_EXPIRE);
    return or_dash(ended, phrase("%s ended", counted(ended, "shot").text));
}

/* The same phases as in sim_tick. A test checks that. */
static const struct {
    const char *name;
    Phrase (*did)(const World *world);
    const char *about;
} PHASE_TABLE[PHASES] = {
    {"spawn", did_spawn, "new enemies enter the board"},
    {"walk", did_walk, "each enemy moves toward its waypoint"},
    {"scan", did_scan, "towers reload and pick targets"},
    {"fire", did_fire, "guns that are ready shoot"},
    {"fly", did_fly, "shots move"},
    {"hit", did_hit, "shots damage what they touched"},
    {"settle", did_settle, "kills pay gold; leaks cost lives"},
};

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
    snprintf(report->did, sizeof report->did, "%s",
             PHASE_TABLE[phase].did(world).text);
}

void phases_finish(Phases *phases)
{
    while (phases->done < PHASES)
        phases_run_next(phases);
}

const char *phases_last_name(const Phases *phases)
{
    return PHASE_TABLE[phases->done - 1].name;
}

const char *phases_last_about(const Phases *phases)
{
    return PHASE_TABLE[phases->done - 1].about;
}

static void write_time(const Pen *pen, int64_t time)
{
    pen_right(pen, INK_DIM, "%.1f %s", (double)time / 1000,
              pen->look.unicode ? "µs" : "us");
}

static void write_report(const PhaseReport *report, Pen *pen, bool narrow)
{
    enum { NAME_WIDTH = 8, INDENT = 1, TIME_WIDTH = 9 };
    write_time(pen, report->nanoseconds);
    if (narrow)
        pen_next_row(pen);
    pen_tab(pen, narrow ? INDENT : NAME_WIDTH);
    pen_write(pen, INK_TEXT, "%s", report->did);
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
            write_report(&phases->reports[i], pen, narrow);
            total += phases->reports[i].nanoseconds;
        } else {
            pen->y += narrow;
        }
        pen_next_row(pen);
    }
    pen_rule(pen);
    pen_write(pen, INK_DIM, "Total");
    write_time(pen, total);
    pen_next_row(pen);
}
