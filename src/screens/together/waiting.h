/* The way onto the screen for a table: its board and seats until all are
 * taken, and then its game. */
#pragma once

#include "match/table/meeting.h"
#include "ui/ui.h"

/* Takes over the table. */
void waiting_open(Ui *ui, Table *table);

/* The same, or for NULL says why there is no table. */
void waiting_open_or_report(Ui *ui, Table *table, Problems *problems);

/* Gives each free seat to a bot, or to PROGRAM_SITTER. */
void waiting_fill(Table *table, const char *bot);

/* Takes a seat. At home it first asks for a name, if ours is taken there. */
void waiting_join(Ui *ui, const Meeting *meeting);

/* "ann waits for 1 more: co-op on Meadow." */
Phrase phrase_meeting(const Meeting *meeting);
