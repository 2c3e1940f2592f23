/* The waiting room of a shared game. It shows the board and the seats until
 * every seat is taken, and then opens the game. */
#pragma once

#include "match/table/meeting.h"
#include "ui/ui.h"

/* Takes over the table. */
void waiting_open(Ui *ui, Table *table);

/* Does the same or, if `table` is NULL, shows the problems. */
void waiting_open_or_report(Ui *ui, Table *table, Problems *problems);

/* Gives each free seat to a bot, or to PROGRAM_SITTER. */
void waiting_fill(Table *table, const char *bot);

/* Takes a seat. If another player there has our name, and this is not a
 * server, it first asks for a new name. */
void waiting_join(Ui *ui, const Meeting *meeting);

/* "ann waits for 1 more: co-op on Meadow." */
Phrase phrase_meeting(const Meeting *meeting);
