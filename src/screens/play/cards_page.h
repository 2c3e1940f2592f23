/* The cards in play, and what each does. They are the cards of a Siege run,
 * or a challenge and modifiers. */
#pragma once

#include "sim/world.h"
#include "ui/list.h"

static inline bool game_has_cards(const Map *map)
{
    return *map->hand.cards || map->hand.challenge;
}

void cards_page_open(Ui *ui, const World *world);

/* The colour of a kind of card. */
Ink card_ink(const Card *card);

/* A card's name and its rule, as two cells of a list. */
void card_write_cells(Row *row, const Card *card);

/* The whole rule, since a cell may cut it short. */
Phrase card_hint(const Card *card);
