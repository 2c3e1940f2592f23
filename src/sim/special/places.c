#include "sim/special/places.h"

#include "sim/combos.h"
#include "sim/enemy.h"

/* Whether a tower is near a tile, and not on it. Walls don't count. */
static bool is_near(const World *world, const Tower *tower, Tile tile,
                    int distance)
{
    return !tower->def->wall && !tile_equal(tower->tile, tile) &&
           map_reaches(world->map, tile_centre(tile),
                       tile_centre(tower->tile), distance);
}

bool special_is_lone(const World *world, const Stats *stats, Tile tile)
{
    if (!stats->special.lone || !has_gun(stats) || stats->gun.facing != UNSET)
        return false;
    EACH (const Tower, other, world->towers)
        if (is_near(world, other, tile, stats->special.lone))
            return false;
    return true;
}

const Tower *special_partner(const World *world, int kind, Tile tile)
{
    const Tower *partner = NULL;
    EACH (const Tower, other, world->towers) {
        if (!is_near(world, other, tile, NEIGHBOUR_RANGE))
            continue;
        if (partner || other->kind == kind || !has_gun(other->stats))
            return NULL;
        partner = other;
    }
    EACH (const Tower, third, world->towers)
        if (partner && !tile_equal(third->tile, tile) &&
            is_near(world, third, partner->tile, NEIGHBOUR_RANGE))
            return NULL;
    return partner;
}

static bool is_between(int value, int a, int b)
{
    return MIN(a, b) <= value && value <= MAX(a, b);
}

static bool wire_covers(Tripwire wire, Tile tile)
{
    if (!is_between(tile.x, wire.from.x, wire.to.x) ||
        !is_between(tile.y, wire.from.y, wire.to.y))
        return false;
    for (Leg leg = leg_between(wire.from, wire.to); wire_follow(&leg);)
        if (tile_equal(leg.tile, tile))
            return true;
    return false;
}

bool special_can_wire(const World *world, const Stats *stats, Tile tile,
                      const Tower *other)
{
    int longest = MIN(stats->special.wire, other->stats->special.wire);
    if (!has_gun(stats) || !has_gun(other->stats) ||
        !is_near(world, other, tile, longest))
        return false;
    for (Leg leg = leg_between(tile, other->tile); wire_follow(&leg);)
        if (is_walkway(world, leg.tile))
            return true;
    return false;
}

/* Of two that cost the same, the older counts as the stronger. */
static bool is_stronger(const Tower *a, const Tower *b)
{
    return a->spent != b->spent ? a->spent > b->spent : a->id < b->id;
}

const Tower *special_wire_at(const World *world, Tile tile)
{
    const Tower *best = NULL;
    EACH (const Tripwire, wire, world->wires) {
        if (!wire_covers(*wire, tile))
            continue;
        const Tower *tower = world_tower_at(world, wire->from);
        if (!tower->stunned && (!best || is_stronger(tower, best)))
            best = tower;
    }
    return best;
}

const Mine *special_mine_at(const World *world, Tile tile)
{
    EACH (const Mine, mine, world->mines)
        if (tile_equal(mine->tile, tile))
            return mine;
    return NULL;
}

static bool is_special(const Stats *stats)
{
    return memcmp(&stats->special, &(Special){0}, sizeof(Special)) != 0;
}

/* A sold tower's shots fly on, so it is not enough to look at those built. */
static bool has_specials(const Map *map)
{
    EACH (const TowerDef, def, map->towers)
        for (int a = 0; a <= def->tiers[0]; a++)
            for (int b = 0; b <= def->tiers[1]; b++)
                if (is_special(&def->stats[a][b]))
                    return true;
    return false;
}

static void string_wires(World *world, const Tower *tower)
{
    EACH (const Tower, other, world->towers)
        if (is_stronger(tower, other) &&
            special_can_wire(world, tower->stats, tower->tile, other))
            ARRAY_PUSH(world->wires, (Tripwire){tower->tile, other->tile});
}

static bool has_its_tower(const World *world, const Mine *mine)
{
    const Tower *tower = world_tower(world, mine->tower);
    return tower && has_gun(tower->stats);
}

void special_refresh(World *world)
{
    world->has_specials = has_specials(world->map);
    world->wires.count = 0;
    ARRAY_KEEP(Mine, mine, world->mines, has_its_tower(world, mine));
    EACH (Tower, tower, world->towers) {
        tower->is_lone = special_is_lone(world, tower->stats, tower->tile);
        if (tower->is_lone)
            tower->range = MAX(tower->range, LONE_RANGE);
        if (tower->stats->special.wire)
            string_wires(world, tower);
    }
}
