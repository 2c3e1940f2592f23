/* How hard a map is, by how the bots fare on it. Their games are played a
 * slice at a time, so the keys work meanwhile, and none is stored. */
#pragma once

#include "screens/edit/draft.h"
#include "ui/ui.h"

/* The draft must stay as it is while this is open. */
void bot_games_open(Ui *ui, const Draft *draft);
