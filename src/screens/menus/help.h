/* The help: how to play, the keys as they are bound, and the codex. */
#pragma once

#include "ui/ui.h"

/* Opens it, or closes it if it is open. */
void help_toggle(Ui *ui);

/* How to play each kind of game. */
void help_write_defence(const Map *map, Pen *pen);
void help_write_sortie(const Map *map, Pen *pen);
