/* A Match is a game that is being played: its session, whoever gives it
 * commands, and its save. The game screen and line mode both use it. They
 * give it commands and time, and then ask what has happened. shared.h has the
 * rest of what a game with other players needs. */
#pragma once

#include "base/clock.h"
#include "session/pilot.h"
#include "store/saves.h"

/* What a client has to tell its player, besides the world's events. */
typedef enum {
    MATCH_WENT_BACK,   /* time has gone back */
    MATCH_OFFER,       /* the player has a card or a map to choose */
    MATCH_NEXT_BATTLE, /* the session has another map and world: siege.h */
    MATCH_ENDED,       /* its result is stored, unless that failed */
    MATCH_SAVE_FAILED, /* see `save_errors` */
    MATCH_SAVE_RECOVERED,
} MatchNews;

typedef struct Match {
    Session *session;
    Save save; /* has no store in a trial, of which nothing is kept */
    const struct MatchOps *ops;     /* alone or shared: see below */
    struct Table *table;            /* of a shared game, or NULL */
    Pilot pilot;                    /* --script and --bot */
    Pilot typed;                    /* the player's own `wait` or `run` */
    bool pilot_waits, player_waits; /* for time to pass */
    bool ended;
    bool stopped; /* set this to end the game as it stands, when it closes */
    int failures; /* how many saves in a row have failed */
    Problems save_errors; /* why the last one failed */

    int news; /* a bit for each MatchNews not yet taken */
    int commands, wave, running_waves, offer, lives; /* as last seen */
    int64_t save_delay; /* how long the latest change may wait, or NEVER */
    int64_t save_at;    /* by the client's clock, or NEVER */
} Match;

/* A seed that the player didn't choose. */
uint64_t match_fresh_seed(const Map *map);

/* A save for a new game. With no store, the game is a trial. */
Save match_fresh_save(Store *store, const Session *session);

/* Starts a game that is not shared. It takes over the session, and the pilot
 * if there is one. */
void match_start(Match *match, Session *session, Save save,
                 const Pilot *pilot);

/* Saves for the last time, and frees the session. */
bool match_close(Match *match, Problems *problems);

static inline bool match_is_trial(const Match *match)
{
    return !match->save.store;
}

static inline bool match_is_shared(const Match *match)
{
    return match->table != NULL;
}

/* Gives any command. The session's listener hears of a refusal. */
bool match_do(Match *match, Command command);

/* Lets one tick pass, unless a program is still thinking. */
void match_tick(Match *match);

/* The same for a client with no picture. During a `wait`, it skips the ticks
 * in which nothing would happen. */
void match_tick_or_skip(Match *match);

/* Takes the last tick back. False at tick 0. */
bool match_step_back(Match *match);

/* Interrupts the player's own `wait` or `run`. False if there was none. */
bool match_stop_waiting(Match *match);

/* Returns true once for each time that this has happened. */
bool match_take_news(Match *match, MatchNews news);

/* The longest that a lost life, a new wave or a choice waits to be saved. */
enum { URGENT_SAVE_DELAY = SECOND / 4 };

/* When the client should next call match_save, or NEVER. */
int64_t match_save_time(Match *match, int64_t now);

/* Saves now. If that fails, nothing is lost and play can go on. */
bool match_save(Match *match);

/* The wave to try again after a loss. If several were running it is the
 * first, because by the last it may have been too late. */
int match_wave_to_retry(const Match *match);

/* A new game with the same map and cards, and a new seed. After a run of
 * Siege that was won, it is at the next rank. */
Session *match_again(const Match *match, Difficulty difficulty);

/* After a win by one player, a game of the next map of its pack, on the same
 * difficulty and with no cards. Otherwise NULL. */
Session *match_next(const Match *match);

/* The rest is for shared.c. */

/* What a Match does in one way alone, and in another when it is shared. */
typedef struct MatchOps {
    /* Returns whether the command was carried out. */
    bool (*give)(Match *match, Command command);
    /* Stores what the game has earned, besides its score. */
    bool (*store_progress)(const Match *match, Problems *problems);
    /* Writes the last save, and lets go of its file. */
    bool (*close)(Match *match, Problems *problems);
    /* If so, every wave and every lost life is saved at once. */
    bool save_is_only_copy;
} MatchOps;

/* Starts a match whose session, save, pilot, ops and table have been set. */
void match_begin(Match *match);

/* Lets the pilots give the commands that they have ready, and then notes
 * what has changed in the game. Call it after anything that may change it. */
void match_update(Match *match);
