/* The title menu, with a bot playing beside it. It is at the bottom of every
 * stack of screens, and does no work until it is seen. */
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *label, *about;
    void (*open)(Ui *ui);
    bool starts_game; /* so it needs room for one more save */
} MenuItem;

/* The items of a title menu. The first is title_continue, with no `about`. */
typedef struct Menu {
    const MenuItem *items;
    int count;
    const MenuItem *more; /* the second page, which title_more opens */
    int more_count;
    /* These may be NULL. The first two are called after the title's own. */
    void (*on_top)(struct Menu *menu, Ui *ui);
    void (*draw)(const struct Menu *menu, Ui *ui);
    bool (*may_start_game)(Ui *ui); /* if not, it tells the player why */
} Menu;

void title_open(Ui *ui);

/* Replaces the usual menu. Call it before the title is first seen. */
void title_use_menu(Ui *ui, Menu *menu);

/* Adds an item to the usual menu's second page, before the saved games. The
 * browser has one of its own. */
void title_offer(Ui *ui, MenuItem item);

/* For a MenuItem. */
void title_continue(Ui *ui);
void title_more(Ui *ui);
void title_quit(Ui *ui);
