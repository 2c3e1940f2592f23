/* Every card of Siege, and which of them the player has seen and won with. */
#pragma once

#include "ui/ui.h"

void collection_open(Ui *ui);
