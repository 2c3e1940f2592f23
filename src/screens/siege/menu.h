/* The page from which a run of Siege begins: the rank, today's siege, and
 * the cards that have been met. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

#define SIEGE_ABOUT \
    "Eight battles and a toolbox of cards, new every time. And today's " \
    "siege."

void siege_menu_open(Ui *ui);

/* Plays a new run, which it takes over. If it is a day's, and the ranked try
 * at that is under way, then that goes on instead: practice would show what
 * is still to come in it. */
void siege_play(Ui *ui, Session *session);

/* That for today's siege, at rank 0. */
void siege_play_daily(Ui *ui);
