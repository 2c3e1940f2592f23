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
    WAVE_MINUTES_MAX = 30, /* a maze could delay enemies for ever */
    /* A screen waits this long for an answer, so that a quick one costs no
     * frame. */
    SCREEN_WAIT = SECOND / 250,
    /* A longer gap between two checks means that glacis itself was paused or
     * slow. The program isn't charged for that. */
    CHECK_GAP_MAX = SECOND / 4,
    EXIT_WAIT = SECOND / 4, /* to exit by itself, at the end */
};

static void forfeit(Program *program, Forfeit why, Phrase fault)
{
    program->forfeit = why;
    program->fault = fault;
    program->agent.has_forfeited = true;
    program->agent.is_thinking = false;
}

#define FORFEIT(program, why, ...) \
    forfeit(program, FORFEIT_##why, phrase(__VA_ARGS__))

static void send_message(Program *program, char *message)
{
    process_send(&program->process, message);
    free(message);
}

static void forget_refusals(Program *program)
{
    EACH (RefusedCommand, refused_command, program->refusals)
        free(refused_command->command);
    ARRAY_FREE(program->refusals);
}

static void describe_turn(Program *program, const World *world)
{
    int seat = program->agent.seat, battle = world->map->hand.siege.battle;
    bool is_new = battle != program->battle;
    if (is_new)
        send_message(program, message_start(world, seat));
    program->battle = battle;
    char *board = message_board(world);
    send_message(program,
                 message_turn(world, seat, &program->refusals,
                              !is_new && strcmp(board, program->board) != 0));
    free(program->board);
    program->board = board;
    forget_refusals(program);
}

/* Forfeits a program that stops the game from moving. Waiting for a partner
 * to be ready is allowed. */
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
    else if (program->settings.game_limit &&
             program->spent > program->settings.game_limit)
        FORFEIT(program, TIME,
                "It thought for over %s in one game. Take fewer turns, with "
                "'run' or a longer 'wait'.",
                phrase_decimal(program->settings.game_limit / 1000, 1, " s")
                    .text);
}

