/* Choosing a challenge and modifiers for a map. */
#pragma once

#include "base/file.h"
#include "ui/ui.h"

/* All zeroes is a plain game. */
typedef struct {
    int challenge; /* from 1 */
    Names cards;
} Extras;

/* Over the screen that owns `extras`. Takes over the map, which is plain. */
void modifiers_open(Ui *ui, Map *map, Extras *extras);

/* Puts them on a map as hand_deal does, leaving out a card that it lacks. */
Map *extras_deal(const Extras *extras, Map *map, Problems *problems);
