/* Choosing a map, each shown at full size, with its difficulty, challenge
 * and modifiers. */
#pragma once

#include "ui/ui.h"

void campaign_open(Ui *ui);
void campaign_open_on(Ui *ui, Difficulty difficulty);
void skirmish_open(Ui *ui);

/* For the menus that lead there. */
#define CAMPAIGN_ABOUT "Three acts of maps, and each asks its own question."
#define SKIRMISH_ABOUT "Single maps: the classics, a daily, and your own."
