/* The lists of saved games and of replays, and opening one of them. */
#pragma once

#include "store/folders.h"
#include "store/summary.h"
#include "ui/page.h"
#include "ui/ui.h"

void saves_open(Ui *ui);
void replays_open(Ui *ui);

/* Opens a replay, or a dialog that says why it can't be opened. */
void records_watch(Ui *ui, const char *path);

/* These lists and the scores have two columns of their own, and then these:
 * how the game went, its date, and marks such as "rewound". */
#define RESULT_HEADINGS "", "Wave", "Lives", "Score", "Date"
void records_write_result(Row *row, const Summary *game, int64_t time);

/* Changes the heading "Wave" to the word that this kind of game uses. */
void records_name_rounds(Page *page, const Summary *game);

/* Opens a saved game, or a dialog about why not and what can be done. */
void resume_listed(Ui *ui, const Listing *listing);

/* The same for the newest. False if there is none. */
bool resume_newest(Ui *ui);
