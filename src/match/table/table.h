/* A game of several seats, as one player's process has it. Each process runs
 * its own copy of the world from one log, which is a file that all append to.
 * meeting.h opens a table, and a Match plays at it.
 *
 * Nothing here answers at once. A wish goes into the log, and takes effect
 * when it is read back. So show the roster and the news, not the wish. */
#pragma once

#include "match/table/roster.h"
#include "store/saves.h"

typedef struct Table Table;

enum {
    TALK_BYTES = 120,   /* a longer line of talk is cut */
    PAUSE_SECONDS = 30, /* after which the others go on */
};

typedef enum {
    TABLE_CAME, /* or came back */
    TABLE_WENT,
    TABLE_BEGAN,
    TABLE_SAID,      /* text, which is fit to show */
    TABLE_POINTED,   /* tile */
    TABLE_READY,     /* value: whether it is */
    TABLE_PAUSED,    /* value: whether it is */
    TABLE_NO_PAUSE,  /* this player can't pause now, or in this game */
    TABLE_ASKED,     /* value: the wave to rewind to, or 0 for no longer */
    TABLE_JUMPED,    /* time has gone back, or an undo has changed the past */
    TABLE_FORFEITED, /* by staying away */
    TABLE_REMATCH,   /* it is waiting at a new table: see meeting_rematch */
    TABLE_RELOADED, /* this copy differed, and has been mended from the log */
    TABLE_DISPLACED, /* the player has this seat in another process: close */
    TABLE_STUCK,     /* text: why the log can't be written */
} TableNewsType;

typedef struct {
    TableNewsType type;
    int seat; /* whom it is about */
    int value;
    Tile tile;
    char text[TALK_BYTES + 1];
} TableNews;

const Roster *table_roster(const Table *table);
Session *table_session(const Table *table);
int table_seat(const Table *table); /* this player's */

/* For match_start, which files this player's own copy of the game. */
Save table_save(const Table *table);

/* The oldest news not yet taken, this player's own doings included. */
bool table_take(Table *table, TableNews *news);

/* The pace at which time passes now: 0 if it is paused, or nothing moves, or
 * versus is waiting for a player. */
int table_pace(const Table *table);

/* Versus between two people, which has no pause or change of speed. */
bool table_is_duel(const Table *table);

/* A command for this player's seat. `wave` says that they are ready, and
 * `rewind` that they want one. The session's listener hears of everyone's
 * events, and of this player's refusals. */
void table_do(Table *table, Command command);

/* These write nothing if nothing would change, so call them freely. */
void table_set_ready(Table *table, bool is_ready);
void table_set_paused(Table *table, bool is_paused);
void table_ask_pace(Table *table, int pace);
void table_ask_rewind(Table *table, int wave); /* 0 takes it back */
void table_move_cursor(Table *table, Tile tile);

/* Gives a free seat to a bot, which is a BotKind. */
void table_seat_bot(Table *table, int kind);

typedef enum { TALK_SENT, TALK_TOO_FAST, TALK_OFF } Talk;
Talk table_say(Table *table, const char *text);
Talk table_point(Table *table, Tile tile);

/* A seat that is muted gives no TABLE_SAID or TABLE_POINTED. */
void table_mute(Table *table, int seat, bool is_muted);
bool table_is_muted(const Table *table, int seat);

/* For the Match. */

/* Reads the log, and does what this process owes the others. Returns how
 * soon to call it again at the latest, or NEVER. Call it too whenever the
 * bell can be read. */
int64_t table_attend(Table *table, int64_t now);
int table_bell(const Table *table);

/* A count that grows whenever there is something new to draw. */
int64_t table_changes(const Table *table);

/* A player who can't see the game counts as dropped until they can. */
void table_set_away(Table *table, bool is_away);

/* Leaves, and frees all but the session. */
void table_close(Table *table);
