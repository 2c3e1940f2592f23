/* A live game: a session, whoever gives it commands, and its save. The game
 * screen and line mode are both its clients. They give it commands and
 * time, and then ask what has come of them. */
#pragma once

#include "session/pilot.h"
#include "store/saves.h"

/* What a client has to tell its player, beyond the world's events. */
typedef enum {
    MATCH_JUMPED,      /* time has gone back */
    MATCH_OFFER,       /* the player has a card or a front to choose */
    MATCH_NEXT_BATTLE, /* the session has another map and world: siege.h */
    MATCH_ENDED,       /* and its result has been kept, or `trouble` says */
    MATCH_SAVE_FAILED, /* see `trouble` */
    MATCH_SAVE_MENDED,
} MatchNews;

typedef struct Match {
    Session *session;
    Save save;    /* has no store in a trial, of which nothing is kept */
    Pilot pilot;  /* --script and --bot */
    bool piloted; /* that one is waiting for time to pass */
    Pilot typed;  /* the player's own `wait` or `run` */
    bool waiting; /* and so is that one */
    struct Table *table; /* of a game with other players, or NULL */
    bool ended;
    bool stopped; /* set it, and it is finished as it stands when it closes */
    int failures; /* of the last saves in a row */
    Problems trouble; /* why the last one failed */

    int news; /* a bit for each MatchNews not yet taken */
    int wave, assaults, offer, lives; /* as last seen */
    int64_t patience; /* how long the latest change may wait, or NEVER */
    int64_t save_at;  /* by the client's clock, or NEVER */
} Match;

/* A seed that the player didn't choose. */
uint64_t match_fresh_seed(const Map *map);

/* For a new game. With no store, it is a trial's. */
Save match_fresh_save(Store *store, const Session *session);

/* Takes over the session, and the pilot if there is one. */
void match_start(Match *match, Session *session, Save save,
                 const Pilot *pilot);

/* Has it played at a table from now on, which it takes over. Time then passes
 * only in match_attend, whatever screen is on top. */
void match_sit(Match *match, struct Table *table);

/* Returns how soon to call it again at the latest, or NEVER. */
int64_t match_attend(Match *match, int64_t now);

/* Saves for the last time, and frees the session. */
bool match_close(Match *match, Problems *problems);

static inline bool match_is_trial(const Match *match)
{
    return !match->save.store;
}

/* Gives any command. The session's listener hears of a refusal. */
bool match_do(Match *match, Command command);

/* Lets one tick pass, unless a program is still thinking. */
void match_tick(Match *match);

/* The same for a client with no picture: it skips the ticks in which a
 * `wait` would see nothing happen. */
void match_hurry(Match *match);

/* Takes the last tick back. False at tick 0. */
bool match_step_back(Match *match);

/* Goes back to the start of the building time before a wave. */
bool match_rebuild_for(Match *match, int wave);

/* The player is back. Other players, if there are any, are told so. */
void match_end_safety_pause(Match *match);

/* Interrupts the player's own `wait` or `run`. False if there was none. */
bool match_stop_waiting(Match *match);

/* True once for each piece of news. */
bool match_take(Match *match, MatchNews news);

/* When the client should next call match_save, or NEVER. */
int64_t match_save_time(Match *match, int64_t now);

/* If it fails nothing is lost, and play can go on. */
bool match_save(Match *match);

/* Of several that were running, the first: by the last, all may have been
 * lost. */
int match_wave_to_retry(const Match *match);

/* A new game on the same terms, with a fresh seed. After a run that is won,
 * it is at the next rank. */
Session *match_again(const Match *match);

/* After a win by one player, a game of the next map of its pack, on the same
 * difficulty and with no cards. Otherwise NULL. */
Session *match_next(const Match *match);
