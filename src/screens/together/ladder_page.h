/* The ratings of those who have played versus against each other. */
#pragma once

#include "ui/ui.h"

void ladder_page_open(Ui *ui);
