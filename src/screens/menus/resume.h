/* Opening a saved game, or explaining why it can't simply be opened. */
#pragma once

#include "store/folders.h"
#include "ui/ui.h"

/* Opens the game, or a dialog about why not and what can be done. */
void resume_listed(Ui *ui, const Listing *listing);

/* The same for the newest. False if there is none. */
bool resume_newest(Ui *ui);
