/* The game's menu, and the questions that the game screen asks before it
 * acts. */
#pragma once

#include "screens/play/game.h"

void game_menu_open(Game *game);

/* Asks only if the undo would take time back too. */
void game_ask_undo(Game *game);
void game_ask_rewind(Game *game);
void game_rewind(Game *game, int wave);
void game_ask_leave(Game *game);
void game_ask_command(Game *game);
void game_toggle_auto(Game *game);
