/* A table is a shared game as one player's process sees it: its own copy of
 * the game, and the log that all the players add to. meeting.h opens a table,
 * heartbeat.h keeps it running, and requests.h takes the player's input.
 *
 * A note has no effect until it is read back from the log, and another
 * player's note may come first. So a screen shows the roster and the news,
 * and never assumes that a request has worked. */
#pragma once

#include "base/clock.h"
#include "bot/team.h"
#include "match/table/lockstep.h"
#include "session/agent.h"

/* The name in the seat that an outside program plays. */
#define PROGRAM_SEAT_NAME "program"

/* The state of heartbeat.c. */
typedef struct {
    Clock clock;
    int pace;
    int64_t call, called_at; /* the latest roll call, and when it was seen */
    /* When each of these waits began, or 0. */
    int64_t paused_at, ready_at, awaited_at;
    int64_t reloaded_at;
    BotPlayer bots[SEATS_MAX];
    bool has_bots;
    unsigned cuts; /* the session's, when the bots were made */
} Heartbeat;

/* The state of requests.c. */
typedef struct {
    /* When the rate limits will have forgotten all earlier requests. */
    int64_t commands_clear_at, chat_clear_at;
    Names unsent_chat;
    Tile cursor;
    bool has_unsent_cursor;
    int64_t cursor_sent_at;
} Requests;

typedef struct Table {
    Store *store;
    char id[ID_SIZE];
    TableLog log;
    Lockstep copy;
    Token token;
    int seat;
    int64_t now;     /* the time of the latest heartbeat */
    bool is_away;    /* the player can't see the game, and counts as absent */
    bool is_reading; /* they are the only person here, and are in a menu */
    int64_t silence; /* how long ago they last used a key: session/safety.h */
    bool is_replaced, cannot_write;
    int muted;       /* a bit for each seat */
    int chat_shown;  /* how many lines of `copy.chat` have been taken */
    int64_t changes; /* grows whenever there is something new to draw */
    int64_t hashed_call, hash; /* this copy's hash at that roll call */
    bool hashes_differ;
    Agent *program; /* or NULL */
    Heartbeat heartbeat;
    Requests requests;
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

/* Applies the notes that have arrived. Returns the longest wait before the
 * next call, or NEVER if a signal will announce the next note. */
int64_t table_catch_up(Table *table);

/* Adds a note to the log, and catches up. Returns true if the note was a
 * command, and the rules accepted it. */
bool table_post(Table *table, Note note);

/* The same with a command for a seat, or with a text. */
bool table_post_command(Table *table, Command command);
void table_post_text(Table *table, NoteType type, const char *text);

/* Tells the program, if there is one, that its game is over. */
void table_end_program(Table *table);

/* Rebuilds this copy from the log. */
void table_reload(Table *table);

/* Adds news that is only about this process. */
void table_add_news(Table *table, TableNewsType type, int value);

/* Takes the oldest news, which may be about this player's own actions. */
bool table_next_news(Table *table, TableNews *news);

/* Takes the oldest line of chat that the player has not seen, or returns
 * NULL. The line lasts until the next note is read. */
const ChatLine *table_next_chat(Table *table);
