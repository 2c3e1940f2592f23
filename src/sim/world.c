#include "sim/world.h"

int world_starting_lives(const World *world)
{
    const Balance *balance = &world->map->balance;
    int64_t lives = amount_scale(balance->lives,
                                 balance->scales[world->difficulty].lives);
    return (int)MIN(MAX(lives, 1), INT_MAX);
}

/* Copies an array's items into the memory that `old` had for them. */
#define COPY_INTO_OLD(array) \
    (to->array = old.array, ARRAY_COPY(to->array, from->array))

void world_copy(World *to, const World *from)
{
    World old = *to;
    *to = *from;
    COPY_INTO_OLD(assaults);
    COPY_INTO_OLD(squads);
    COPY_INTO_OLD(enemies);
    COPY_INTO_OLD(trails);
    COPY_INTO_OLD(towers);
    COPY_INTO_OLD(shots);
    COPY_INTO_OLD(struck);
    COPY_INTO_OLD(events);
    COPY_INTO_OLD(watchers);
    COPY_INTO_OLD(grid.links);
    to->nearby = old.nearby;
    to->contacts = old.contacts;
    to->struck_before = old.struck_before;
}

void world_free(World *world)
{
    ARRAY_FREE(world->assaults);
    ARRAY_FREE(world->squads);
    ARRAY_FREE(world->enemies);
    ARRAY_FREE(world->trails);
    ARRAY_FREE(world->towers);
    ARRAY_FREE(world->shots);
    ARRAY_FREE(world->struck);
    ARRAY_FREE(world->events);
    ARRAY_FREE(world->watchers);
    ARRAY_FREE(world->grid.links);
    ARRAY_FREE(world->nearby);
    ARRAY_FREE(world->contacts);
    ARRAY_FREE(world->struck_before);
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

Tower *world_tower(const World *world, Id id)
{
    return FIND(world->towers, id);
}

Tower *world_tower_at(const World *world, Tile tile)
{
    if (!map_has_tile(world->map, tile) || !world->tower_at[tile.y][tile.x])
        return NULL;
    return &world->towers.items[world->tower_at[tile.y][tile.x] - 1];
}
