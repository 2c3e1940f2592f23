#include "bot/measure.h"

#include "bot/blocks.h"

static void note_events(void *context, const World *world)
{
    Findings *findings = context;
    EACH (const Event, event, world->events) {
        if (event->type != EVENT_BUILD && event->type != EVENT_UPGRADE)
            continue;
        const TowerDef *def = &world->map->towers.items[event->kind];
        bool builds = event->type == EVENT_BUILD;
        findings->built[event->kind] += builds;
        findings->spent[event->kind] +=
            builds ? def->cost
                   : def->upgrades[event->detail][event->amount - 1].cost;
    }
}

void measure_begin(Findings *findings, Session *session)
{
    session->listener =
        (Listener){.happened = note_events, .context = findings};
}

bool measure_tick(Findings *findings, Session *session, Pilot *pilot)
{
    const World *world = &session->world;
    if (!pilot_steer(pilot, session))
        return false;
    int lives = world->lives;
    session_tick(session);
    findings->leaks[clamp(world->wave, 1, MEASURED_WAVES) - 1] +=
        lives - world->lives;
    return true;
}

void measure_end(Findings *findings, const World *world)
{
    findings->games++;
    findings->wins += world->outcome == WON;
    findings->ticks += world->tick;
    findings->lives += MAX(world->lives, 0);
    findings->clumped += blocks_greatest_share(world, CLUMP_SIZE);
    for (int kind = 0; kind < TOOLBOX_SIZE; kind++)
        findings->dealt[kind] =
            amount_add(findings->dealt[kind], world->dealt[kind]);
}

int findings_share(const Findings *findings, int kind)
{
    double all = 0;
    for (int each = 0; each < TOOLBOX_SIZE; each++)
        all += (double)findings->dealt[each];
    return (int)((double)findings->dealt[kind] * WHOLE / MAX(all, 1));
}
