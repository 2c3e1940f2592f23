/* A game over time: its world, the commands that led there, and keyframes
 * from which any moment can be played again. */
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

/* Ways in which a game was not played straight through by hand. */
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
    unsigned cuts; /* how often the log has been cut short */
    /* The start, then one before each wave, except for some that are called
     * into a crowd of hundreds; or one as each level begins. And one
     * wherever it was resumed. A very long game keeps only some of its old
     * ones. */
    ARRAY(Keyframe) keyframes;
    int inherited;        /* how many of them other rules may have led to */
    Snapshots *snapshots; /* or NULL: see session_keep_snapshots */
    Listener listener;
    struct Session *before; /* in a run of Siege: the last battle, or NULL */
} Session;

/* The session owns the map from here on. */
Session *session_new(Map *map, Difficulty difficulty, uint64_t seed);
void session_free(Session *session);

/* Moves a new game on to the building time before a wave, with the gold that
 * the waves before would have paid. No record can say so: it is for trials.
 */
void session_skip_to_wave(Session *session, int wave);

/* Begins a run's next battle, on a map that the session then owns. All that
 * it held until now becomes the session `before`. */
void session_go_on(Session *session, Map *map);

/* Takes the history and the present of another copy of the same game, and
 * frees that. */
void session_adopt(Session *session, Session *copy);

/* Makes `world` the session's game as it began. */
void session_start_world(const Session *session, Difficulty difficulty,
                         World *world);

/* For a session from a record, before it is played on. What lies behind this
 * moment is played again only if the present rules make the same of it. */
void session_resume(Session *session);

/* Gives any command but `wait` and `run`, for which see pilot.h. */
Refusal session_do(Session *session, Command command);

/* Runs one tick, and then calls the next wave if auto-start wants it. */
void session_tick(Session *session);

/* Runs ticks up to `tick`, or the game's end. Quiet ones cost nothing. */
void session_run_to(Session *session, int64_t tick);

/* Makes going a little way back quick, for a game that is being watched. */
void session_keep_snapshots(Session *session);

/* Takes back the last tick and the commands since, which counts as a
 * rewind. False at tick 0, or if that tick ran under other rules. */
bool session_step_back(Session *session);

/* Rewinds to before the first thing done in the building time that led to a
 * wave. For a wave that was called into another, that is the other's. */
Refusal session_rewind_to_building(Session *session, int wave);

typedef enum {
    UNDO_FREE,
    UNDO_REWINDS, /* time goes back with it, and the score is marked */
    /* `undo` refuses these. */
    UNDO_NOTHING,
    UNDO_OTHER_RULES, /* behind a load, in play that these rules don't give */
    UNDO_NOT_IN_GAME,
    UNDO_PAST,   /* it would rewind, in co-op or in Siege */
    UNDO_NEEDED, /* a partner's later command couldn't stand without it */
} UndoCost;

/* What a seat's `undo` would do now. `undone`, unless NULL, gets the command
 * at stake if there is one. This may play a wave again, so don't ask in each
 * frame. */
UndoCost session_undo_cost(const Session *session, int seat, Command *undone);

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
