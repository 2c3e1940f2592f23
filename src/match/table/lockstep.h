/* Lockstep: each player has a copy of the game, and no copy is ever sent.
 * Only notes are sent. Every copy applies the same notes in the same order,
 * so the copies stay the same. For that reason, no code here may read a
 * clock or know whose copy it is working on. */
#pragma once

#include "match/table/roster.h"

enum {
    FORFEIT_SECONDS = 60, /* how long versus waits for a player, in total */
    TICKS_BETWEEN_PAUSES = 30 * TICKS_PER_SECOND, /* for one player */
};

/* What a screen should tell its player. */
typedef enum {
    TABLE_JOINED, /* or came back */
    TABLE_LEFT,
    TABLE_RENAMED,
    TABLE_POINTED,       /* at `tile` */
    TABLE_PAUSED,        /* `value` is 0 if the pause has ended */
    TABLE_PAUSE_REFUSED, /* this player can't pause now, or in this game */
    TABLE_REWIND_ASKED,  /* `value` is the wave */
    TABLE_REWOUND,
    TABLE_FORFEITED, /* by staying away */
    TABLE_REMATCH,   /* this player is waiting at the next table */
    /* The rest are about one process, and don't come from the log. */
    TABLE_RELOADED,     /* its copy differed, and was rebuilt from the log */
    TABLE_REPLACED,     /* the player now has the seat in another process */
    TABLE_WRITE_FAILED, /* `value` is the errno */
    TABLE_TOO_FAST,     /* a request was refused: see requests.h */
    TABLE_TOO_MANY,
    TABLE_CHAT_OFF,
} TableNewsType;

typedef struct {
    TableNewsType type;
    int seat; /* whom it is about */
    int value;
    Tile tile;
} TableNews;

typedef struct {
    int seat;
    char text[NOTE_TEXT_SIZE];
} ChatLine;

typedef struct {
    Session *session;
    Roster roster;
    ARRAY(TableNews) news;
    ARRAY(ChatLine) chat; /* all of it, for players who were away */
} Lockstep;

/* Returns true if the note was a command, and the rules accepted it. */
bool lockstep_apply(Lockstep *copy, const Note *note);

/* Makes a copy from a log's notes, up to the offset `end`. If that fails,
 * its session is NULL. */
Lockstep lockstep_load(TableLog *log, off_t end, Problems *problems);

/* Frees all but the session. */
void lockstep_free(Lockstep *copy);

/* A duel is versus between two people. It has no pause and one speed. */
bool lockstep_is_duel(const Lockstep *copy);

/* The absent seat that a duel is waiting for, or NOBODY. */
int lockstep_awaited(const Lockstep *copy);

/* An absent seat whose agreement a rewind needs, or NOBODY. */
int lockstep_missing_voter(const Lockstep *copy);

/* The speed at which time should pass, or 0. */
int lockstep_pace(const Lockstep *copy);
