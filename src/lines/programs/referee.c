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

/* How long all are content to wait. Only a quiet game that no person can
 * touch is sure to stay as it is for more than a tick. */
static int shortest_rest(const Referee *referee, const World *world)
{
    int64_t wakes = INT64_MAX;
    bool may_change = world_in_wave(world);
    for (int seat = 0; seat < referee->seats; seat++) {
        const Program *program = &referee->programs[seat];
        may_change |= program->manners.is_watched;
        if (program->command)
            wakes = MIN(wakes, program_wakes(program, world));
        else if (!is_ready(referee, seat, world))
            wakes = MIN(wakes, referee->bots[seat].wakes_at);
    }
    int64_t rest = wakes - world->tick;
    return rest <= 0 ? 0 : may_change || wakes == INT64_MAX ? 1 : (int)rest;
}

/* After a forfeit, the programs in later seats still get this turn. They may
 * fail in it too, and must not win only because they are asked later. */
static Command think(void *memory, const World *world)
{
    Referee *referee = *(Referee **)memory;
    for (; referee->turn < referee->seats; referee->turn++) {
        Agent *agent = &referee->programs[referee->turn].agent;
        if (!agent->act && referee_culprit(referee))
            continue;
        Command command;
        if (agent->act ? agent->act(agent, referee->session, &command)
                       : bot_player_act(&referee->bots[referee->turn], world,
                                        &command))
            return command;
        if (!referee_culprit(referee) && may_call_wave(referee, world))
            return (Command){COMMAND_WAVE, .seat = referee->turn};
        if (agent->ponders)
            return (Command){COMMAND_WAIT, .value = PILOT_PONDERS};
    }
    if (referee_culprit(referee))
        return (Command){COMMAND_WAIT, .value = PILOT_GIVES_UP};
    referee->turn = 0;
    return (Command){COMMAND_WAIT, .value = shortest_rest(referee, world)};
}

static void release(void *memory)
{
    referee_close(*(Referee **)memory);
}

void referee_attach(Referee *referee, Pilot *pilot, Session *session,
                    const Entrant *entrants, Manners manners)
{
    *referee = (Referee){session, .seats = map_seats(session->map)};
    for (int seat = 0; seat < referee->seats; seat++) {
        if (entrants[seat].command)
            program_seat(&referee->programs[seat], seat,
                         entrants[seat].command, manners);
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

const Program *referee_culprit(const Referee *referee)
{
    for (int seat = 0; seat < referee->seats; seat++)
        if (referee->programs[seat].forfeit)
            return &referee->programs[seat];
    return NULL;
}

Outcome referee_outcome(const Referee *referee, const World *world, int seat)
{
    const Program *culprit = referee_culprit(referee);
    if (culprit && command_is_in(world->map, COMMAND_RESIGN))
        return !referee->programs[seat].forfeit      ? WON
               : referee->programs[1 - seat].forfeit ? DRAWN
                                                     : LOST;
    return outcome_for(world, seat);
}

static char *end_line(const Referee *referee, const World *world, int seat)
{
    const Program *culprit = referee_culprit(referee);
    Writer writer;
    FILE *out = writer_open(&writer);
    trace_totals(out, world, referee_outcome(referee, world, 0), seat);
    if (culprit)
        fprintf(out, " forfeit=%s", FORFEIT_NAMES[culprit->forfeit]);
    if (culprit && referee->seats > 1)
        fprintf(out, " seat=%d", culprit->agent.seat + 1);
    return writer_close(&writer);
}

void referee_close(Referee *referee)
{
    if (!referee->session)
        return;
    const World *world = &referee->session->world;
    referee->end = end_line(referee, world, 0);
    referee->session = NULL;
    for (int seat = 0; seat < referee->seats; seat++) {
        if (!referee->programs[seat].command)
            continue;
        char *end = end_line(referee, world, seat);
        program_dismiss(&referee->programs[seat], end);
        free(end);
    }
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
