#include "sim/tower.h"

#include "sim/combos.h"
#include "sim/grid.h"
#include "sim/special/places.h"

/* What a tower, a power or a commander does for the towers round it. */
typedef struct {
    Tile centre;
    int radius;
    int boost, extend, shields;
    const Tower
        *from; /* the helper, which gets only its own shield; or NULL */
    int lends;
} Help;

static int own_range(const World *world, const Tower *tower)
{
    return tower->stats->gun.range +
           land_hill_range(&world->land, tower->tile);
}

/* Help doesn't add up: a tower gets the best of each kind. */
static void help_neighbours(World *world, Help help)
{
    if (help.boost <= WHOLE && !help.extend && !help.shields && !help.lends)
        return;
    EACH (Tower, tower, world->towers) {
        const Gun *gun = &tower->stats->gun;
        if (!map_reaches(world->map, tile_centre(help.centre),
                         tile_centre(tower->tile), help.radius))
            continue;
        tower->shielded = tower->shielded || help.shields;
        if (tower == help.from || !gun->cooldown || !tower_blocks(tower->def))
            continue;
        tower->bonus = MAX(tower->bonus, help.lends);
        tower->boost = MAX(tower->boost, help.boost);
        tower->range =
            MAX(tower->range, own_range(world, tower) + help.extend);
    }
}

static void give_all_help(World *world)
{
    EACH (const Tower, tower, world->towers) {
        const Stats *its = tower->stats;
        help_neighbours(world, (Help){tower->tile, own_range(world, tower),
                                      its->boost, its->extend, its->shields,
                                      tower, its->lends});
    }
    EACH (const PowerCast, cast, world->casts) {
        const PowerDef *its = cast_def(world, cast);
        if (cast->due == 0)
            help_neighbours(world,
                            (Help){cast->tile, its->radius, its->boost,
                                   its->extend, its->shields, NULL, 0});
    }
    EACH (const Unit, unit, world->units) {
        const CommanderDef *its = unit->commander;
        if (unit->is_standing && unit_is_commander(unit))
            help_neighbours(world,
                            (Help){unit->tile, its->aura, its->boost,
                                   its->extend, its->shields, NULL, 0});
    }
}

/* A reload takes a tick at least. */
static void work_out_reload(const Map *map, Tower *tower)
{
    const Gun *gun = &tower->stats->gun;
    tower->has_gun = gun->cooldown && !tower->stats->soldiers.count;
    tower->reload = tower->reload_rest = 0;
    if (!gun->cooldown)
        return;
    int exact = (int)MAX(gun_reload(gun) * WHOLE / tower->boost, WHOLE);
    tower->reload = (exact + WHOLE / 2) / WHOLE;
    if (map->balance.exact_damage)
        tower->reload_rest = exact - tower->reload * WHOLE;
}

static void refresh_maze(World *world)
{
    maze_start(&world->maze, &world->land);
    EACH (const Tower, tower, world->towers)
        if (tower_blocks(tower->def))
            maze_add_wall(&world->maze, tower->tile);
    maze_solve(&world->maze, &world->land.exits);
}

void towers_refresh(World *world)
{
    memset(world->tower_at, 0, sizeof world->tower_at);
    memset(world->built, 0, sizeof world->built);
    world->revealers.count = 0;
    world->must_muster = world->towers_changed = true;
    world->has_roadblocks = false;
    for (int i = 0; i < world->towers.count; i++) {
        Tower *tower = &world->towers.items[i];
        world->tower_at[tower->tile.y][tower->tile.x] = (short)(i + 1);
        world->built[tower->tile.y] |= UINT32_C(1) << tower->tile.x;
        tower->def = &world->map->towers.items[tower->kind];
        tower->stats = &tower->def->stats[tower->tiers[0]][tower->tiers[1]];
        tower->centre = tile_centre(tower->tile);
        tower->range = own_range(world, tower);
        tower->hits_air = tower->stats->gun.shot.air;
        tower->sees = tower->stats->sees;
        tower->boost = WHOLE;
        tower->shielded = false;
        tower->bonus = 0;
        world->has_roadblocks |= tower_is_roadblock(world, tower);
        if (tower->stats->reveals)
            ARRAY_PUSH(world->revealers, i);
    }
    give_all_help(world);
    EACH (Tower, tower, world->towers) {
        tower->bonus += combos_place_bonus(world, tower);
        work_out_reload(world->map, tower);
    }
    if (map_is_open(world->map))
        refresh_maze(world);
    special_refresh(world);
    EACH (Tower, tower, world->towers)
        tower->box = grid_box(world->map, tower->centre, tower->range);
}

void tower_remove(World *world, const Tower *tower)
{
    int index = (int)(tower - world->towers.items);
    ARRAY_REMOVE(world->towers, index);
    towers_refresh(world);
}

int tower_volley_size(const Tower *tower)
{
    const Stats *stats = tower->stats;
    int count = stats->gun.shot.count;
    if (!stats->grows || stats->most <= count)
        return count;
    return MIN(count + tower->streak / stats->grows, stats->most);
}

/* An upgrade that can still be refunded in full doesn't count. Otherwise it
 * would hide the wear, and cost nothing. */
int tower_wear(const World *world, const Tower *tower)
{
    int uses = tower->stats->uses;
    if (!world->map->balance.strict_sales)
        return 0;
    if (tower->refundable > 0)
        return tower->wear;
    int64_t worn = uses ? (int64_t)MIN(tower->used, uses) * WHOLE / uses : 0;
    int64_t broken =
        WHOLE - tower_health(tower) * WHOLE / tower_full_health(tower);
    return (int)MAX(worn, broken);
}

int64_t tower_refund(const World *world, const Tower *tower)
{
    int64_t worth = (tower->spent - tower->refundable) *
                    world->map->balance.resale / WHOLE;
    return tower->refundable +
           worth * (WHOLE - tower_wear(world, tower)) / WHOLE;
}

const Upgrade *tower_next_upgrade(const Tower *tower, int branch)
{
    int tier = tower->tiers[branch];
    return tier < tower->def->tiers[branch]
               ? &tower->def->upgrades[branch][tier]
               : NULL;
}

bool tower_branch_is_locked(const Tower *tower, int branch)
{
    return tower->tiers[branch] == TIERS - 1 &&
           tower->tiers[1 - branch] == TIERS && !tower->def->both_branches;
}

Event tower_event(EventType type, const Tower *tower)
{
    return (Event){type, .tower = tower->id, .kind = tower->kind,
                   .seat = tower->seat, .at = tile_centre(tower->tile)};
}
