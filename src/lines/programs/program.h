/* Runs a user's program as one player: its turns, its time limits, and the
 * mistakes for which it forfeits the game. glacis-program(7) describes the
 * protocol. */
#pragma once

#include "base/process.h"
#include "lines/programs/messages.h"
#include "session/agent.h"

typedef enum {
    FORFEIT_NONE,
    FORFEIT_TIME,
    FORFEIT_EXIT,
    FORFEIT_FLOOD,
    FORFEIT_NONSENSE,
    FORFEIT_STALL,
} Forfeit;
extern const char *const FORFEIT_NAMES[]; /* the first is "" */

/* How a program is run. */
typedef struct {
    int64_t turn_limit; /* in microseconds */
    int64_t game_limit; /* for all its turns together, or 0 for no limit */
    bool keeps_errors;  /* its standard error is shown only later */
    bool is_watched;    /* a screen must go on while it thinks */
} ProgramSettings;

typedef struct {
    Agent agent;
    const char *command;
    ProgramSettings settings;
    Process process;
    Forfeit forfeit;
    Phrase fault; /* what it did wrong, and how to fix that */

    int battle;  /* of the last `start` */
    char *board; /* as last sent to it */
    RefusedCommands refusals;
    int refused; /* commands in the whole game */
    Phrase first_refusal;

    /* Its latest turn. */
    int turns;
    bool is_offer; /* it was asked about an offer */
    int lines;     /* of its answer */
    int64_t tick;
    int wave;
    int64_t turn_time;  /* taken so far */
    int64_t checked_at; /* when that was last added to */
    Command ending;     /* the `wait` or `run` that ended it */

    int64_t spent;    /* the time of all its earlier turns */
    int idle_turns;   /* in a row, in which the game didn't move */
    int64_t moved_at; /* the tick from which this wave is timed */
} Program;

/* Starts it. `command` must stay valid. The program plays through `agent`,
 * and refused commands go to the session's listener. */
void program_start(Program *program, int seat, const char *command,
                   ProgramSettings settings);

/* The tick at which its next turn is due, if nothing changes. */
int64_t program_wakes_at(const Program *program, const World *world);

/* Sends it sim's `end` line, and ends all of its processes. */
void program_stop(Program *program, const char *end);
void program_free(Program *program);
