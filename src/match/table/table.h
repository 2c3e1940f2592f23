/* A game of several seats, as one player's process has it: its copy of the
 * game, and the log that all add to. meeting.h opens a table, duties.h keeps
 * it going, and a Match plays at it.
 *
 * A wish takes effect only when it is read back from the log, and others'
 * may come before it. So show the roster and the news, not the wish. */
#pragma once

#include "base/clock.h"
#include "bot/team.h"
#include "match/table/lockstep.h"
#include "session/agent.h"

enum { TALK_WIDTH = 60 }; /* a longer line of talk is cut */

/* The name in the seat of a program, which `guest` plays. */
#define PROGRAM_SITTER "program"

/* What duties.c keeps. Times are by the clock that it is given. */
typedef struct {
    Clock clock;
    int pace;
    int64_t call, called_at; /* the latest roll call that it has seen */
    /* Since when each has been so, or 0. */
    int64_t paused_at, ready_at, awaited_at;
    int64_t reloaded_at;
    Player bots[SEATS_MAX];
    bool has_bots;
    unsigned cuts; /* of the session, when they were seated */
} Duties;

typedef struct Table {
    Store *store;
    char id[ID_SIZE];
    TableLog log;
    Lockstep copy;
    Token token;
    int seat;
    bool is_away; /* the player can't see the game, and counts as dropped */
    bool is_held; /* they are alone at it, and reading something else */
    bool is_displaced, is_stuck;
    int muted;        /* a bit for each seat */
    int64_t talk_due; /* when all that the player has said is paid off */
    int64_t changes;  /* grows whenever there is something new to draw */
    int64_t hashed_call, hash; /* this copy's, at that roll call */
    bool is_in_doubt;          /* another's was different */
    Agent *guest;              /* or NULL */
    Duties duties;
} Table;

static inline const Roster *table_roster(const Table *table)
{
    return &table->copy.roster;
}

static inline const Seat *table_own_seat(const Table *table)
{
    return &table->copy.roster.seats[table->seat];
}

/* Who is in each seat now. */
Seating table_seating(const Table *table);

/* Applies the notes that have come. */
void table_catch_up(Table *table);

/* Adds a note, and catches up. True if it was a command, and was accepted. */
bool table_post(Table *table, Note note);

/* The same with a command for a seat, or with a text. */
bool table_post_command(Table *table, Command command);
void table_post_text(Table *table, NoteType type, const char *text);

/* Tells the guest, if there is one, that its game is over. */
void table_dismiss_guest(Table *table);

/* Makes this copy again from the log. */
void table_reload(Table *table);

/* The oldest news not yet taken, this player's own doings included. */
bool table_take(Table *table, TableNews *news);

/* A command for this player's seat. `wave` says that they are ready, or no
 * longer, and `rewind` that they want one. The session's listener hears of
 * everyone's events and refusals. */
bool table_do(Table *table, Command command);

/* A negative wave stands for the building time before it. */
void table_ask_rewind(Table *table, int wave);

/* These write nothing if nothing would change, so call them freely. */
void table_ask_pace(Table *table, int pace);
void table_move_cursor(Table *table, Tile tile);

typedef enum { TALK_SENT, TALK_TOO_FAST, TALK_OFF } Talk;
Talk table_say(Table *table, const char *text, int64_t now);
Talk table_point(Table *table, Tile tile, int64_t now);
