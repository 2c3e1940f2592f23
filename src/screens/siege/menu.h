/* The menu that starts a run of Siege. It offers the rank (difficulty),
 * today's siege, and a list of the cards that the player has seen. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

#define SIEGE_ABOUT \
    "Eight battles in a row, with a card to win after each. New every time."

void siege_menu_open(Ui *ui);

/* Plays a new run, and frees it later. If the player has an unfinished ranked
 * try at the same daily siege, that continues instead, since a practice run
 * would reveal what is coming. */
void siege_play(Ui *ui, Session *session);

/* Does the same with today's siege, at rank 0. */
void siege_play_daily(Ui *ui);
