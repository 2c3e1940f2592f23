/* Choosing a challenge and modifiers for a map. */
#pragma once

#include "base/file.h"
#include "ui/ui.h"

/* All zeroes means no challenge and no modifiers. */
typedef struct {
    int challenge; /* from 1 */
    Names cards;
} Extras;

/* Opens over the screen that owns `extras`. It takes over the map, which must
 * have no extras on it. */
void modifiers_open(Ui *ui, Map *map, Extras *extras);

/* Puts the extras on a map, as hand_deal does. A card that the map doesn't
 * offer is left out. */
Map *extras_apply(const Extras *extras, Map *map, Problems *problems);
