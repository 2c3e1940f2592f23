#include "balance/trials.h"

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
    bot_attach(&pilot, bot, seed);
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
