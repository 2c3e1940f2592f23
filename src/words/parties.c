#include "words/parties.h"

#include "sim/wave.h"

enum { ENDLESS_SHOWN = 10 }; /* waves on each side of the current one */

void parties_add(Parties *parties, const World *world, int wave, bool by_gate)
{
    int first = parties->count;
    bool has_new_board = land_next_change(world->map, wave - 1) == wave;
    Mix room;
    const Wave *coming = wave_at(world, wave, &room);
    EACH (const Group, group, coming->groups) {
        const EnemyDef *def = &world->map->enemies.items[group->enemy];
        int64_t health = MAX(
            amount_scale(def->health, wave_toughness(world, wave, group)), 1);
        int i = first;
        while (i < parties->count &&
               (parties->items[i].kind != group->enemy ||
                (by_gate && parties->items[i].route != group->route)))
            i++;
        if (i == parties->count)
            ARRAY_PUSH(*parties,
                       (Party){wave, group->enemy, group->route, 0, health,
                               health, .is_first = i == first,
                               .has_new_board = has_new_board});
        Party *party = &parties->items[i];
        party->route = party->route == group->route ? group->route : 0;
        party->count += group->count;
        party->least = MIN(party->least, health);
        party->most = MAX(party->most, health);
    }
}

Parties parties_of_game(const World *world)
{
    int own = world->map->waves.count;
    Parties parties = {0};
    for (int wave = 1; wave <= own; wave++)
        parties_add(&parties, world, wave, true);
    int last = MIN(world->wave + ENDLESS_SHOWN, ENDLESS_WAVES_MAX);
    for (int wave = MAX(world->wave - ENDLESS_SHOWN, own) + 1;
         world->endless && wave <= last; wave++)
        parties_add(&parties, world, wave, true);
    return parties;
}

int parties_next(const Parties *parties, const World *world)
{
    int next = 0;
    while (next < parties->count && parties->items[next].wave <= world->wave)
        next++;
    return next;
}

Parties parties_of_army(const World *world)
{
    Parties all = parties_of_game(world), army = {0};
    EACH (const Party, party, all) {
        int i = 0;
        while (i < army.count && army.items[i].kind != party->kind)
            i++;
        if (i == army.count) {
            ARRAY_PUSH(army, *party);
            continue;
        }
        army.items[i].count += party->count;
        army.items[i].least = MIN(army.items[i].least, party->least);
        army.items[i].most = MAX(army.items[i].most, party->most);
    }
    ARRAY_FREE(all);
    return army;
}

Phrase party_health(const Party *party)
{
    return party->least == party->most
               ? phrase("%s", figure(party->most).text)
               : phrase("%s-%s", figure(party->least).text,
                        figure(party->most).text);
}

/* The edge that is nearest to a tile, which may be off the board. */
static const char *side_of(const Map *map, Tile tile)
{
    static const char *const EDGES[] = {"west", "east", "north", "south"};
    const int gaps[] = {tile.x, map->width - 1 - tile.x, tile.y,
                        map->height - 1 - tile.y};
    int nearest = 0;
    for (int side = 1; side < LENGTH(EDGES); side++)
        if (gaps[side] < gaps[nearest])
            nearest = side;
    return EDGES[nearest];
}

static Tile gate_of(const Map *map, int way)
{
    return map_is_open(map) ? map_entry(map, way)
                            : map->routes.items[way].points.items[0].tile;
}

static const char *side_of_way(const Map *map, int way)
{
    return side_of(map, gate_of(map, way));
}

/* The average y of a way's tiles, or without `is_down` the average x. It is
 * doubled, to keep half a tile. */
static int middle_of(const Map *map, int way, bool is_down)
{
    if (map_is_open(map))
        return 2 * (is_down ? map_entry(map, way).y : map_entry(map, way).x);
    Tiles road = map_tiles_crossed(map, &map->routes.items[way]);
    int sum = 0, count = MAX(road.count, 1);
    EACH (const Tile, tile, road)
        sum += is_down ? tile->y : tile->x;
    ARRAY_FREE(road);
    return 2 * sum / count;
}

static Phrase named_gate(const Map *map, int way)
{
    static const char *const PLACES[][3] = {{"left", "middle", "right"},
                                            {"top", "middle", "bottom"}};
    const char *side = side_of_way(map, way);
    bool is_down = strcmp(side, "west") == 0 || strcmp(side, "east") == 0;
    int own = middle_of(map, way, is_down), before = 0, after = 0, level = 0;
    bool is_fork = true; /* every way starts at this gate */
    for (int other = 0; other < map_ways(map); other++) {
        is_fork &= tile_equal(gate_of(map, other), gate_of(map, way));
        if (other == way || side_of_way(map, other) != side)
            continue;
        int middle = middle_of(map, other, is_down);
        before += middle < own;
        after += middle > own;
        level += middle == own;
    }
    if (level > 0 || (before > 0 && after > 0 && before + after > 2))
        return phrase("%s %d", side, way + 1);
    if (before + after == 0)
        return phrase("%s", side);
    int place = before == 0 ? 0 : after > 0 ? 1 : 2;
    return is_fork ? phrase("%s road", PLACES[is_down][place])
                   : phrase("%s %s", side, PLACES[is_down][place]);
}

Phrase party_gate(const Map *map, const Party *party)
{
    if (party_def(map, party)->flies && map->air.points.count > 0)
        return phrase("%s", side_of(map, map->air.points.items[0].tile));
    if (party->route &&
        !map_way_is_closed(map, party->route - 1, party->wave))
        return named_gate(map, party->route - 1);
    const char *side = NULL;
    for (int way = 0; way < map_ways(map); way++) {
        if (map_way_is_closed(map, way, party->wave))
            continue;
        if (side && side != side_of_way(map, way))
            return phrase("any");
        side = side_of_way(map, way);
    }
    return phrase("%s", side ? side : "any");
}
