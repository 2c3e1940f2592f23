/* A run of Siege. After a battle's two choices, the next battle replaces it
 * in the same Session, which keeps the earlier battles in `before`. So a run
 * has one save and one record. */
#pragma once

#include "bot/bot.h"

/* `which` is a number, "daily" or a date. Gives NULL and a problem if not. */
Session *siege_begin(const char *which, int rank, Problems *problems);

/* The same with a seed that the player didn't choose. */
Session *siege_begin_fresh(int rank);

/* Starts the next battle if it is due. Call it after giving a session
 * commands. `session->map` then changes, but the old map stays valid. */
bool siege_advance(Session *session);

/* As pilot_finish, through all the battles. It works for any mode. */
void siege_finish(Pilot *pilot, Session *session);

/* A card, and a battle as it would be with it and without. */
typedef struct {
    Card card;
    Map *without, *with;
} CardPreview;

CardPreview siege_preview_card(const World *world, const char *card);
void card_preview_free(CardPreview *preview);

/* The map of a choice that is on offer, counted from 0, and its world as it
 * would begin. The caller frees both. */
Map *siege_preview_map(const World *world, int front, World *next);

/* The cards in play, in any mode. In a run, that includes those that the
 * battle has just earned. The caller frees the array. */
Deck siege_cards_held(const World *world);

/* The rank that winning this run has unlocked, or 0. */
int siege_rank_earned(const Session *session);
