#include "render/survey.h"

static void add_gate(Survey *survey, Tile tile, Tile heading)
{
    int sector = angle_sector(angle_of((Vec){heading.x, heading.y}), 4);
    survey->ends[tile.y][tile.x] = (unsigned char)(GATE + sector);
}

static void find_ends(Survey *survey, const Map *map, const Land *land)
{
    for (int i = 0; i < land->entries.count; i++)
        add_gate(survey, land->entries.at[i],
                 gate_inward(land->entries.at[i], land->width));
    for (int i = 0; i < land->exits.count; i++)
        survey->ends[land->exits.at[i].y][land->exits.at[i].x] = KEEP;
    /* A flight joins the first and last tiles of a route on the board. */
    for (int i = 0; i < MIN(map->routes.count, map->flights.count); i++) {
        const Waypoint *points = map->routes.items[i].points.items;
        const Waypoint *ends = map->flights.items[i].points.items;
        if (land->closed[i])
            continue;
        add_gate(survey, ends[0].tile,
                 tile_sub(points[1].tile, points[0].tile));
        survey->ends[ends[1].tile.y][ends[1].tile.x] = KEEP;
    }
}

void survey_start(Survey *survey, const Map *map, const Land *land,
                  const Region *way)
{
    survey->width = map->width;
    survey->height = map->height;
    survey->way = *way;
    memcpy(survey->tiles, land->tiles, sizeof survey->tiles);
    memcpy(survey->drawn, map->terrain, sizeof survey->drawn);
    memcpy(survey->rubble, land->rubble, sizeof survey->rubble);
    memset(survey->ends, NO_END, sizeof survey->ends);
    find_ends(survey, map, land);
}

static bool is_between_waters(const Survey *survey, Tile tile, Tile step)
{
    return survey_terrain(survey, tile_add(tile, step)) == WATER &&
           survey_terrain(survey, tile_sub(tile, step)) == WATER;
}

Terrain survey_bed(const Survey *survey, Tile tile)
{
    tile = survey_nearest(survey, tile);
    if (survey->tiles[tile.y][tile.x] != ROAD)
        return (Terrain)survey->tiles[tile.y][tile.x];
    return survey->drawn[tile.y][tile.x] == WATER ||
                   is_between_waters(survey, tile, (Tile){1, 0}) ||
                   is_between_waters(survey, tile, (Tile){0, 1})
               ? WATER
               : GROUND;
}

bool survey_is_wooded(const Survey *survey)
{
    return memchr(survey->drawn, FOREST, sizeof survey->drawn) != NULL;
}
