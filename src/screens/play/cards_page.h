/* The cards that are on a game, and what each does: a run's, or a challenge
 * and modifiers. */
#pragma once

#include "sim/world.h"
#include "ui/ui.h"

static inline bool game_has_cards(const Map *map)
{
    return *map->hand.cards || map->hand.challenge;
}

void cards_page_open(Ui *ui, const World *world);

/* The colour of a kind of card. */
Ink card_ink(const Card *card);

/* A row of a list of cards, with as much of its rule as fits. */
void card_write_row(Pen *pen, const Card *card);

/* Takes the foot of a page for one card's whole rule. */
void card_write_foot(Pen *pen, const Card *card);
