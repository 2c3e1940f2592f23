/* The lists of saved games and of replays. */
#pragma once

#include "store/summary.h"
#include "ui/ui.h"

void saves_open(Ui *ui);
void replays_open(Ui *ui);

/* Opens a record to watch, or a dialog about why it can't. */
void records_watch(Ui *ui, const char *path);

/* The columns that these lists share with the scores: how the game went,
 * when, and its marks. They start at the pen's RESULT_COLUMN. */
enum { RESULT_COLUMN = 28 };
void records_write_headings(Pen *pen, GameKind kind);
void records_write_result(Pen *pen, const Summary *game, int64_t time);
