#include "screens/inspect/phases.h"

#include "sim/tick.h"
#include "words/phrases.h"

#include <time.h>

static int count_events(const World *world, EventType type)
{
    int count = 0;
    EACH (const Event, event, world->events)
        count += event->type == type;
    return count;
}

static Phrase counted(int count, const char *one, const char *many)
{
    return count == 0 ? phrase("-")
                      : phrase("%d %s", count, count == 1 ? one : many);
}

static Phrase did_spawn(const World *world)
{
    return counted(count_events(world, EVENT_SPAWN), "entered", "entered");
}

static Phrase did_walk(const World *world)
{
    return counted(world->enemies.count, "moved", "moved");
}

static Phrase did_scan(const World *world)
{
    int aiming = 0;
    EACH (const Tower, tower, world->towers)
        aiming += tower->target != 0;
    return counted(aiming, "aims", "aim");
}

static Phrase did_fire(const World *world)
{
    return counted(count_events(world, EVENT_FIRE) +
                       count_events(world, EVENT_SHOOT),
                   "new shot", "new shots");
}

static Phrase did_fly(const World *world)
{
    return counted(world->shots.count, "flew", "flew");
}

static Phrase did_hit(const World *world)
{
    return counted(count_events(world, EVENT_HIT) +
                       count_events(world, EVENT_STUN) +
                       count_events(world, EVENT_STRUCK),
                   "hit", "hits");
}

static Phrase did_settle(const World *world)
{
    int leaks = count_events(world, EVENT_LEAK);
    int kills = count_events(world, EVENT_KILL);
    if (leaks && kills)
        return phrase("%d dead, %d leaked", kills, leaks);
    if (leaks || kills)
        return leaks ? phrase("%d leaked", leaks) : phrase("%d dead", kills);
    return counted(count_events(world, EVENT_EXPIRE), "shot spent",
                   "shots spent");
}

/* As in sim_tick, to which a test holds it. */
static const struct {
    const char *name;
    Phrase (*did)(const World *world);
    const char *about;
} PHASE_TABLE[PHASES] = {
    {"spawn", did_spawn, "enemies that are due enter"},
    {"walk", did_walk, "each enemy moves toward its waypoint"},
    {"scan", did_scan, "cooldowns fall; towers pick targets"},
    {"fire", did_fire, "guns that are ready shoot"},
    {"fly", did_fly, "shots move"},
    {"hit", did_hit, "shots do damage to what they met"},
    {"settle", did_settle, "the dead pay, and leaks cost"},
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
    enum { NAME_WIDTH = 7, INDENT = 1, TIME_WIDTH = 9 };
    write_time(pen, report->nanoseconds);
    if (narrow)
        pen_next_row(pen);
    pen_tab(pen, narrow ? INDENT : NAME_WIDTH);
    pen_write(pen, INK_TEXT, "%s", report->did);
    Pen rest = pen_column(pen, 0, pen->box.width - (narrow ? 0 : TIME_WIDTH));
    if (report->checks > 0)
        pen_right(&rest, INK_DIM, " %s check%s", figure(report->checks).text,
                  report->checks == 1 ? "" : "s");
}

void phases_write(const Phases *phases, Pen *pen)
{
    bool narrow = pen->box.width < 36;
    int64_t total = 0;
    for (int i = 0; i < PHASES; i++) {
        if (phases_are_half_done(phases) && i == phases->done - 1)
            pen_paper(pen, pen_row(pen), INK_CHOSEN);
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
    pen_write(pen, INK_DIM, "In all");
    write_time(pen, total);
    pen_next_row(pen);
}
