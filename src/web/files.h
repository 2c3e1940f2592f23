/* Records and maps go in and out of the browser as files. */
#pragma once

#include "ui/ui.h"

/* The page that lists the player's files. */
void files_open(Ui *ui);

/* Keeps a copy of a record or a map in the store, and opens it. */
void files_take(Ui *ui, const char *path, Problems *problems);
