#include "sim/sortie/ship.h"

#include "sim/shot.h"
#include "sim/sortie/level.h"

enum { UP = 90 * DEGREE };

void ship_launch(World *world)
{
    Tile start = {world->map->width / 2, world->map->height - 1};
    world->ship = (Ship){.at = tile_centre(start), .bound = start};
}

/* Moves along one axis. With no heading, the ship continues to the next
 * tile's centre. So it stops where it is drawn, and the shortest move is one
 * tile. */
static void slide(int *at, int *bound, int heading, int speed, int tiles)
{
    int from = *at - TILE / 2;
    int goal = heading ? (heading > 0) * (tiles - 1) : *bound;
    int to = from + clamp(goal * TILE - from, -speed, speed);
    if (heading)
        *bound = (to + (heading > 0) * (TILE - 1)) / TILE;
    *at = to + TILE / 2;
}

void ship_move(World *world)
{
    const Map *map = world->map;
    Ship *ship = &world->ship;
    Tile was = tile_of(ship->at);
    int speed = map->arcade.speed;
    slide(&ship->at.x, &ship->bound.x, ship->heading.x, speed, map->width);
    slide(&ship->at.y, &ship->bound.y, ship->heading.y, speed, map->height);
    if (!tile_equal(tile_of(ship->at), was))
        world_emit(world, (Event){EVENT_SHIP, .at = ship->at});
}

void ship_reload(Ship *ship)
{
    ship->safe = MAX(ship->safe - 1, 0);
    for (int i = 0; i < SHIP_GUNS; i++)
        ship->cooldowns[i] = MAX(ship->cooldowns[i] - 1, 0);
}

int ship_volley_size(const World *world, const TowerDef *gun)
{
    const Stats *stats = &gun->stats[0][0];
    int count = stats->gun.shot.count;
    if (sortie_level_number(world) < gun->level)
        return 0;
    if (!stats->grows || stats->most <= count)
        return count;
    return (int)MIN(count + world->tick / stats->grows, stats->most);
}

int ship_ticks_to_grow(const World *world, const TowerDef *gun)
{
    const Stats *stats = &gun->stats[0][0];
    if (!stats->grows || ship_volley_size(world, gun) >= stats->most)
        return 0;
    return stats->grows - (int)(world->tick % stats->grows);
}

/* A pull of the trigger waits for the first gun to be ready, so that no key
 * press is lost. The others fire too if they can. */
void ship_fire(World *world)
{
    Ship *ship = &world->ship;
    if ((!ship->trigger && !ship->auto_fire) ||
        world->shots.count >= SHOTS_MAX)
        return;
    ship->trigger &= ship->cooldowns[0] > 0;
    for (int kind = 0; kind < world->map->towers.count; kind++) {
        const TowerDef *def = &world->map->towers.items[kind];
        const Gun *gun = &def->stats[0][0].gun;
        int count = ship_volley_size(world, def);
        if (ship->cooldowns[kind] > 0 || count == 0)
            continue;
        Shot model = {.owner = SHIP_ID, .kind = kind, .at = ship->at};
        shot_volley(world, model, gun->facing != UNSET ? gun->facing : UP,
                    count, 0);
        ship->cooldowns[kind] = gun->cooldown;
    }
}

bool ship_strike(World *world, Id shot)
{
    Ship *ship = &world->ship;
    if (ship->safe > 0)
        return false;
    world->lives--;
    ship->safe = world->map->arcade.safety;
    world_emit(world, (Event){EVENT_STRUCK, .shot = shot,
                              .lives = world->lives, .at = ship->at});
    return true;
}
