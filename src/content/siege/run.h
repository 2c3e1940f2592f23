/* A run of Siege as it stands: its battle's Siege, after the choices that
 * have been made since. */
#pragma once

#include "base/phrase.h"
#include "sim/world.h"

typedef struct {
    char id[NAME_SIZE];
    Siege siege; /* its coins, veteran, stops and place; it has no offers */
    Deck hand;   /* in the order gained; the cards are the plan's */
} Run;

/* The run as a battle begins, and as it is now. The caller frees it. */
Run run_at_start(const Map *map);
Run run_now(const World *world);
void run_free(Run *run);

/* Carries out a choice, except for its lives, which are the world's. */
void run_take(Run *run, const RunOffer *offer, const RunChoice *choice);

/* Moves the run to one of its stops. */
void run_go_to(Run *run, int index);

/* A card that this release no longer has is skipped. */
void run_gain(Run *run, const char *name);

/* Whether the run has made this card stronger. */
bool run_has_improved(const Run *run, const char *card);

/* A card's name as players see it: "Powder keg" for "powder-keg". */
Phrase card_title(const char *name);

static inline const Stop *run_stop(const Run *run)
{
    return &run->siege.stops.items[run->siege.at];
}
