/* The settings, each saved as soon as it is changed. */
#pragma once

#include "ui/ui.h"

void settings_open(Ui *ui);
