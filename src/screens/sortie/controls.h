/* Playing Sortie: keys and the mouse to commands, and the pauses that let
 * the player get ready. genre.h says what each of these is for. */
#pragma once

#include "screens/play/game.h"
#include "words/phrases.h"

void sortie_surface(Game *game);
bool sortie_may_tick(Game *game);
void sortie_act(Screen *screen, Ui *ui, Act act);
void sortie_draw_controls(const Game *game);
Phrase sortie_advice(const Game *game);

/* A new game of the built-in levels, for a menu. */
void sortie_open(Ui *ui);
