/* Who sits in each seat of a shared game, and what they have asked for.
 * Every process works this out from the same notes, so they all agree. */
#pragma once

#include "store/table_log.h"

enum { NOBODY = -1 };

/* Replaces the name of a deleted account. No player can choose it. */
#define REMOVED_PLAYER "(removed)"

typedef enum { SEAT_FREE, SEAT_BOT, SEAT_PRESENT, SEAT_ABSENT } SeatState;

typedef struct {
    SeatState state;
    char name[PLAYER_LENGTH + 1]; /* of a player, or of a kind of bot */
    bool is_reserved;             /* for that name, even before the start */
    bool has_finished; /* the player has left, and has nothing to lose */
    Tile cursor;
    bool has_cursor;
    bool is_ready; /* for the next wave */
    int pace;      /* the speed that the player asks for */
    int rewind;    /* the wave that they want to go back to, or 0 */
    int silence;   /* the seconds since their last key, at least */
    int waited;    /* the seconds for which versus has waited for them */

    Token token;        /* of the process that has the seat, or last had it */
    int64_t answered;   /* the last roll call that it answered */
    int64_t next_pause; /* the first tick at which the player may pause */
    int requests;       /* how many notes the player's keys have made */
    int chat_seen;      /* how many lines of chat came before the last one */
} Seat;

typedef struct {
    int count;
    Seat seats[SEATS_MAX];
    char friends[NOTE_TEXT_SIZE]; /* who may sit, or "" for anyone */
    int format;                   /* of the log */
    bool has_begun;               /* every seat has been taken */
    bool all_have_left;           /* and not all of them have come back */
    int pauser;            /* the seat that has paused the game, or NOBODY */
    bool is_safety_paused; /* until anyone presses a key */
    int64_t call;          /* the latest roll call */
} Roster;

Roster roster_new(const TableHead *head);

/* Writes the `players` of a head, for a game between the same players. */
void roster_write_players(const Roster *roster, char players[NOTE_TEXT_SIZE]);

/* Applies a note about who is there, and ignores any other. Returns the seat
 * that has joined, left or been renamed, or NOBODY. */
int roster_read(Roster *roster, const Note *note);

/* The seat of a process that is present, or of a player, or NOBODY. */
int roster_seat_of(const Roster *roster, Token token);
int roster_seat_named(const Roster *roster, const char *player);

/* Whether a player has a seat, or may take a free one. */
bool roster_has_place_for(const Roster *roster, const char *player);

/* Whether someone of that name is already waiting for the game to begin. At
 * home, two terminals have the same name until one of them takes another. */
bool roster_has_name_clash(const Roster *roster, const char *player);

int roster_count(const Roster *roster, SeatState state);

/* The first seat in that state, or NOBODY. */
int roster_first(const Roster *roster, SeatState state);

/* The keeper is the seat whose process runs the clock and the bots. */
static inline int roster_keeper(const Roster *roster)
{
    return roster_first(roster, SEAT_PRESENT);
}

/* The slowest speed that anyone present asks for. */
int roster_pace(const Roster *roster);

/* For how long everyone present has been silent, in microseconds. */
int64_t roster_silence(const Roster *roster);
