/* The board of a generated map: its terrain and the paths across it. */
#pragma once

#include "base/random.h"
#include "sim/map.h"

#include <stdio.h>

enum { SKETCH_POINTS_MAX = 80, SKETCH_ROADS = 2 };

typedef struct {
    Tile points[SKETCH_POINTS_MAX];
    int count;
} SketchPath;

typedef struct {
    const char *about;
    char terrain[BOARD_HEIGHT][BOARD_WIDTH]; /* as in a map file */
    SketchPath roads[SKETCH_ROADS];
    int road_count;   /* 0 for an open map */
    Tile entry, exit; /* of an open map; the path may be blocked */
    SketchPath air;
} Sketch;

/* Draws the board of random:SEED and of the daily map. */
void sketch_draw(Sketch *sketch, Random *random);

typedef enum {
    LAYOUT_ROAD,
    LAYOUT_FORK,
    LAYOUT_SIDE_ROAD, /* a second road joins the first, past its start */
    LAYOUT_BOTH_WAYS, /* the second road is the first, from its other end */
    LAYOUT_FIELD,     /* an open map */
} SketchLayout;

enum { SKETCH_NODES_LEAST = 8, SKETCH_NODES_MOST = 22 };

/* Draws a board for Siege, with no `about`. A road has about four tiles for
 * each of `nodes`. */
void sketch_draw_as(Sketch *sketch, Random *random, SketchLayout layout,
                    int nodes);

/* Paints a small round area. `size` is the largest square of its radius. */
void sketch_blob(Sketch *sketch, Random *random, Tile centre, int size,
                 char mark);

/* Writes the terrain and the paths as the keys of a map file. */
void sketch_write(const Sketch *sketch, FILE *out);
