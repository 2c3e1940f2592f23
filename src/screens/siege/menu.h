/* The page from which a run of Siege begins: the rank, today's siege, and
 * the cards that the player has seen. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

#define SIEGE_ABOUT \
    "Eight battles in a row, with a card to win after each. New every time."

void siege_menu_open(Ui *ui);

/* Plays a new run, which it takes over. If it is a daily siege and the
 * player's ranked try at it is unfinished, that try continues instead. A
 * practice run would show them what is still to come. */
void siege_play(Ui *ui, Session *session);

/* Does the same with today's siege, at rank 0. */
void siege_play_daily(Ui *ui);
