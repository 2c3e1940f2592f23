#include "lines/programs/referee.h"

#include "session/trace.h"
#include "sim/defence/versus.h"

static bool is_ready(const Referee *referee, int seat, const World *world)
{
    const Program *program = &referee->programs[seat];
    return program->command
               ? agent_is_ready(&program->agent, world)
               : bot_player_is_ready(&referee->bots[seat], world);
}

static bool may_call_wave(const Referee *referee, const World *world)
{
    for (int seat = 0; seat < referee->seats; seat++)
        if (!is_ready(referee, seat, world))
            return false;
    return command_check(world, (Command){.type = COMMAND_WAVE}) == ACCEPTED;
}

/* How many ticks can pass before anyone has to be asked again. That is more
 * than 1 only if no wave runs and no person can give a command. */
static int ticks_to_wait(const Referee *referee, const World *world)
{
    int64_t wakes_at = INT64_MAX;
    bool may_change = world_in_wave(world);
    for (int seat = 0; seat < referee->seats; seat++) {
        const Program *program = &referee->programs[seat];
        may_change |= program->settings.is_watched;
        if (program->command)
            wakes_at = MIN(wakes_at, program_wakes_at(program, world));
        else if (!is_ready(referee, seat, world))
            wakes_at = MIN(wakes_at, referee->bots[seat].wakes_at);
    }
    int64_t rest = wakes_at - world->tick;
    return rest <= 0                             ? 0
           : may_change || wakes_at == INT64_MAX ? 1
                                                 : (int)rest;
}

/* After a forfeit, the programs in later seats still get this turn. They may
 * fail in it too, and must not win only because they are asked later. */
static Command think(void *memory, const World *world)
{
    Referee *referee = *(Referee **)memory;
    for (; referee->turn < referee->seats; referee->turn++) {
        Agent *agent = &referee->programs[referee->turn].agent;
        if (!agent->act && referee_first_forfeit(referee))
            continue;
        Command command;
        if (agent->act ? agent->act(agent, referee->session, &command)
                       : bot_player_act(&referee->bots[referee->turn], world,
                                        &command))
            return command;
        if (!referee_first_forfeit(referee) && may_call_wave(referee, world))
            return (Command){COMMAND_WAVE, .seat = referee->turn};
        if (agent->is_thinking)
            return (Command){COMMAND_WAIT, .value = PILOT_IS_THINKING};
    }
    if (referee_first_forfeit(referee))
        return (Command){COMMAND_WAIT, .value = PILOT_GIVES_UP};
    referee->turn = 0;
    return (Command){COMMAND_WAIT, .value = ticks_to_wait(referee, world)};
}

static char *end_line(const Referee *referee, const World *world, int seat)
{
    const Program *forfeiter = referee_first_forfeit(referee);
    Writer writer;
    FILE *out = writer_open(&writer);
    trace_totals(out, world, referee_outcome(referee, world, 0), seat);
    if (forfeiter)
        fprintf(out, " forfeit=%s", FORFEIT_NAMES[forfeiter->forfeit]);
    if (forfeiter && referee->seats > 1)
        fprintf(out, " seat=%d", forfeiter->agent.seat + 1);
    return writer_close(&writer);
}

/* The pilot has stopped. Tells the programs how it ended, and stops them. */
static void release(void *memory)
{
    Referee *referee = *(Referee **)memory;
    const World *world = &referee->session->world;
    referee->end = end_line(referee, world, 0);
    referee->session = NULL;
    for (int seat = 0; seat < referee->seats; seat++) {
        if (!referee->programs[seat].command)
            continue;
        char *end = end_line(referee, world, seat);
        program_stop(&referee->programs[seat], end);
        free(end);
    }
}

void referee_attach(Referee *referee, Pilot *pilot, Session *session,
                    const Entrant *entrants, ProgramSettings settings)
{
    *referee = (Referee){session, .seats = map_seats(session->map)};
    for (int seat = 0; seat < referee->seats; seat++) {
        if (entrants[seat].command)
            program_start(&referee->programs[seat], seat,
                          entrants[seat].command, settings);
        else
            bot_player_start(&referee->bots[seat], seat, entrants[seat].bot,
                             session->seed);
    }
    session->marks |= 1 << MARK_BOT;
    Referee **link = allocate(sizeof(Referee *));
    *link = referee;
    pilot->bot = (void *)link;
    pilot->think = think;
    pilot->release = release;
}

const Program *referee_first_forfeit(const Referee *referee)
{
    for (int seat = 0; seat < referee->seats; seat++)
        if (referee->programs[seat].forfeit)
            return &referee->programs[seat];
    return NULL;
}

Outcome referee_outcome(const Referee *referee, const World *world, int seat)
{
    const Program *forfeiter = referee_first_forfeit(referee);
    if (forfeiter && command_is_in(world->map, COMMAND_RESIGN))
        return !referee->programs[seat].forfeit      ? WON
               : referee->programs[1 - seat].forfeit ? DRAWN
                                                     : LOST;
    return outcome_for(world, seat);
}

void referee_free(Referee *referee)
{
    for (int seat = 0; seat < referee->seats; seat++) {
        if (referee->programs[seat].command)
            program_free(&referee->programs[seat]);
        bot_player_free(&referee->bots[seat]);
    }
    free(referee->end);
}
