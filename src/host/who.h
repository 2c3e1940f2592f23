/* Who is playing: a list that keeps itself up to date, to watch from. */
#pragma once

#include "ui/ui.h"

void who_open(Ui *ui);
