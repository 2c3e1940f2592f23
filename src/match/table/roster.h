/* Who sits where at a table, and what they have asked for. Every process
 * works it out from the same notes, so all agree, and none is in charge. */
#pragma once

#include "store/table_log.h"

enum {
    NOBODY = -1,
    FORFEIT_SECONDS = 60, /* that versus waits for a player, in all */
    /* Whoever's pause another ends has to let this many ticks pass. */
    PAUSE_BAR = 30 * TICKS_PER_SECOND,
};

typedef enum { SEAT_FREE, SEAT_BOT, SEAT_PRESENT, SEAT_ABSENT } Sitter;

typedef struct {
    Sitter sitter;
    char name[PLAYER_LENGTH + 1]; /* a player's, or a kind of bot's */
    Tile cursor;
    bool has_cursor;
    bool is_ready; /* for the next wave */
    int pace;      /* that it asks for */
    int rewind;    /* the wave that it wants to go back to, or 0 */
    int waited;    /* the seconds for which versus has stood still for it */

    Token token;       /* of the process that has it */
    int64_t build;     /* which glacis that is */
    int64_t answered;  /* the last roll call that it answered */
    int64_t may_pause; /* from this tick */
} Seat;

typedef struct {
    int count;
    Seat seats[SEATS_MAX];
    bool has_begun; /* every seat has been taken */
    int pauser;     /* the seat that has paused it, or NOBODY */
    int keeper;     /* the seat that keeps the clock and runs the bots */
    bool adjourned; /* all have left, and not all have come back */
} Roster;

Roster roster_new(int seats);

/* Takes in a note about coming or going, and passes over any other. */
void roster_read(Roster *roster, const Note *note);

/* The seat of a process, or of a player, or NOBODY. */
int roster_seat_of(const Roster *roster, Token token);
int roster_seat_named(const Roster *roster, const char *player);

int roster_count(const Roster *roster, Sitter sitter);

/* The slowest pace that anyone present asks for. */
int roster_pace(const Roster *roster);
