/* A Match with other players. Commands go through match_do, as in a game for
 * one. This has everything else that the screen needs, so that the screen
 * never uses the code in table/ directly. */
#pragma once

#include "match/match.h"
#include "match/table/news.h"
#include "match/table/roster.h"

/* The game at a table, with its players' names filled in. */
Session *shared_session(struct Table *table);

/* Starts a match of that session, and takes over the table. Time then passes
 * only in shared_run, whatever screen is on top. */
void shared_start(Match *match, struct Table *table);

/* What the screen knows about its player. */
typedef struct {
    bool has_pressed_key; /* since they went away, so they are back */
    bool is_reading;      /* alone with bots, and in a menu */
    int64_t silence;      /* the time since their last key */
} Attention;

/* Catches up with the other players. Returns the longest wait before the
 * next call, or NEVER. */
int64_t shared_run(Match *match, Attention attention, int64_t now);

typedef struct {
    int64_t changes; /* grows whenever there is something new to draw */
    bool is_duel;    /* versus between two people: no pause, and one speed */
    bool is_away;    /* this player counts as absent */
    bool is_running; /* time is passing */
    bool has_program;
    int countdown; /* seconds until the wave starts by itself, or -1 */
    int awaited;   /* the absent seat that a duel waits for, or NOBODY */
    int forfeit_seconds; /* until that seat forfeits */
    int missing_voter;   /* an absent seat that a rewind needs, or NOBODY */
    int muted;           /* a bit for each seat */
} SharedStatus;

/* For a match that is not shared, this is all zeroes. */
SharedStatus shared_status(const Match *match);

const Roster *shared_roster(const Match *match);

/* What a player can ask for that is not a command of the game. */
typedef struct {
    enum {
        REQUEST_PAUSE, /* value: whether to pause */
        REQUEST_END_SAFETY_PAUSE,
        REQUEST_PACE,   /* value */
        REQUEST_CURSOR, /* tile */
        REQUEST_POINT,  /* tile */
        REQUEST_SAY,    /* text */
        REQUEST_MUTE,   /* value: the seat to mute, or to hear again */
        REQUEST_AWAY,   /* the player can't see the game */
    } type;
    int value;
    Tile tile;
    const char *text;
} SharedRequest;

/* It does nothing in a match that is not shared. */
void shared_request(Match *match, SharedRequest request);

/* Takes the oldest news, which may be about this player's own actions. */
bool shared_next_news(Match *match, TableNews *news);

/* Takes the oldest unseen line of chat, or returns NULL. */
const ChatLine *shared_next_chat(Match *match);

/* A table for a new game with the same players, or NULL and a problem. */
struct Table *shared_rematch(Match *match, Problems *problems);
