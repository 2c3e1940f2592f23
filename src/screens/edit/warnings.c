#include "screens/edit/warnings.h"

#include "screens/edit/terrain.h"

/* In tiles. */
enum { SHORT_WAY = 8, NEARBY = 3 };

static bool has_site(const Map *map, const TowerDef *def)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (has_bit(def->on, (int)map_terrain(map, (Tile){x, y})))
                return true;
    return false;
}

static Phrase advise_on_towers(const Map *map)
{
    int cheapest = INT_MAX;
    EACH (const TowerDef, def, map->towers)
        if (has_site(map, def))
            cheapest = MIN(cheapest, def->cost);
    if (cheapest == INT_MAX)
        return phrase("No tower has anywhere to stand.");
    if (cheapest > map->balance.gold)
        return phrase("%d gold buys no tower: the cheapest costs %d.",
                      map->balance.gold, cheapest);
    return (Phrase){""};
}

static bool is_asked_for(const Map *map, int route)
{
    EACH (const Wave, wave, map->waves) {
        EACH (const Group, group, wave->groups)
            if (group->route == route + 1)
                return true;
    }
    return false;
}

static Phrase advise_on_ways(const Map *map)
{
    for (int i = 0; i < map->routes.count; i++) {
        const Route *route = &map->routes.items[i];
        if (route->points.items[0].left < SHORT_WAY * TILE)
            return phrase("Road %d is so short that towers will have little "
                          "time.",
                          i + 1);
        if (route->weight == 0 && !is_asked_for(map, i))
            return phrase("Nothing takes road %d: its weight is 0, and no "
                          "group asks for it.",
                          i + 1);
    }
    return (Phrase){""};
}

/* Flyers may have an exit of their own, at an edge. */
static Phrase advise_on_air(const Map *map)
{
    if (map->air.points.count == 0)
        return (Phrase){""};
    Tile end = ARRAY_LAST(map->air.points)->tile;
    bool leaves = !land_is_inner(map, end);
    EACH (const Route, flight, map->flights)
        leaves |= within(tile_centre(end),
                         tile_centre(ARRAY_LAST(flight->points)->tile),
                         NEARBY * TILE);
    return phrase("%s",
                  leaves ? ""
                         : "The flyers' way ends far from any exit or edge.");
}

Phrase advice_on(const Map *map)
{
    Phrase advice = advise_on_towers(map);
    if (!*advice.text)
        advice = advise_on_ways(map);
    return *advice.text ? advice : advise_on_air(map);
}
