/* A program in one seat: its turns, its time, and the ways in which it can
 * forfeit. glacis-program(7) is the protocol. */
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

/* How it is run. */
typedef struct {
    int64_t patience;  /* for a turn, in microseconds */
    int64_t budget;    /* for all its turns together, or 0 for no limit */
    bool keeps_errors; /* its standard error would spoil what is shown */
    bool is_watched;   /* a screen must go on while it thinks */
} Manners;

typedef struct {
    Agent agent;
    const char *command;
    Manners manners;
    Process process;
    Forfeit forfeit;
    Phrase fault; /* what it did, and how to mend that */

    int battle;  /* of the last `start` */
    char *board; /* as it was last told */
    Rebuffs rebuffs;
    int refused; /* commands in the whole game */
    Phrase first_refusal;

    /* Its latest turn. */
    int turns;
    bool is_choice; /* what it was asked is an offer */
    int lines;      /* of its answer */
    int64_t tick;
    int wave;
    int64_t thought, seen_at; /* the time that it has taken, as of when */
    Command rest;             /* the `wait` or `run` that ended it */

    int64_t spent;    /* on the turns before */
    int idle_turns;   /* in a row, in which the game didn't move */
    int64_t moved_at; /* its first turn in this wave, or last out of any */
} Program;

/* Starts it. `command` must last. It plays through `agent`, and the
 * session's listener hears of the commands that are refused. */
void program_seat(Program *program, int seat, const char *command,
                  Manners manners);

/* The first tick at which it may have more to do, as things stand. */
int64_t program_wakes(const Program *program, const World *world);

/* Tells it sim's `end` line, and leaves none of its processes. */
void program_dismiss(Program *program, const char *end);
void program_free(Program *program);
