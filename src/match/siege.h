/* A run of Siege. It is one session at a time: when a battle's two choices
 * have been made, the next battle takes its place in the same Session, which
 * keeps the earlier ones behind it. So a run has one save and one record. */
#pragma once

#include "bot/bot.h"

/* `which` is a number, "daily" or a date. Gives NULL and a problem if not. */
Session *siege_begin(const char *which, int rank, Problems *problems);

/* The same with a seed that the player didn't choose. */
Session *siege_begin_fresh(int rank);

/* Starts the next battle if it is due. Whoever gives a session commands asks
 * this after them. `session->map` is then another, though the old one lasts.
 */
bool siege_go_on(Session *session);

/* As pilot_finish, through all the battles. It does for any game. */
void siege_finish(Pilot *pilot, Session *session);

/* A card, and a battle as it would be with it and without. */
typedef struct {
    Card card;
    Map *without, *with;
} Appraisal;

Appraisal siege_appraise(const World *world, const char *card);
void appraisal_free(Appraisal *appraisal);

/* The battle at a front that is on offer, from 0, and its world as it would
 * begin. The caller frees both. */
Map *siege_scout(const World *world, int front, World *next);

/* The cards on any game. A run's include what its battle has just earned.
 * The caller frees the array. */
Deck siege_cards_held(const World *world);

/* The rank that a run has opened by its win, or 0. */
int siege_rank_earned(const Session *session);
