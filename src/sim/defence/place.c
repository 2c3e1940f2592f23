#include "sim/defence/place.h"

#include "sim/mouse.h"
#include "sim/tower.h"

/* Any ground of an open map may become the road. */
bool place_suits_terrain(const Map *map, const TowerDef *def, Tile tile)
{
    Terrain terrain = map_terrain(map, tile);
    return has_bit(def->on, (int)terrain) ||
           (map_is_open(map) && terrain == GROUND && has_bit(def->on, ROAD));
}

static bool is_crowded(const World *world, const TowerDef *def, Tile tile)
{
    EACH (const Tower, other, world->towers) {
        Tile gap = tile_sub(other->tile, tile);
        if (MAX(abs(gap.x), abs(gap.y)) <=
            MAX(def->clearance, other->def->clearance))
            return true;
    }
    return false;
}

void place_preview(const World *world, Tile tile, Maze *maze)
{
    *maze = world->maze;
    maze_add_wall(maze, tile);
    maze_solve(maze, world->map->exit);
}

static Refusal check_maze(const World *world, const TowerDef *def, Tile tile)
{
    EACH (const Enemy, enemy, world->enemies)
        if (tile_equal(enemy->leg.tile, tile))
            return REFUSED_ENEMY;
    if (!tower_blocks(def))
        return ACCEPTED;
    Maze maze;
    place_preview(world, tile, &maze);
    if (maze_steps(&maze, world->map->entry) < 0)
        return REFUSED_SEAL;
    EACH (const Enemy, enemy, world->enemies)
        if (!enemy->def->flies && maze_steps(&maze, enemy->leg.tile) < 0)
            return REFUSED_SEAL;
    return ACCEPTED;
}

Refusal place_check(const World *world, int kind, Tile tile)
{
    const Map *map = world->map;
    const TowerDef *def = &map->towers.items[kind];
    if (!map_has_tile(map, tile))
        return REFUSED_BOUNDS;
    if (!place_suits_terrain(map, def, tile))
        return REFUSED_TERRAIN;
    if (world_tower_at(world, tile))
        return REFUSED_OCCUPIED;
    if (is_crowded(world, def, tile))
        return REFUSED_CLEARANCE;
    return map_is_open(map) ? check_maze(world, def, tile) : ACCEPTED;
}

void place_divert_enemies(World *world, const Tower *tower)
{
    if (!map_is_open(world->map) || !tower_blocks(tower->def))
        return;
    EACH (Enemy, enemy, world->enemies) {
        if (enemy->def->flies)
            continue;
        bool turns = tile_equal(enemy->leg.to, tower->tile);
        if (turns)
            leg_turn_round(&enemy->leg);
        Trail *trail = world_trail(world, enemy->id);
        if (trail && mouse_path_has(trail, enemy->leg.tile, tower->tile))
            mouse_forget(trail, &enemy->leg);
        else if (trail && turns) /* it never got there */
            trail->marks[tower->tile.y][tower->tile.x] = MARK_UNVISITED;
    }
}
