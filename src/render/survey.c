#include "render/survey.h"

static bool is_road(const Map *map, int x, int y)
{
    return map_has_tile(map, (Tile){x, y}) && map->road[y][x];
}

/* A diagonal road's tiles meet only at their corners. Paving the near half
 * of the tiles on either side makes it one road to the eye. */
static bool is_paved(const Map *map, Tile tile, int side)
{
    if (!is_road(map, tile.x + side, tile.y))
        return false;
    for (int y = tile.y - 1; y <= tile.y + 1; y += 2)
        if (is_road(map, tile.x, y) && !is_road(map, tile.x + side, y))
            return true;
    return false;
}

/* A hill passes for ground, and forest for rock. */
static int drawn_as(Terrain terrain)
{
    return terrain == HILL ? GROUND : (int)MIN(terrain, ROCK);
}

void survey_start(Survey *survey, const Board *board, const Map *map)
{
    memset(survey->cells, ROCK, sizeof survey->cells);
    int scale = board->scale;
    for (int y = 0; y < board->box.height; y++) {
        for (int half = 0; half < 2 * map->width; half++) {
            Tile tile = {half / 2, y / scale};
            bool paved = is_paved(map, tile, half % 2 ? 1 : -1);
            memset(&survey->cells[y + 1][half * scale + 1],
                   paved ? ROAD : drawn_as(map_terrain(map, tile)),
                   (size_t)scale);
        }
    }
}

int survey_rock_corner(const Survey *survey, int x, int y)
{
    if (survey_at(survey, x, y - 1) == ROCK)
        return 0;
    return (survey_at(survey, x + 1, y) != ROCK) -
           (survey_at(survey, x - 1, y) != ROCK);
}

int survey_kerb_sides(const Survey *survey, int x, int y)
{
#define ROAD_AT(dx, dy) (survey_at(survey, x + (dx), y + (dy)) == ROAD)
    int sides = 0;
    for (int on = -1; on <= 1; on += 2) {
        if (!ROAD_AT(on, 0) && (ROAD_AT(0, -1) || ROAD_AT(on, -1) ||
                                ROAD_AT(0, 1) || ROAD_AT(on, 1)))
            sides |= on > 0 ? TO_EAST : TO_WEST;
        if (!ROAD_AT(0, on) && (ROAD_AT(-1, 0) || ROAD_AT(-1, on) ||
                                ROAD_AT(1, 0) || ROAD_AT(1, on)))
            sides |= on > 0 ? TO_SOUTH : TO_NORTH;
    }
    return sides;
#undef ROAD_AT
}
