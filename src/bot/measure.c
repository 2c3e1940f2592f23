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

void measure_pilot(Findings *findings, Map *map, Difficulty difficulty,
                   uint64_t seed, Pilot *pilot)
{
    Session *session = session_new(map, difficulty, seed);
    measure_begin(findings, session);
    while (measure_tick(findings, session, pilot))
        ;
    measure_end(findings, &session->world);
    pilot_stop(pilot);
    session->map = NULL;
    session_free(session);
}

void measure_bot(Findings *findings, Map *map, Difficulty difficulty,
                 uint64_t seed, BotKind bot)
{
    Pilot pilot = {0};
    bot_board(&pilot, bot, seed);
    measure_pilot(findings, map, difficulty, seed, &pilot);
}

void measure_script(Findings *findings, Map *map, Difficulty difficulty,
                    uint64_t seed, const Script *script, bool powers)
{
    Pilot pilot = {0};
    EACH (const Command, command, *script)
        if (powers || command->type != COMMAND_POWER)
            ARRAY_PUSH(pilot.script, *command);
    measure_pilot(findings, map, difficulty, seed, &pilot);
}

int findings_share(const Findings *findings, int kind)
{
    double all = 0;
    for (int each = 0; each < TOOLBOX_SIZE; each++)
        all += (double)findings->dealt[each];
    return (int)((double)findings->dealt[kind] * WHOLE / MAX(all, 1));
}

int findings_place(const Findings *findings, int kind)
{
    int place = 0;
    for (int each = 0; each < TOOLBOX_SIZE; each++)
        place += findings->dealt[each] > findings->dealt[kind];
    return place;
}

static int by_number(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int measure_median(int *numbers, int count)
{
    qsort(numbers, (size_t)count, sizeof *numbers, by_number);
    return (numbers[count / 2] + numbers[(count - 1) / 2]) / 2;
}
