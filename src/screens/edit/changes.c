#include "screens/edit/changes.h"

#include "content/keys.h"

static bool is_empty(const BoardChange *change)
{
    for (int way = 0; way < WAYS_MAX; way++)
        if (change->ways[way] != WAY_STAYS)
            return false;
    return change->tiles.count == 0;
}

static void drop_empty(Map *map)
{
    for (int i = map->changes.count - 1; i >= 0; i--) {
        if (is_empty(&map->changes.items[i])) {
            ARRAY_FREE(map->changes.items[i].tiles);
            ARRAY_REMOVE(map->changes, i);
        }
    }
}

/* Finds or adds the wave's change that makes tiles into `terrain`. With
 * TERRAINS, any change of that wave will do. */
static BoardChange *change_for(Map *map, int wave, Terrain terrain)
{
    int index = 0;
    EACH (BoardChange, change, map->changes) {
        if (change->wave == wave &&
            (terrain == TERRAINS || change->becomes == (int)terrain))
            return change;
        index += change->wave <= wave;
    }
    BoardChange change = {0};
    fields_reset(CHANGE_KEYS, &change);
    change.wave = wave;
    if (terrain != TERRAINS)
        change.becomes = (int)terrain;
    ARRAY_INSERT(map->changes, index, change);
    return &map->changes.items[index];
}

static void forget_tiles(Map *map, int wave, const Region *region)
{
    EACH (BoardChange, change, map->changes)
        if (change->wave == wave)
            ARRAY_KEEP(Tile, tile, change->tiles,
                       !region->has[tile->y][tile->x]);
}

/* Painting a tile with its earlier terrain removes its change. */
void changes_paint(Map *map, int wave, const Region *region, Terrain terrain)
{
    forget_tiles(map, wave, region);
    Land before = land_at_wave(map, wave, NULL);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            Terrain was = land_terrain(&before, (Tile){x, y});
            if (!region->has[y][x])
                continue;
            if (wave == 1) {
                map->terrain[y][x] = (unsigned char)terrain;
            } else if (was != terrain && was != ROAD) {
                BoardChange *change = change_for(map, wave, terrain);
                ARRAY_PUSH(change->tiles, (Tile){x, y});
            }
        }
    }
    drop_empty(map);
}

void changes_toggle_way(Map *map, int wave, int way, WayChange how)
{
    bool did = false;
    EACH (BoardChange, change, map->changes) {
        if (change->wave == wave) {
            did |= change->ways[way] == how;
            change->ways[way] = WAY_STAYS;
        }
    }
    if (!did)
        change_for(map, wave, TERRAINS)->ways[way] = (unsigned char)how;
    drop_empty(map);
}

void changes_forget_way(Map *map, int way)
{
    EACH (Wave, wave, map->waves) {
        EACH (Group, group, wave->groups) {
            if (group->route == way + 1)
                group->route = 0;
            group->route -= group->route > way + 1;
        }
    }
    EACH (BoardChange, change, map->changes) {
        memmove(change->ways + way, change->ways + way + 1,
                (size_t)(WAYS_MAX - way - 1));
        change->ways[WAYS_MAX - 1] = WAY_STAYS;
    }
    drop_empty(map);
}
