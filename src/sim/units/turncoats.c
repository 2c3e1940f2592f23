#include "sim/units/turncoats.h"

#include "sim/damage.h"
#include "sim/target.h"
#include "sim/units/way.h"

enum { STRIKES_EVERY = TICKS_PER_SECOND / 3 };

/* Where walkers come from. A map may have more routes than Gates has room
 * for, so only the starts that are nearest to `here` are kept. */
static Gates gates_near(const World *world, Maze *way, Tile here)
{
    const Map *map = world->map;
    if (map_is_open(map))
        return world->land.entries;
    maze_solve(way, &(Gates){1, {here}});
    Gates gates = {0};
    int least = INT_MAX;
    for (int i = 0; i < map->routes.count; i++) {
        Tile first, last;
        if (world->land.closed[i] ||
            !map_route_ends(map, &map->routes.items[i], &first, &last))
            continue;
        int steps = maze_steps(way, first);
        if (steps >= 0 && steps < least) {
            least = steps;
            gates.count = 0;
        }
        if (steps == least && gates.count < GATES_MAX)
            gates.at[gates.count++] = first;
    }
    return gates;
}

/* It keeps to the tiles that walkers use. At a gate, it stays where it is. */
static Tile next_tile(const World *world, Tile here)
{
    Maze way;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            way.steps[y][x] =
                is_walkway(world, (Tile){x, y}) ? MAZE_CUT_OFF : MAZE_WALL;
    Gates gates = gates_near(world, &way, here);
    maze_solve(&way, &gates);
    return maze_next(&way, here, (Tile){-1, 0});
}

static void turn(World *world, const Unit *commander, const Enemy *dead)
{
    Tile tile = dead->leg.tile;
    if (dead->def->flies || !map_has_tile(world->map, tile))
        return;
    int64_t health =
        MAX(amount_scale(dead->full_health, commander->commander->turns), 1);
    ARRAY_PUSH(world->turncoats,
               (Turncoat){dead->kind, commander->seat, tile,
                          next_tile(world, tile), .health = health});
    world_emit(world, (Event){EVENT_TURN, .enemy = dead->id,
                              .kind = dead->kind, .seat = commander->seat,
                              .at = tile_centre(tile), .left = health});
}

void turncoats_raise(World *world, const Unit *commander)
{
    for (int i = 0; i < world->events.count; i++) {
        const Event *hit = &world->events.items[i];
        if (hit->type == EVENT_HIT && hit->unit == commander->id &&
            hit->left == 0)
            turn(world, commander, world_enemy(world, hit->enemy));
    }
}

static void walk(const World *world, Turncoat *turncoat)
{
    turncoat->along += world->map->enemies.items[turncoat->kind].speed;
    for (; turncoat->along >= TILE; turncoat->along -= TILE) {
        turncoat->tile = turncoat->next;
        turncoat->next = next_tile(world, turncoat->tile);
    }
}

/* A blow takes at most half of its health, so a fight can be seen. */
static void strike(World *world, Turncoat *turncoat)
{
    Search search = {
        .from = way_position(turncoat->tile, turncoat->next, turncoat->along),
        .range = TILE,
        .sees = true};
    Enemy *foe = target_pick(world, &search);
    if (!foe)
        return;
    ShotDef blow =
        damage_only(MIN((turncoat->health + 1) / 2, foe->health), ENERGY);
    turncoat->health -= blow.damage;
    Shot shot = {.kind = BY_COMMANDER, .at = search.from, .def = &blow};
    damage_splash(world, foe, &shot, 0);
}

void turncoats_run(World *world)
{
    EACH (Turncoat, turncoat, world->turncoats) {
        walk(world, turncoat);
        if (world->tick % STRIKES_EVERY == 0)
            strike(world, turncoat);
    }
    ARRAY_KEEP(Turncoat, turncoat, world->turncoats, turncoat->health > 0);
}
