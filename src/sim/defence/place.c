#include "sim/defence/place.h"

#include "sim/defence/sale.h"
#include "sim/mouse.h"
#include "sim/tower.h"

/* A hill is ground, and any ground of an open map may become the road. */
bool place_suits_terrain(const Land *land, const TowerDef *def, Tile tile)
{
    Terrain terrain = land_terrain(land, tile);
    if (terrain == HILL)
        terrain = GROUND;
    return has_bit(def->on, (int)terrain) ||
           (terrain == ROAD && def->road_health) ||
           (land_is_open(land) && terrain == GROUND &&
            has_bit(def->on, ROAD));
}

/* Here and below, `moving` is a tower that counts as gone, or NULL. */
static bool is_crowded(const World *world, const TowerDef *def, Tile tile,
                       const Tower *moving)
{
    EACH (const Tower, other, world->towers) {
        Tile gap = tile_sub(other->tile, tile);
        if (other != moving &&
            MAX(abs(gap.x), abs(gap.y)) <=
                MAX(def->clearance, other->def->clearance) &&
            map_side_of(world->map, other->tile) ==
                map_side_of(world->map, tile))
            return true;
    }
    return false;
}

void place_preview(const World *world, Tile tile, Maze *maze)
{
    *maze = world->maze;
    maze_add_wall(maze, tile);
    maze_solve(maze, &world->land.exits);
}

static bool seals_now(const World *world, Tile tile, const Tower *moving)
{
    Maze maze = world->maze;
    if (moving && !sale_leaves_rubble(world, moving))
        maze_reset_tile(&maze, &world->land, moving->tile);
    maze_add_wall(&maze, tile);
    maze_solve(&maze, &world->land.exits);
    EACH (const Enemy, enemy, world->enemies)
        if (!enemy->def->flies && maze_steps(&maze, enemy->leg.tile) < 0)
            return true;
    return !maze_joins_gates(&maze, &world->land);
}

bool place_seals_now(const World *world, Tile tile)
{
    return seals_now(world, tile, NULL);
}

static int seals_at(const World *world, const TowerDef *def, Tile tile,
                    const Tower *moving)
{
    /* The towers that have lost their ground on an earlier board. */
    bool gone[BOARD_HEIGHT][BOARD_WIDTH] = {{false}};
    int wave = world_land_wave(world);
    while ((wave = land_next_change(world->map, wave))) {
        Land land = land_at_wave(world->map, wave, &world->cleared);
        if (!place_suits_terrain(&land, def, tile))
            return 0;
        Maze maze;
        maze_start(&maze, &land);
        maze_add_wall(&maze, tile);
        EACH (const Tower, tower, world->towers) {
            Tile at = tower->tile;
            gone[at.y][at.x] |= !place_suits_terrain(&land, tower->def, at);
            if (tower != moving && !gone[at.y][at.x] &&
                tower_blocks(tower->def))
                maze_add_wall(&maze, at);
        }
        maze_solve(&maze, &land.exits);
        if (!maze_joins_gates(&maze, &land))
            break;
    }
    return wave;
}

int place_seals_at(const World *world, const TowerDef *def, Tile tile)
{
    return seals_at(world, def, tile, NULL);
}

static Refusal check_maze(const World *world, const TowerDef *def, Tile tile,
                          const Tower *moving)
{
    EACH (const Enemy, enemy, world->enemies)
        if (tile_equal(enemy->leg.tile, tile))
            return REFUSED_ENEMY;
    if (!tower_blocks(def))
        return ACCEPTED;
    return seals_now(world, tile, moving) ||
                   seals_at(world, def, tile, moving)
               ? REFUSED_SEAL
               : ACCEPTED;
}

static Refusal check(const World *world, const TowerDef *def, Tile tile,
                     const Tower *moving)
{
    const Map *map = world->map;
    if (!map_has_tile(map, tile))
        return REFUSED_BOUNDS;
    if (!place_suits_terrain(&world->land, def, tile))
        return REFUSED_TERRAIN;
    if (world_tower_at(world, tile))
        return REFUSED_OCCUPIED;
    if (is_crowded(world, def, tile, moving))
        return REFUSED_CLEARANCE;
    return map_is_open(map) ? check_maze(world, def, tile, moving) : ACCEPTED;
}

Refusal place_check(const World *world, int kind, Tile tile)
{
    return check(world, &world->map->towers.items[kind], tile, NULL);
}

Refusal place_check_move(const World *world, const Tower *tower, Tile tile)
{
    return check(world, tower->def, tile, tower);
}

bool place_divert_enemies(World *world, const Tower *tower)
{
    if (!map_is_open(world->map) || !tower_blocks(tower->def))
        return false;
    bool any = false;
    EACH (Enemy, enemy, world->enemies) {
        if (enemy->def->flies)
            continue;
        bool turns = tile_equal(enemy->leg.to, tower->tile);
        if (turns)
            leg_turn_round(&enemy->leg);
        Trail *trail = world_trail(world, enemy->id);
        bool cuts =
            trail && mouse_path_has(trail, enemy->leg.tile, tower->tile);
        if (cuts)
            mouse_forget(trail, &enemy->leg);
        else if (trail && turns) /* it never got there */
            trail->marks[tower->tile.y][tower->tile.x] = MARK_UNVISITED;
        any |= turns || cuts;
    }
    return any;
}