static void begin_turn(Program *program, const World *world)
{
    program->spent += program->turn_time;
    check_progress(program, world);
    if (program->forfeit)
        return;
    /* An old value could match a wave of the next battle. */
    if (!agent_is_ready(&program->agent, world))
        program->agent.ready_for = 0;
    program->is_offer = offer_is_open(world);
    if (program->is_offer)
        send_message(program, message_offer(world));
    else
        describe_turn(program, world);
    program->agent.is_thinking = true;
    program->turns++;
    program->tick = world->tick;
    program->wave = world->wave;
    program->lines = 0;
    program->turn_time = 0;
    program->checked_at = clock_now();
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

int64_t program_wakes_at(const Program *program, const World *world)
{
    if (offer_is_open(world) ||
        world->tick < program->tick) /* the watcher has rewound */
        return world->tick;
    if (program->ending.type == COMMAND_WAIT)
        return program->tick + program->ending.value;
    return run_is_over(program, world) ? world->tick : INT64_MAX;
}

/* Waits a little for more output. False if none came and a screen can't wait
 * longer. */
static bool wait_for_output(Program *program, int64_t left)
{
    bool is_watched = program->settings.is_watched;
    bool moved =
        process_exchange(&program->process,
                         is_watched ? MAX(SCREEN_WAIT - program->turn_time, 0)
                                    : MIN(left, CHECK_GAP_MAX / 2));
    int64_t now = clock_now();
    program->turn_time += MIN(now - program->checked_at, CHECK_GAP_MAX);
    program->checked_at = now;
    return moved || !is_watched;
}

/* False if it forfeits, or if there is no line yet and a screen is waiting.
 */
static bool await_line(Program *program, char line[PROCESS_LINE_BYTES + 1])
{
    Process *process = &program->process;
    int64_t allowed = program->settings.turn_limit *
                      (program->turns == 1 ? FIRST_TURN_FACTOR : 1);
    while (!program->forfeit) {
        LineStatus status = process_take_line(process, line);
        if (status == LINE_TAKEN)
            return true;
        if (status == LINE_OUTPUT_CLOSED) {
            process_stop(process, EXIT_WAIT);
            forfeit(program, FORFEIT_EXIT,
                    fault_of_exit(process->status, program->turns));
        } else if (status == LINE_TOO_LONG) {
            FORFEIT(program, FLOOD,
                    "It wrote a line of over %d bytes. Print one command a "
                    "line, and notes to standard error.",
                    PROCESS_LINE_BYTES);
        } else if (program->turn_time >= allowed) {
            forfeit(program, FORFEIT_TIME,
                    fault_of_silence(process, program->turns, program->lines,
                                     program->is_offer, allowed));
        } else if (!wait_for_output(program, allowed - program->turn_time)) {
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

/* A tower or power that this run doesn't have yet is refused, as in a script.
 * It doesn't count as nonsense. */
static bool parse_unowned(const char *line, Script *script)
{
    Map *lexicon = siege_all_kinds();
    bool is_known = script_parse(lexicon, line, 1, script, IGNORE_PROBLEMS);
    EACH (Command, command, *script)
        command->value = -1;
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
        !(map_mode(map)->drafts_cards && parse_unowned(line, &script)))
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
                  : COMMANDS[command.type].obey
                      ? command_check(world, command)
                      : ACCEPTED;
    if (why == ACCEPTED)
        return true;
    ARRAY_PUSH(program->refusals,
               (RefusedCommand){must_have(strdup(line)), why,
                                cheats
                                    ? phrase("A program may not do that.")
                                    : phrase_refusal(world, command, why)});
    if (program->refused++ == 0)
        program->first_refusal = phrase(
            "'%.60s': %s", line, ARRAY_LAST(program->refusals)->reason.text);
    const Listener *listener = &session->listener;
    if (listener->refused)
        listener->refused(listener->context, world, command, why);
    return false;
}

static void end_turn(Program *program, const World *world, Command ending)
{
    program->agent.is_thinking = false;
    program->ending = ending;
    program->tick = world->tick;
}

static bool choose(Program *program, const World *world, const char *line,
                   Command command)
{
    end_turn(program, world, (Command){.type = COMMAND_WAIT});
    if (command.type == COMMAND_TAKE &&
        command_check(world, command) == ACCEPTED)
        return true;
    if (offer_is_open(world)) /* if not, the watcher has chosen */
        FORFEIT(program, NONSENSE,
                "It answered an offer with '%.60s'. Print only 'take N', "
                "with N from 1 to %d.",
                line, offer_size(offer_pending(world)));
    return false;
}

/* True if the line is a command for the session to carry out. */
static bool take_line(Program *program, const Session *session,
                      const char *line, Command *command)
{
    const World *world = &session->world;
    if (!parse(program, world->map, without_seat(line), command))
        return false;
    command->seat += program->agent.seat;
    if (program->is_offer)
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
    if (!program->forfeit && !agent->is_thinking &&
        program_wakes_at(program, world) <= world->tick)
        begin_turn(program, world);
    /* Once it is ready, the wave may have to come before its next line. */
    int ready_for = agent->ready_for;
    char line[PROCESS_LINE_BYTES + 1];
    while (agent->is_thinking && agent->ready_for == ready_for &&
           await_line(program, line)) {
        if (++program->lines > TURN_LINES_MAX)
            FORFEIT(program, FLOOD,
                    "It wrote over %d lines in one turn. End each turn with "
                    "'wait N' or 'run'.",
                    TURN_LINES_MAX);
        else if (take_line(program, session, text_skip_mark(line), command))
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
    program_stop(program, end);
    free(end);
}

void program_start(Program *program, int seat, const char *command,
                   ProgramSettings settings)
{
    *program = (Program){{act, leave, .seat = seat},
                         command,
                         settings,
                         .battle = -1,
                         .ending.type = COMMAND_WAIT};
    if (!process_start(&program->process, command, settings.keeps_errors))
        FORFEIT(program, EXIT, "It could not be started: %s.",
                strerror(errno));
}

void program_stop(Program *program, const char *end)
{
    bool gets_more_time = !program->forfeit && !program->settings.is_watched;
    send_message(program, message_end(end));
    process_stop(&program->process, gets_more_time ? SECOND : EXIT_WAIT);
}

void program_free(Program *program)
{
    process_stop(&program->process, 0);
    process_free(&program->process);
    forget_refusals(program);
    free(program->board);
}
