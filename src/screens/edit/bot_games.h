/* How hard a map is, measured by letting the bots play it. Their games run
 * a little at a time, so that the keys still work. None is saved. */
#pragma once

#include "screens/edit/draft.h"
#include "ui/ui.h"

/* The draft must stay as it is while this is open. */
void bot_games_open(Ui *ui, const Draft *draft);
