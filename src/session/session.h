/* A game over time: its world, a log of the commands that led to it, and
 * keyframes. A keyframe is a saved state, from which the log can be played
 * again. */
#pragma once

#include "session/snapshots.h"
#include "sim/start.h"

/* A command that was accepted, and the tick after which it was given. */
typedef struct {
    int64_t tick;
    Command command;
} Entry;

typedef struct {
    int64_t tick;
    int entries; /* how many of the log had been given */
    int wave;    /* the one about to be called, or 0 */
    int reached; /* the wave or level that the world had come to */
    int lives;
    int64_t gold;
    char *state;
    size_t bytes_so_far; /* in its state and those of all before it */
} Keyframe;

/* Marks on a score, for a game that a person did not simply play from start
 * to end. */
typedef enum {
    MARK_REWOUND,
    MARK_TAKEN_OVER,
    MARK_SCRIPT,
    MARK_BOT,
    MARK_PRACTICE, /* a day's siege, but not its ranked try */
    SESSION_MARKS
} Mark;
extern const char *const MARK_NAMES[];

static inline bool marks_are_by_hand(int marks)
{
    return !has_bit(marks, MARK_SCRIPT) && !has_bit(marks, MARK_BOT);
}

/* Either function may be NULL. */
typedef struct {
    void (*happened)(void *context, const World *world); /* see its events */
    void (*refused)(void *context, const World *world, Command command,
                    Refusal why);
    void *context;
} Listener;

enum { SEAT_NAME_SIZE = 17 };

/* Who played a game of several seats. It has no effect on play. */
typedef struct {
    int own; /* the seat of the player whose copy this is */
    char names[SEATS_MAX][SEAT_NAME_SIZE]; /* "" where it is not known */
} Seating;

typedef struct Session {
    Map *map;
    uint64_t seed;
    int rules;      /* the RULES_VERSION that it began under */
    int last_rules; /* and the one that it was last played under */
    int marks;      /* a bit for each Mark */
    Seating seating;
    World world;
    ARRAY(Entry) log;
    /* The orders that waited for gold when the player left. They are kept
     * for the game screen, and have no effect on play. */
    ARRAY(Command) queue;
    unsigned cuts; /* how often the log has been cut short */
    /* There is one at the start, one before each wave or level, and one
     * wherever the game was resumed. Some are left out in a crowd of hundreds
     * of enemies, and in a very long game. */
    ARRAY(Keyframe) keyframes;
    int inherited; /* how many came from a record, maybe of other rules */
    Snapshots *snapshots; /* or NULL: see session_keep_snapshots */
    Listener listener;
    struct Session *before; /* in a run of Siege: the last battle, or NULL */
} Session;

/* The session owns the map from here on. */
Session *session_new(Map *map, Difficulty difficulty, uint64_t seed);
void session_free(Session *session);

/* Starts a game that has had no command again, after a change to its map. */
void session_restart(Session *session);

/* Moves a new game to just before a wave, with the gold that the earlier
 * waves would have paid. It is for testing a map: such a game can't be
 * saved. */
void session_skip_to_wave(Session *session, int wave);

/* Begins a run's next battle, on a map that the session then owns. The old
 * battle moves to a new session, in `before`. */
void session_next_battle(Session *session, Map *map);

/* Takes the log, keyframes and world of another copy of the same game, and
 * frees that copy. */
void session_replace_with(Session *session, Session *copy);

/* Makes `world` the session's game as it began. */
void session_start_world(const Session *session, Difficulty difficulty,
                         World *world);

/* Call it before continuing a session from a record. Going back past this
 * moment works only if the current rules give the same game. */
void session_resume(Session *session);

/* Gives any command but `wait` and `run`, for which see pilot.h. */
Refusal session_do(Session *session, Command command);

/* Runs one tick, and then calls the next wave if auto-start wants it. */
void session_tick(Session *session);

/* Runs ticks up to `tick`, or the game's end. It skips ticks in which nothing
 * would happen. */
void session_run_to(Session *session, int64_t tick);

/* Keeps recent copies of the world, so that going back a little is quick. */
void session_keep_snapshots(Session *session);

/* Takes back the last tick and the commands since, which counts as a
 * rewind. False at tick 0, or if that tick ran under other rules. */
bool session_step_back(Session *session);

typedef enum {
    UNDO_FREE,
    UNDO_REWINDS, /* time goes back with it, and the score is marked */
    /* `undo` refuses these. */
    UNDO_NOTHING,
    UNDO_OTHER_RULES, /* it was played under rules that differ from these */
    UNDO_NOT_IN_GAME,
    UNDO_PAST,   /* it would rewind, in co-op or in Siege */
    UNDO_NEEDED, /* a partner's later command needs it */
} UndoCost;

/* What a seat's `undo` would do now. This may play a wave again, so don't
 * call it in each frame. */
UndoCost session_undo_cost(const Session *session, int seat);

/* The index in the log of what a seat's `undo` would take back, or -1. */
int session_undoable(const Session *session, int seat);

/* The tick at which a wave was called or a level began, or -1. */
int64_t session_start_of(const Session *session, int64_t wave);

/* Gives the rules a command, and logs it if they accept. */
Refusal session_apply(Session *session, Command command);

/* Calls the next wave if auto-start wants it. */
void session_auto_start(Session *session);

/* Keeps the present state as a keyframe. */
void session_add_keyframe(Session *session, int wave);

/* Forgets the log from `entries` on, and the keyframes after `tick`. */
void session_cut(Session *session, int entries, int64_t tick);

/* Tells the listener about the world's events. */
void session_announce(const Session *session);
