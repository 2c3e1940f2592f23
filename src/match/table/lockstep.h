/* Lockstep: each player has a copy of the game, and no copy is ever sent.
 * Only notes are, and as all apply the same notes in the same order, all the
 * copies stay the same. Nothing here may look at a clock, or know whose copy
 * it is. */
#pragma once

#include "match/table/roster.h"

enum {
    FORFEIT_SECONDS = 60, /* that versus waits for a player, in all */
    /* Whoever's pause another ends has to let this many ticks pass. */
    PAUSE_BAR = 30 * TICKS_PER_SECOND,
};

typedef enum {
    TABLE_CAME, /* or came back */
    TABLE_WENT,
    TABLE_SAID,      /* text */
    TABLE_POINTED,   /* tile */
    TABLE_PAUSED,    /* value: whether it is */
    TABLE_NO_PAUSE,  /* this player can't pause now, or in this game */
    TABLE_ASKED,     /* value: the wave to rewind to */
    TABLE_JUMPED,    /* time has gone back */
    TABLE_FORFEITED, /* by staying away */
    TABLE_REMATCH,   /* it is waiting at the next table */
    /* These are about one process. */
    TABLE_RELOADED,  /* its copy differed, and was made again from the log */
    TABLE_DISPLACED, /* the player has the seat in another process now */
    TABLE_STUCK,     /* text: why the log can't be written */
} TableNewsType;

typedef struct {
    TableNewsType type;
    int seat; /* whom it is about */
    int value;
    Tile tile;
    char text[NOTE_TEXT_SIZE];
} TableNews;

typedef struct {
    Session *session;
    Roster roster;
    ARRAY(TableNews) news;
} Lockstep;

/* Returns whether a command that the note gave was carried out. */
bool lockstep_apply(Lockstep *copy, const Note *note);

/* Versus between two people, which has no pause or change of speed. */
bool lockstep_is_duel(const Lockstep *copy);

/* The seat for which versus is standing still, or NOBODY. */
int lockstep_awaited(const Lockstep *copy);

/* The pace at which time should pass, or 0. */
int lockstep_pace(const Lockstep *copy);
