/* A run of Siege. After a battle's choices, the next battle replaces it
 * in the same Session, which keeps the earlier battles in `before`. So a run
 * has one save and one record. */
#pragma once

#include "bot/bot.h"

/* `which` is a number, "daily" or a date, and `commander` is NULL for the
 * first. Gives NULL and a problem if either is wrong. */
Session *siege_begin(const char *which, int rank, const char *commander,
                     Problems *problems);

/* The same with a seed that the player didn't choose. */
Session *siege_begin_fresh(int rank, const char *commander,
                           Problems *problems);

/* Makes the next offer or starts the next battle, and returns whether either
 * was due. Call it after giving a session commands or time. A new battle
 * changes `session->map`, but the old map stays valid. */
bool siege_advance(Session *session);

/* As pilot_finish, through all the battles. It works for any mode. */
void siege_finish(Pilot *pilot, Session *session);

/* The map of any stop that is a fight, and its world as it would begin. The
 * caller frees both. */
Map *siege_preview_map(const World *world, int stop, World *next);

/* The lives that the next battle starts with. `battle` has the run's cards.
 * What a boss or a new card gives is added only then. */
int siege_lives_ahead(const World *world, const Map *battle);

/* The cards in play, in any mode. In a run, that includes those that the
 * battle has just earned. The caller frees the array. */
Deck siege_cards_held(const World *world);

/* The rank that winning this run has unlocked, or 0. */
int siege_rank_earned(const Session *session);
