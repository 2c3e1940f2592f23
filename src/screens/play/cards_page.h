/* The cards in play, and what each does. They are the cards of a Siege run,
 * or a challenge and modifiers. */
#pragma once

#include "sim/world.h"
#include "ui/ui.h"

static inline bool game_has_cards(const Map *map)
{
    return *map->hand.cards || map->hand.challenge;
}

void cards_page_open(Ui *ui, const World *world);
