#include "lines/programs/program.h"

#include "base/clock.h"
#include "base/file.h"
#include "content/siege/battle.h"
#include "lines/programs/faults.h"
#include "session/language.h"
#include "session/trace.h"
#include "sim/defence/offer.h"
#include "words/refusals.h"

#include <errno.h>

const char *const FORFEIT_NAMES[] = {"",      "time",     "exit",
                                     "flood", "nonsense", "stall"};

enum {
    FIRST_TURN_FACTOR = 5, /* an interpreter has to start */
    TURN_LINES_MAX = 2000,
    IDLE_TURNS_MAX = 1000,
    WAVE_MINUTES_MAX = 30, /* a maze can be juggled for ever */
    /* A screen waits this long, so that a quick answer costs no frame. */
    GLANCE = SECOND / 250,
    /* Longer between two looks, and it was we who stood still: paused,
     * suspended or starved. The program isn't charged for that. */
    LOOK_MAX = SECOND / 4,
    GRACE = SECOND / 4, /* to go by itself, at the end */
};

static void forfeit(Program *program, Forfeit why, Phrase fault)
{
    program->forfeit = why;
    program->fault = fault;
    program->agent.has_forfeited = true;
    program->agent.ponders = false;
}

#define FORFEIT(program, why, ...) \
    forfeit(program, FORFEIT_##why, phrase(__VA_ARGS__))

static void tell(Program *program, char *message)
{
    process_send(&program->process, message);
    free(message);
}

static void forget_rebuffs(Program *program)
{
    EACH (Rebuff, rebuff, program->rebuffs)
        free(rebuff->command);
    ARRAY_FREE(program->rebuffs);
}

static void describe_turn(Program *program, const World *world)
{
    int seat = program->agent.seat, battle = world->map->hand.siege.battle;
    bool is_new = battle != program->battle;
    if (is_new)
        tell(program, message_start(world, seat));
    program->battle = battle;
    char *board = message_board(world);
    tell(program,
         message_turn(world, seat, &program->rebuffs,
                      !is_new && strcmp(board, program->board) != 0));
    free(program->board);
    program->board = board;
    forget_rebuffs(program);
}

/* It is no fault to wait for a partner to be ready too. */
static void check_progress(Program *program, const World *world)
{
    bool is_fighting = world_in_wave(world);
    bool is_new_wave = world->wave != program->wave;
    bool was_idle =
        !is_new_wave &&
        (world->tick == program->tick ||
         (!is_fighting && !agent_is_ready(&program->agent, world)));
    program->idle_turns = was_idle ? program->idle_turns + 1 : 0;
    if (is_new_wave || !is_fighting)
        program->moved_at = world->tick;

    if (program->idle_turns > IDLE_TURNS_MAX)
        FORFEIT(program, STALL,
                "It took %d turns, and the game did not move. %s",
                IDLE_TURNS_MAX,
                is_fighting ? "End a turn with 'run', or 'wait 1' or more."
                            : "Print 'wave' to call the next wave: time "
                              "alone doesn't bring it.");
    else if (world->tick - program->moved_at >
             (int64_t)WAVE_MINUTES_MAX * 60 * TICKS_PER_SECOND)
        FORFEIT(program, STALL,
                "It kept one wave going for %d minutes. Let the enemies die "
                "or arrive.",
                WAVE_MINUTES_MAX);
    else if (program->process.unsent.count > 8 * MEBIBYTE)
        FORFEIT(program, FLOOD,
                "It answers without reading. Read a line of standard input "
                "before each answer.");
    else if (program->manners.budget &&
             program->spent > program->manners.budget)
        FORFEIT(program, TIME,
                "It thought for over %s in one game. Take fewer turns, with "
                "'run' or a longer 'wait'.",
                phrase_decimal(program->manners.budget / 1000, 1, " s").text);
}

static void begin_turn(Program *program, const World *world)
{
    program->spent += program->thought;
    check_progress(program, world);
    if (program->forfeit)
        return;
    if (!agent_is_ready(&program->agent, world))
        program->agent.ready_for =
            0; /* or a new battle would bring it back */
    program->is_choice = offer_is_open(world);
    if (program->is_choice)
        tell(program, message_offer(world));
    else
        describe_turn(program, world);
    program->agent.ponders = true;
    program->turns++;
    program->tick = world->tick;
    program->wave = world->wave;
    program->lines = 0;
    program->thought = 0;
    program->seen_at = clock_now();
}

/* In versus the fighting never stops, so a `run` ends as the next wave
 * comes. */
static bool run_is_over(const Program *program, const World *world)
{
    if (agent_is_ready(&program->agent, world))
        return false;
    return !world_in_wave(world) ||
           (map_mode(world->map)->has_timed_waves &&
            world->wave > MAX(program->wave, program->agent.ready_for));
}

int64_t program_wakes(const Program *program, const World *world)
{
    if (offer_is_open(world) ||
        world->tick < program->tick) /* the watcher has rewound */
        return world->tick;
    if (program->rest.type == COMMAND_WAIT)
        return program->tick + program->rest.value;
    return run_is_over(program, world) ? world->tick : INT64_MAX;
}

/* Waits a while for more of its output. False if a screen can't wait. */
static bool listen_on(Program *program, int64_t left)
{
    bool is_watched = program->manners.is_watched;
    bool moved = process_pump(&program->process,
                              is_watched ? MAX(GLANCE - program->thought, 0)
                                         : MIN(left, LOOK_MAX / 2));
    int64_t now = clock_now();
    program->thought += MIN(now - program->seen_at, LOOK_MAX);
    program->seen_at = now;
    return moved || !is_watched;
}

/* False if it forfeits, or if there is no line yet and a screen is waiting.
 */
static bool await_line(Program *program, char line[PROCESS_LINE_BYTES + 1])
{
    Process *process = &program->process;
    int64_t allowed = program->manners.patience *
                      (program->turns == 1 ? FIRST_TURN_FACTOR : 1);
    while (!program->forfeit) {
        LineNews news = process_take_line(process, line);
        if (news == LINE_TAKEN)
            return true;
        if (news == LINE_NEVER) {
            process_stop(process, GRACE);
            forfeit(program, FORFEIT_EXIT,
                    fault_of_exit(process->status, program->turns));
        } else if (news == LINE_TOO_LONG) {
            FORFEIT(program, FLOOD,
                    "It wrote a line of over %d bytes. Print one command a "
                    "line, and notes to standard error.",
                    PROCESS_LINE_BYTES);
        } else if (program->thought >= allowed) {
            forfeit(program, FORFEIT_TIME,
                    fault_of_silence(process, program->turns, program->lines,
                                     program->is_choice, allowed));
        } else if (!listen_on(program, allowed - program->thought)) {
            break;
        }
    }
    return false;
}

/* What follows "as SEAT", or else all of the line. */
static const char *without_seat(const char *line)
{
    int length = 0;
    sscanf(line, " %*1[aA]%*1[sS] %*[0-9]%n", &length);
    return line + length;
}

/* As in a script, a tower or power that a run has yet to come by is refused,
 * and is no nonsense. */
static bool parse_lacked(const char *line, Script *script)
{
    Map *lexicon = siege_lexicon();
    Problems ignored = {0};
    bool is_known = script_parse(lexicon, line, 1, script, &ignored);
    EACH (Command, command, *script)
        command->value = -1;
    problems_clear(&ignored);
    map_free(lexicon);
    return is_known;
}

/* False for a blank line or a comment, and for nonsense. */
static bool parse(Program *program, const Map *map, const char *line,
                  Command *command)
{
    Script script = {0};
    Problems problems = {0};
    if (!script_parse(map, line, 1, &script, &problems) &&
        !(map_mode(map)->drafts_cards && parse_lacked(line, &script)))
        forfeit(program, FORFEIT_NONSENSE,
                fault_of_nonsense(line, problems.cause,
                                  command_verb_is_near(line)));
    bool has_one = script.count > 0;
    if (has_one)
        *command = script.items[0];
    ARRAY_FREE(script);
    problems_clear(&problems);
    return has_one;
}

static bool is_allowed(Program *program, const Session *session,
                       const char *line, Command command)
{
    const World *world = &session->world;
    bool cheats =
        without_seat(line) != line || command.seat != program->agent.seat ||
        command.type == COMMAND_UNDO || command.type == COMMAND_REWIND ||
        command.type == COMMAND_ENDLESS;
    Refusal why = cheats ? REFUSED_GAME
                  : command.type < COMMAND_WAIT
                      ? command_check(world, command)
                      : ACCEPTED;
    if (why == ACCEPTED)
        return true;
    ARRAY_PUSH(program->rebuffs,
               (Rebuff){must_have(strdup(line)), why,
                        cheats ? phrase("A program may not do that.")
                               : phrase_refusal(world, command, why)});
    if (program->refused++ == 0)
        program->first_refusal = phrase(
            "'%.60s': %s", line, ARRAY_LAST(program->rebuffs)->reason.text);
    const Listener *listener = &session->listener;
    if (listener->refused)
        listener->refused(listener->context, world, command, why);
    return false;
}

static void end_turn(Program *program, const World *world, Command rest)
{
    program->agent.ponders = false;
    program->rest = rest;
    program->tick = world->tick;
}

static bool choose(Program *program, const World *world, const char *line,
                   Command command)
{
    end_turn(program, world, (Command){.type = COMMAND_WAIT});
    if (command.type == COMMAND_TAKE &&
        command_check(world, command) == ACCEPTED)
        return true;
    if (offer_is_open(world)) /* or else the watcher has chosen */
        FORFEIT(program, NONSENSE,
                "It answered an offer with '%.60s'. Print only 'take N', "
                "with N from 1 to %d.",
                line, offer_size(offer_pending(world)));
    return false;
}

/* True if the line is a command for the session to carry out. */
static bool hear(Program *program, const Session *session, const char *line,
                 Command *command)
{
    const World *world = &session->world;
    if (!parse(program, world->map, without_seat(line), command))
        return false;
    command->seat += program->agent.seat;
    if (program->is_choice)
        return choose(program, world, line, *command);
    if (!is_allowed(program, session, line, *command))
        return false;
    if (command->type == COMMAND_WAIT || command->type == COMMAND_RUN) {
        end_turn(program, world, *command);
        return false;
    }
    if (command->type == COMMAND_WAVE) {
        program->agent.ready_for = world->wave + 1;
        return false;
    }
    return command->type != COMMAND_SAY;
}

static bool act(Agent *agent, const Session *session, Command *command)
{
    Program *program = (Program *)agent;
    const World *world = &session->world;
    if (!program->forfeit && !agent->ponders &&
        program_wakes(program, world) <= world->tick)
        begin_turn(program, world);
    /* Once it is ready, the wave may have to come before its next line. */
    int ready_for = agent->ready_for;
    char line[PROCESS_LINE_BYTES + 1];
    while (agent->ponders && agent->ready_for == ready_for &&
           await_line(program, line)) {
        if (++program->lines > TURN_LINES_MAX)
            FORFEIT(program, FLOOD,
                    "It wrote over %d lines in one turn. End each turn with "
                    "'wait N' or 'run'.",
                    TURN_LINES_MAX);
        else if (hear(program, session, text_skip_mark(line), command))
            return true;
    }
    return false;
}

static void leave(Agent *agent, const Session *session)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    Program *program = (Program *)agent;
    trace_totals(out, &session->world, (Outcome)session->world.outcome,
                 agent->seat);
    if (program->forfeit)
        fprintf(out, " forfeit=%s seat=%d", FORFEIT_NAMES[program->forfeit],
                agent->seat + 1);
    char *end = writer_close(&writer);
    program_dismiss(program, end);
    free(end);
}

void program_seat(Program *program, int seat, const char *command,
                  Manners manners)
{
    *program = (Program){{act, leave, .seat = seat},
                         command,
                         manners,
                         .battle = -1,
                         .rest.type = COMMAND_WAIT};
    if (!process_start(&program->process, command, manners.keeps_errors))
        FORFEIT(program, EXIT, "It could not be started: %s.",
                strerror(errno));
}

void program_dismiss(Program *program, const char *end)
{
    bool may_linger = !program->forfeit && !program->manners.is_watched;
    tell(program, message_end(end));
    process_stop(&program->process, may_linger ? SECOND : GRACE);
}

void program_free(Program *program)
{
    process_stop(&program->process, 0);
    process_free(&program->process);
    forget_rebuffs(program);
    free(program->board);
}
