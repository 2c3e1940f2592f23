/* The second page of the title menu, which keeps the first one short. */
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *label, *about;
    void (*open)(Ui *ui);
} MenuItem;

/* Over the title's sidebar, under its logo. The items must outlast it. */
void more_open(Ui *ui, const MenuItem *items, int count);

/* The logo, and a pen for the menu under it. */
Pen menu_pen(Ui *ui);
