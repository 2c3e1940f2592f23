#include "session/csv.h"

#include <inttypes.h>

/* Counts hits, and passes events on to the session's own listener. They can't
 * be counted after the tick, when auto-start may have replaced its events. */
typedef struct {
    Listener next;
    int hits;
} Counter;

static void happened(void *context, const World *world)
{
    Counter *counter = context;
    EACH (const Event, event, world->events)
        counter->hits += event->type == EVENT_HIT;
    if (counter->next.happened)
        counter->next.happened(counter->next.context, world);
}

static void refused(void *context, const World *world, Command command,
                    Refusal why)
{
    const Listener *next = &((Counter *)context)->next;
    if (next->refused)
        next->refused(next->context, world, command, why);
}

void csv_head(FILE *out)
{
    fputs("tick,enemies,shots,checks,hits,gold,lives\n", out);
}

void csv_play(Pilot *pilot, Session *session, FILE *out)
{
    const World *world = &session->world;
    Counter counter = {session->listener, 0};
    session->listener = (Listener){happened, refused, &counter};
    while (!ferror(out) && pilot_steer(pilot, session)) {
        if (pilot->is_thinking)
            continue;
        counter.hits = 0;
        session_tick(session);
        fprintf(out, "%" PRId64 ",%d,%d,%" PRId64 ",%d,%" PRId64 ",%d\n",
                world->tick, world->enemies.count, world->shots.count,
                world->checks, counter.hits, world->gold, world->lives);
    }
    session->listener = counter.next;
}
