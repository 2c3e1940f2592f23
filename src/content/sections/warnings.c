/* Finds what is legal in a map, but surely not what its author meant. */
#include "content/sections.h"
#include "sim/defence/place.h"
#include "sim/tower.h"

/* In tiles. */
enum { SHORT_ROAD = 8, NEARBY = 3 };

/* Line 0 is the file as a whole. */
#define WARN(root, setting, ...) \
    warning(problems_of(root), (setting) ? setting_line(setting) : 0, \
            __VA_ARGS__)

static bool has_site(const Map *map, const TowerDef *def)
{
    for (int wave = 1; wave > 0; wave = land_next_change(map, wave)) {
        Land land = land_at_wave(map, wave, NULL);
        for (int y = 0; y < map->height; y++)
            for (int x = 0; x < map->width; x++)
                if (place_suits_terrain(&land, def, (Tile){x, y}) ||
                    (land_terrain(&land, (Tile){x, y}) == FOREST &&
                     has_bit(def->on, GROUND)))
                    return true;
    }
    return false;
}

static void warn_of_toolbox(const Map *map, Setting *root)
{
    int cheapest = INT_MAX;
    EACH (const TowerDef, def, map->towers) {
        Setting *item = listed_tower(root, def->name);
        if (has_site(map, def))
            cheapest = MIN(cheapest, def->cost);
        else if (item)
            WARN(root, item,
                 "\"%s\" can't be built on any tile; add %s, or leave it out",
                 def->name, has_bit(def->on, WATER) ? "water" : "ground");
    }
    if (cheapest == INT_MAX)
        WARN(root, setting_member(root, "terrain"),
             "no tower can be built on any tile");
    else if (cheapest > map->balance.gold)
        WARN(root, setting_member(root, "gold"),
             "%d gold is not enough for any tower: the cheapest costs %d",
             map->balance.gold, cheapest);
}

static bool falls_short(const Gun *gun)
{
    return gun->cooldown && gun->range > gun->shot.reach + gun->shot.radius;
}

/* Warns only of the first tier whose shots fall short: that is the one to
 * fix. */
static void warn_of_reach(const TowerDef *def, Setting *item)
{
    for (int a = 0; a <= def->tiers[0]; a++) {
        for (int b = 0; b <= tower_top_tier(def, 1, a); b++) {
            const Gun *gun = &def->stats[a][b].gun;
            if (def->stats[a][b].soldiers.count || !falls_short(gun))
                continue;
            const Upgrade *last = b   ? &def->upgrades[1][b - 1]
                                  : a ? &def->upgrades[0][a - 1]
                                      : NULL;
            warning(
                problems_of(item), setting_line(item),
                "\"%s\"%s has a range of %g, and its shots stop at a reach "
                "of %g; raise 'reach' too",
                def->name,
                last ? phrase(" with \"%s\"", last->name).text : "",
                (double)gun->range / TILE, (double)gun->shot.reach / TILE);
            return;
        }
    }
}

void warn_of_guns(const Map *map, Setting *root)
{
    EACH (const TowerDef, def, map->towers) {
        Setting *item = listed_tower(root, def->name);
        if (item && config_setting_is_group(item))
            warn_of_reach(def, item);
    }
}

/* An elite counts as the kind that it was made from. */
static void mark_family(const Map *map, int kind, bool *comes)
{
    while (kind >= 0) {
        const EnemyDef *def = &map->enemies.items[kind];
        comes[def->elite ? def->base : kind] = true;
        kind = enemy_offspring(def) ? def->brood : -1;
    }
}

/* For each kind of enemy, whether it ever comes. The caller frees the
 * array. */
static bool *kinds_that_come(const Map *map)
{
    bool *comes = allocate((size_t)map->enemies.count * sizeof *comes);
    EACH (const Wave, wave, map->waves) {
        EACH (const Group, group, wave->groups)
            mark_family(map, group->enemy, comes);
    }
    for (int i = 0; i < map->versus.send_count; i++)
        mark_family(map, map->versus.sends[i].group.enemy, comes);
    return comes;
}

static bool can_hit_air(const Map *map)
{
    EACH (const TowerDef, def, map->towers) {
        for (int a = 0; a <= def->tiers[0]; a++)
            for (int b = 0; b <= def->tiers[1]; b++)
                if (def->stats[a][b].gun.cooldown &&
                    def->stats[a][b].gun.shot.air)
                    return true;
    }
    return false;
}

static void warn_of_enemies(const Map *map, Setting *root)
{
    bool *comes = kinds_that_come(map);
    const EnemyDef *defs = map->enemies.items;
    for (int kind = 0; kind < map->enemies.count; kind++) {
        if (!comes[kind])
            continue;
        if (defs[kind].flies && !can_hit_air(map))
            WARN(root, setting_member(root, "towers"),
                 "\"%s\" flies, and no tower can hit flyers",
                 defs[kind].name);
        int alike = 0;
        while (alike < kind &&
               !(comes[alike] && defs[alike].glyph == defs[kind].glyph))
            alike++;
        if (alike == kind)
            continue;
        Setting *item = listed_enemy(root, defs[kind].name);
        WARN(root, item ? item : listed_enemy(root, defs[alike].name),
             "\"%s\" and \"%s\" are both shown as %lc; give one of them a "
             "different 'glyph'",
             defs[kind].name, defs[alike].name, (wint_t)defs[kind].glyph);
    }
    free(comes);
}

static bool is_asked_for(const Map *map, int route)
{
    EACH (const Wave, wave, map->waves) {
        EACH (const Group, group, wave->groups)
            if (group->route == route + 1)
                return true;
    }
    for (int i = 0; i < map->versus.send_count; i++)
        if (map->versus.sends[i].group.route == route + 1)
            return true;
    return false;
}

static void warn_of_roads(const Map *map, Setting *root)
{
    for (int i = 0; i < map->routes.count; i++) {
        const Route *route = &map->routes.items[i];
        Setting *item = setting_item(setting_member(root, "routes"), i);
        if (route->points.items[0].left < SHORT_ROAD * TILE)
            WARN(root, item,
                 "road %d is so short that towers will have little time",
                 i + 1);
        if (route->weight == 0 && !is_asked_for(map, i))
            WARN(root, item,
                 "no enemy uses road %d: its weight is 0, and no group asks "
                 "for it",
                 i + 1);
    }
}

/* Flyers may have an exit of their own, at an edge. */
static void warn_of_air(const Map *map, Setting *root)
{
    if (map->air.points.count == 0)
        return;
    Tile end = ARRAY_LAST(map->air.points)->tile;
    bool leaves = !map_is_inner(map, end);
    EACH (const Route, flight, map->flights)
        leaves |= within(tile_centre(end),
                         tile_centre(ARRAY_LAST(flight->points)->tile),
                         NEARBY * TILE);
    if (!leaves)
        WARN(root, setting_member(root, "air"),
             "the flyers' path ends far from any exit or edge");
}

void warn_of_map(const Map *map, Setting *root)
{
    warn_of_guns(map, root);
    warn_of_toolbox(map, root);
    warn_of_enemies(map, root);
    warn_of_roads(map, root);
    warn_of_air(map, root);
}
