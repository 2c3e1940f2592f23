/* The menu that starts a run of Siege. It offers the rank (difficulty),
 * today's siege, and a list of the cards that the player has seen. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

#define SIEGE_ABOUT \
    "Pick a commander, win cards, find a way to the boss. New every time."

void siege_menu_open(Ui *ui);

/* Plays a new run, and frees it later. If the player has an unfinished ranked
 * try at the same daily siege, that continues instead, since a practice run
 * would reveal what is coming. */
void siege_play(Ui *ui, Session *session);

/* Does the same, but the player first chooses the commander. */
void siege_choose_and_play(Ui *ui, Session *session);

/* Does that with today's siege, at rank 0. */
void siege_play_daily(Ui *ui);
