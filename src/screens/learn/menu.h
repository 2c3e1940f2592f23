/* The list of built-in lessons. */
#pragma once

#include "ui/ui.h"

void lesson_menu_open(Ui *ui);

/* The same as text, a line each, with the name to type first. */
void lesson_menu_print(FILE *out);
