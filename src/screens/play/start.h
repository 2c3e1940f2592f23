/* The ways to open the game screen. Each takes over what it is given. */
#pragma once

#include "screens/play/game.h"

/* A new game. The pilot may be NULL. If then it has several seats, it waits
 * for its players, and this gives NULL. */
Game *game_open(Ui *ui, Session *session, const Pilot *pilot);

/* A saved one, paused; or back at its table. */
void game_reopen(Ui *ui, Session *session, const Save *save);

/* A game of a map, with a seed that the player didn't choose. */
void game_open_map(Ui *ui, Map *map, Difficulty difficulty);

/* A new game for one that is not stored, and goes back to the screen under
 * it. */
void game_open_trial(Ui *ui, Session *session);

/* A new game of Sortie's built-in levels, for a menu. */
void sortie_open(Ui *ui);
