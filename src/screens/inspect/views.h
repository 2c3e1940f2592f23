/* Views into a running world. Each marks the board and fills a panel with
 * live numbers. The inspector's pages are these, and lessons use them too. */
#pragma once

#include "render/overlays.h"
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

/* Marks a board that has the world drawn on it, and fills the panel. */
typedef void DrawView(Views *views, const Board *board, Pen *panel);

DrawView inspect_tower, inspect_ship, inspect_shot, inspect_enemy,
    inspect_grid, inspect_mouse, inspect_unit;

typedef struct {
    const char *name;
    DrawView *draw;
    const char *caption; /* one line on how to read it */
} ViewInfo;

extern const ViewInfo VIEW_INFO[VIEWS];

/* Only an open map has distances and mice, and only Sortie a ship. */
bool view_suits(View view, const Map *map);

void views_turn(Views *views, View view);
void views_free(Views *views);
