/* Who sits where at a table, and what they have asked for. Every process
 * works it out from the same notes, so all agree, and none is in charge. */
#pragma once

#include "store/table_log.h"

enum { NOBODY = -1 };

typedef enum { SEAT_FREE, SEAT_BOT, SEAT_PRESENT, SEAT_ABSENT } Sitter;

typedef struct {
    Sitter sitter;
    char name[PLAYER_LENGTH + 1]; /* a player's, or a kind of bot's */
    bool is_kept;                 /* for that name, even before the start */
    Tile cursor;
    bool has_cursor;
    bool is_ready; /* for the next wave */
    int pace;      /* that it asks for */
    int rewind;    /* the wave that it wants to go back to, or 0 */
    int waited;    /* the seconds for which versus has stood still for it */

    Token token;       /* of the process that has it, or last had it */
    int64_t answered;  /* the last roll call that it answered */
    int64_t may_pause; /* from this tick */
} Seat;

typedef struct {
    int count;
    Seat seats[SEATS_MAX];
    bool has_begun;    /* every seat has been taken */
    bool is_adjourned; /* all have left, and not all have come back */
    int pauser;        /* the seat that has paused it, or NOBODY */
    int64_t call;      /* the latest roll call */
} Roster;

Roster roster_new(const TableHead *head);

/* The `sitters` of a head for another game between the same players. */
void roster_write_sitters(const Roster *roster, char sitters[NOTE_TEXT_SIZE]);

/* Takes in a note about coming or going, and passes over any other. Returns
 * the seat that has come or gone, or NOBODY. */
int roster_read(Roster *roster, const Note *note);

/* The seat of a process that is present, or of a player, or NOBODY. */
int roster_seat_of(const Roster *roster, Token token);
int roster_seat_named(const Roster *roster, const char *player);

int roster_count(const Roster *roster, Sitter sitter);

/* The first such seat, or NOBODY. */
int roster_first(const Roster *roster, Sitter sitter);

/* The seat whose process keeps the clock and runs the bots. */
static inline int roster_keeper(const Roster *roster)
{
    return roster_first(roster, SEAT_PRESENT);
}

/* The slowest pace that anyone present asks for. */
int roster_pace(const Roster *roster);
