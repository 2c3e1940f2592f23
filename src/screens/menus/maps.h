/* Choosing a map, each shown at full size, with its difficulty, challenge
 * and modifiers. */
#pragma once

#include "ui/ui.h"

void campaign_open(Ui *ui);
void campaign_open_on(Ui *ui, Difficulty difficulty);
void skirmish_open(Ui *ui);

/* The page of the pack that a map is from, if there is one. */
void pack_page_open_of(Ui *ui, const Map *map, Difficulty difficulty);

/* The hints of the menu items that open them. */
#define CAMPAIGN_ABOUT \
    "Three acts of maps. Each map has a new problem to solve."
#define SKIRMISH_ABOUT \
    "Single maps: the classics, a new one each day, and your own."
