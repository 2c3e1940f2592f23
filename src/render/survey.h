/* The board as a picture needs it: what each tile is, what lies under the
 * roads, and where the ways begin and end. Two surveys that are equal byte
 * for byte give the same picture. */
#pragma once

#include "sim/region.h"

/* Or else a gate, as GATE plus the quarter that it opens toward. */
enum { NO_END, KEEP, GATE };

typedef struct {
    int width, height;
    unsigned char tiles[BOARD_HEIGHT][BOARD_WIDTH]; /* as in Land */
    unsigned char drawn[BOARD_HEIGHT][BOARD_WIDTH]; /* as in the Map */
    unsigned char ends[BOARD_HEIGHT][BOARD_WIDTH];
    bool rubble[BOARD_HEIGHT][BOARD_WIDTH];
    Region way;
} Survey;

void survey_start(Survey *survey, const Map *map, const Land *land,
                  const Region *way);

/* Beyond its edges, the board goes on as it is there. */
static inline Tile survey_nearest(const Survey *survey, Tile tile)
{
    return (Tile){clamp(tile.x, 0, survey->width - 1),
                  clamp(tile.y, 0, survey->height - 1)};
}

static inline Terrain survey_terrain(const Survey *survey, Tile tile)
{
    tile = survey_nearest(survey, tile);
    return (Terrain)survey->tiles[tile.y][tile.x];
}

static inline bool survey_is_way(const Survey *survey, Tile tile)
{
    return (unsigned)tile.x < (unsigned)survey->width &&
           (unsigned)tile.y < (unsigned)survey->height &&
           (survey->way.has[tile.y][tile.x] ||
            survey->tiles[tile.y][tile.x] == ROAD);
}

/* The same, but a road gives what it lies on: water or ground. */
Terrain survey_bed(const Survey *survey, Tile tile);

/* Whether the map began with any forest. */
bool survey_is_wooded(const Survey *survey);
