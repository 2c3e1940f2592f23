/* The scores: a page for each map and difficulty that has any. */
#pragma once

#include "ui/ui.h"

void score_screen_open(Ui *ui);
