#include "render/land_plan.h"

static void add_gate(LandPlan *plan, Tile tile, Tile heading)
{
    int sector = angle_sector(angle_of((Vec){heading.x, heading.y}), 4);
    plan->ends[tile.y][tile.x] = (unsigned char)(GATE + sector);
}

static void find_ends(LandPlan *plan, const Map *map, const Land *land)
{
    for (int i = 0; i < land->entries.count; i++)
        add_gate(plan, land->entries.at[i],
                 gate_inward(land->entries.at[i], land->width));
    for (int i = 0; i < land->exits.count; i++)
        plan->ends[land->exits.at[i].y][land->exits.at[i].x] = KEEP;
    /* A flight joins the first and last tiles of a route on the board. */
    for (int i = 0; i < MIN(map->routes.count, map->flights.count); i++) {
        const Waypoint *points = map->routes.items[i].points.items;
        const Waypoint *ends = map->flights.items[i].points.items;
        if (land->closed[i])
            continue;
        add_gate(plan, ends[0].tile,
                 tile_sub(points[1].tile, points[0].tile));
        plan->ends[ends[1].tile.y][ends[1].tile.x] = KEEP;
    }
}

void land_plan_make(LandPlan *plan, const Map *map, const Land *land,
                    const Region *way)
{
    plan->width = map->width;
    plan->height = map->height;
    plan->way = *way;
    memcpy(plan->tiles, land->tiles, sizeof plan->tiles);
    memcpy(plan->drawn, map->terrain, sizeof plan->drawn);
    memcpy(plan->rubble, land->rubble, sizeof plan->rubble);
    memset(plan->ends, NO_END, sizeof plan->ends);
    find_ends(plan, map, land);
}

static bool is_between_waters(const LandPlan *plan, Tile tile, Tile step)
{
    return plan_terrain(plan, tile_add(tile, step)) == WATER &&
           plan_terrain(plan, tile_sub(tile, step)) == WATER;
}

Terrain plan_under_road(const LandPlan *plan, Tile tile)
{
    tile = plan_nearest(plan, tile);
    if (plan->tiles[tile.y][tile.x] != ROAD)
        return (Terrain)plan->tiles[tile.y][tile.x];
    return plan->drawn[tile.y][tile.x] == WATER ||
                   is_between_waters(plan, tile, (Tile){1, 0}) ||
                   is_between_waters(plan, tile, (Tile){0, 1})
               ? WATER
               : GROUND;
}
