/* The page from which games with other players are opened and joined. */
#pragma once

#include "ui/ui.h"

#define TOGETHER_ABOUT "Co-op and versus, with people or with a bot."

void together_menu_open(Ui *ui);
