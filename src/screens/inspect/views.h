/* Views into a running world. Each marks the board and fills a panel with
 * live numbers. The inspector's pages are these, and lessons use them too. */
#pragma once

#include "render/changes.h"
#include "screens/inspect/phases.h"
#include "ui/ui.h"

typedef enum {
    VIEW_TICK,
    VIEW_TOWER,
    VIEW_SHIP,
    VIEW_SHOT,
    VIEW_ENEMY,
    VIEW_GRID,
    VIEW_MAZE,
    VIEW_MOUSE,
    VIEW_POWERS,
    VIEW_UNIT,
    VIEW_LOOP,
    VIEW_FRAME,
    VIEWS
} View;

/* The owner sets the first three before each frame. */
typedef struct {
    Ui *ui;
    const World *world;
    Tile cursor;
    View view;
    /* A view describes the thing nearest the cursor, and stays with that one
     * until it is gone or the cursor moves. */
    Id subject;
    Tile chosen_at;
    Phases phases; /* for the tick view: the owner keeps it up to date */
    Changes changes;
} Views;

const char *view_name(View view);

/* One line on how to read it. */
const char *view_caption(View view);

/* Only an open map has distances and mice, and only Sortie a ship. */
bool view_suits(View view, const Map *map);

void views_turn(Views *views, View view);

/* Call these in this order, on a board that has the world drawn on it. */
void views_mark(Views *views, const Board *board);
void views_write(Views *views, Pen *pen);

void views_free(Views *views);
