#include "sim/world.h"

int world_starting_lives(const World *world)
{
    const Balance *balance = &world->map->balance;
    int64_t lives = amount_scale(balance->lives,
                                 balance->scales[world->difficulty].lives);
    return (int)MIN(MAX(lives, 1), INT_MAX);
}

void world_pay_side(World *world, int side, int64_t gold)
{
    for (int ally = 0; ally < map_allies(world->map); ally++)
        world_pay(world, side + ally, gold);
}

/* Every array that a world owns, but for its room to work in. */
#define ARRAYS(DO) \
    DO(coming_sends); \
    DO(casts); \
    DO(drops); \
    DO(turncoats); \
    DO(cleared); \
    DO(rubble); \
    DO(running_waves); \
    DO(coming_groups); \
    DO(blows); \
    DO(mines); \
    DO(wires); \
    DO(enemies); \
    DO(trails); \
    DO(towers); \
    DO(units); \
    DO(guards); \
    DO(shots); \
    DO(struck); \
    DO(events); \
    DO(revealers); \
    DO(grid.links)
#define WORKING_ARRAYS(DO) \
    DO(nearby); \
    DO(dead); \
    DO(arrived); \
    DO(contacts); \
    DO(overkills); \
    DO(struck_before)

#define KEEP_MEMORY(array) to->array = old.array
#define COPY(array) ARRAY_COPY(to->array, from->array)
#define FREE(array) ARRAY_FREE(world->array)

void world_copy(World *to, const World *from)
{
    World old = *to;
    *to = *from;
    ARRAYS(KEEP_MEMORY);
    WORKING_ARRAYS(KEEP_MEMORY);
    ARRAYS(COPY);
}

void world_free(World *world)
{
    ARRAYS(FREE);
    WORKING_ARRAYS(FREE);
}

/* Binary search among structs that begin with their id. */
static inline void *find(void *items, int count, size_t size, Id id)
{
    char *first = items;
    while (count > 1) {
        char *middle = first + (size_t)(count / 2) * size;
        if (*(Id *)(void *)middle <= id)
            first = middle;
        count -= count / 2;
    }
    return count == 1 && *(Id *)(void *)first == id ? first : NULL;
}

#define FIND(a, id) find((a).items, (a).count, sizeof *(a).items, id)

Enemy *world_enemy(const World *world, Id id)
{
    return FIND(world->enemies, id);
}

Trail *world_trail(const World *world, Id mouse)
{
    return FIND(world->trails, mouse);
}

/* Unless an older tower has gone, the id gives the place in the array. */
Tower *world_tower(const World *world, Id id)
{
    Tower *towers = world->towers.items;
    if (id > 0 && id <= world->towers.count && towers[id - 1].id == id)
        return &towers[id - 1];
    return FIND(world->towers, id);
}

Shot *world_shot(const World *world, Id id)
{
    return FIND(world->shots, id);
}

Unit *world_unit(const World *world, Id id)
{
    return FIND(world->units, id);
}

Unit *world_commander(const World *world, int seat)
{
    for (int i = 0; i < world_commanders(world); i++)
        if (world->units.items[i].seat == seat)
            return &world->units.items[i];
    return NULL;
}

Tower *world_tower_at(const World *world, Tile tile)
{
    if (!map_has_tile(world->map, tile) || !world->tower_at[tile.y][tile.x])
        return NULL;
    return &world->towers.items[world->tower_at[tile.y][tile.x] - 1];
}

void world_refresh_land(World *world)
{
    world->land =
        land_at_wave(world->map, world_land_wave(world), &world->cleared);
    EACH (const Tile, tile, world->rubble)
        world->land.rubble[tile->y][tile->x] = true;
    int next = land_next_change(world->map, world_land_wave(world));
    world->forecast = (Forecast){next, world->land};
    if (next)
        world->forecast.land =
            land_at_wave(world->map, next, &world->cleared);
}
