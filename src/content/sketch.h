/* The board of a generated map: its terrain and the ways across it. */
#pragma once

#include "base/random.h"
#include "sim/map.h"

#include <stdio.h>

enum { WAY_POINTS_MAX = 80, SKETCH_ROADS = 2 };

typedef struct {
    Tile points[WAY_POINTS_MAX];
    int count;
} Way;

typedef struct {
    const char *about;
    char terrain[BOARD_HEIGHT][BOARD_WIDTH]; /* as in a map file */
    Way roads[SKETCH_ROADS];
    int road_count;   /* 0 for an open map */
    Tile entry, exit; /* of an open map, which may have no way between */
    Way air;
} Sketch;

/* As random:SEED has always drawn it. */
void sketch_draw(Sketch *sketch, Random *random);

typedef enum {
    LAYOUT_ROAD,
    LAYOUT_FORK,
    LAYOUT_SIDE_ROAD, /* a second road joins the first, past its start */
    LAYOUT_BOTH_WAYS, /* the second road is the first, from its other end */
    LAYOUT_FIELD,     /* an open map */
} SketchLayout;

enum { SKETCH_NODES_LEAST = 8, SKETCH_NODES_MOST = 22 };

/* A road has about four tiles for each of `nodes`. It gets no `about`. */
void sketch_draw_as(Sketch *sketch, Random *random, SketchLayout layout,
                    int nodes);

/* A patch of terrain. `size` is the most that its radius squared can be. */
void sketch_blot(Sketch *sketch, Random *random, Tile centre, int size,
                 char mark);

/* As a map file's terrain and ways. */
void sketch_write(const Sketch *sketch, FILE *out);
