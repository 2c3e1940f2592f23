/* The title menu, with a bot playing beside it. It is at the bottom of every
 * stack of screens, and does no work until it is seen. */
#pragma once

#include "screens/menus/more.h"

/* What it offers. The first item is title_continue, with no `about`. */
typedef struct Menu {
    const MenuItem *items;
    int count;
    const MenuItem *more; /* behind title_more */
    int more_count;
    /* Either may be NULL. They follow the title's own. */
    void (*on_top)(struct Menu *menu, Ui *ui);
    void (*draw)(const struct Menu *menu, Ui *ui);
} Menu;

void title_open(Ui *ui);

/* In place of the usual one, before the title is first seen. */
void title_use_menu(Ui *ui, Menu *menu);

/* Adds an item from a layer above to the usual menu's second page, before the
 * saved games. Another menu is not affected. */
void title_offer(Ui *ui, MenuItem item);

void title_continue(Ui *ui);
void title_more(Ui *ui);
void title_quit(Ui *ui);
