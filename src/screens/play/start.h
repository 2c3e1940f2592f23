/* The ways to open the game screen. Each takes ownership of what it is given,
 * and frees it later. */
#pragma once

#include "screens/play/game.h"

/* Opens a new game. The pilot may be NULL. A game for several players with no
 * pilot opens the waiting room instead, and this returns NULL. */
Game *game_open(Ui *ui, Session *session, const Pilot *pilot);

/* Opens a saved game, paused. A shared game goes back to its other
 * players. */
void game_reopen(Ui *ui, Session *session, const Save *save);

/* A game of a map, with a seed that the player didn't choose. If the map has
 * several commanders, the player first chooses one. */
void game_open_map(Ui *ui, Map *map, Difficulty difficulty);

/* Opens a test game for the editor. It is not saved, and closing it returns
 * to the screen under it. */
void game_open_trial(Ui *ui, Session *session);

/* A new game of Sortie's built-in levels, for a menu. */
void sortie_open(Ui *ui);
