#include "bot/use_rules.h"

#include "bot/sites.h"
#include "sim/defence/drops.h"
#include "sim/defence/levels.h"
#include "sim/defence/power.h"
#include "sim/region.h"
#include "sim/tower.h"

/* An enemy with this much pressure will probably leak. */
static const double ESCAPING = 0.7;

static bool is_allowed(const World *world, const Command *command)
{
    return command_check(world, *command) == ACCEPTED;
}

bool rules_apply(const World *world)
{
    const Unit *unit = world_commander(world, 0);
    bool any =
        world->map->balance.move_time || (unit && unit->commander->trail);
    EACH (const TowerDef, def, world->map->towers)
        any |= def->road_health || def->explodes;
    return any;
}

/* With a `hoard`, damage is the gold in towers times the bonus. That product
 * is greatest when the purse is behind the towers by the gold that doubles
 * the damage. */
int64_t rules_reserve(const World *world)
{
    const Map *map = world->map;
    if (!map->balance.hoard)
        return map->powers.count && !world_in_wave(world) && world->wave
                   ? 2 * power_price(map, 0)
                   : 0;
    int64_t doubles = 100 * WHOLE / map->balance.hoard;
    int64_t spent = 0;
    EACH (const Tower, tower, world->towers)
        spent += tower->seat == 0 ? tower->spent : 0;
    int64_t reserve = spent - doubles;
    return reserve * WHOLE > doubles * HOARD_BONUS_MAX
               ? doubles * HOARD_BONUS_MAX / WHOLE
               : MAX(reserve, 0);
}

/* It will be broken, so the cheapest tower goes where the fire is heaviest.
 */
static bool block_road(const FireMap *fire_map, const World *world,
                       Command *command)
{
    const Map *map = world->map;
    const TowerDef *cheapest = NULL;
    EACH (const TowerDef, def, map->towers)
        if (def->road_health && tower_blocks(def) &&
            (!cheapest || def->cost < cheapest->cost))
            cheapest = def;
    if (!cheapest || world->has_roadblocks || world->wave == 0 ||
        map->balance.tower_limit)
        return false;
    double most = 0;
    EACH_TILE (x, y) {
        Command build = {COMMAND_BUILD,
                         {x, y},
                         .value = (int)(cheapest - map->towers.items)};
        if (world->land.tiles[y][x] == ROAD && fire_map->fire[y][x] > most &&
            is_allowed(world, &build)) {
            most = fire_map->fire[y][x];
            *command = build;
        }
    }
    return most > 0;
}

/* Moving a tower in a maze would spoil the maze. */
static bool can_roam(const World *world, const Tower *tower)
{
    return world->map->balance.move_time && !map_is_open(world->map) &&
           tower->seat == 0 && tower_is_armed(tower) &&
           tower_blocks(tower->def) && !tower_is_roadblock(world, tower);
}

static int road_covered(const World *world, const Tower *tower, Tile tile)
{
    Region road = region_of_path(&world->land, &world->maze);
    Region lit = region_in_range(
        tile, tower->stats->gun.range + land_hill_range(&world->land, tile));
    return region_overlap(&road, &lit);
}

/* Each move covers more road than before, so the moves come to an end. */
static bool regroup(const World *world, Command *command)
{
    EACH (const Tower, tower, world->towers) {
        Site site;
        if (!can_roam(world, tower) ||
            !sites_suggest(world, tower->kind, &site, 1))
            continue;
        *command =
            (Command){COMMAND_RELOCATE, tower->tile, .goal = site.tile};
        if (3 * road_covered(world, tower, site.tile) >
                4 * road_covered(world, tower, tower->tile) &&
            is_allowed(world, command))
            return true;
    }
    return false;
}

bool rules_prepare(const FireMap *fire_map, const World *world,
                   Command *command)
{
    return regroup(world, command) || block_road(fire_map, world, command);
}

/* Whether its blast would kill enemies that were about to cost two lives. */
static bool is_good_bomb(const FireMap *fire_map, const World *world,
                         const Tower *tower)
{
    int64_t damage =
        drops_bomb_damage(world, tower, tower_refund(world, tower));
    int64_t lives = 0;
    EACH (const Enemy, enemy, world->enemies)
        if (enemy->health <= damage && !enemy->away &&
            pressure_of(fire_map, world, enemy) > ESCAPING &&
            within(tower->centre,
                   tile_centre(enemy_tile_after(world, enemy, BOMB_TICKS)),
                   BOMB_RADIUS))
            lives += enemy->def->lives;
    return lives >= 2;
}

static bool set_off_bomb(const FireMap *fire_map, const World *world,
                         Command *command)
{
    EACH (const Drop, drop, world->drops)
        if (drop->type == DROP_BOMB)
            return false;
    EACH (const Tower, tower, world->towers) {
        *command = (Command){COMMAND_SELL, .tile = tower->tile};
        if (tower->def->explodes && is_good_bomb(fire_map, world, tower) &&
            is_allowed(world, command))
            return true;
    }
    return false;
}

/* Whether no enemy is in a tower's range, or will be for some seconds. */
static bool is_passed(const World *world, const Tower *tower)
{
    EACH (const Enemy, enemy, world->enemies)
        for (int seconds = 0; seconds < 6; seconds++)
            if (within(tower->centre,
                       tile_centre(enemy_tile_after(
                           world, enemy, seconds * TICKS_PER_SECOND)),
                       tower->range))
                return false;
    return world->coming_groups.count == 0;
}

/* Moves a tower with nothing to shoot at beside the tile `ahead`. A move
 * starts its cooldown, so it can't be moved twice in one tick. */
static bool chase(const World *world, Tile ahead, Command *command)
{
    EACH (const Tower, tower, world->towers) {
        if (!can_roam(world, tower) || tower->cooldown ||
            !is_passed(world, tower) ||
            within(tower->centre, tile_centre(ahead), tower->range))
            continue;
        for (int i = 0; i < 25; i++) {
            Tile goal = {ahead.x + i % 5 - 2, ahead.y + i / 5 - 2};
            *command = (Command){COMMAND_RELOCATE, tower->tile, .goal = goal};
            if (within(tile_centre(goal), tile_centre(ahead), tower->range) &&
                map_has_tile(world->map, goal) &&
                land_terrain(&world->land, goal) != ROAD &&
                !world_tower_at(world, goal) && is_allowed(world, command))
                return true;
        }
    }
    return false;
}

/* The commander walks to and fro on the road in front of an enemy. */
static bool lay_fire(const World *world, const Enemy *enemy, Command *command)
{
    const Unit *unit = world_commander(world, 0);
    if (!unit || !unit->commander->trail || !unit->is_standing)
        return false;
    Tile near = enemy_tile_after(world, enemy, TICKS_PER_SECOND / 2);
    Tile far = enemy_tile_after(world, enemy, 3 * TICKS_PER_SECOND);
    *command = (Command){
        COMMAND_MARCH,
        .tile = within(unit->at, tile_centre(near), 2 * TILE) ? far : near};
    return !tile_equal(command->tile, unit->goal) &&
           is_allowed(world, command);
}

bool rules_fight(const FireMap *fire_map, const World *world,
                 Command *command)
{
    const Enemy *first = NULL;
    EACH (const Enemy, enemy, world->enemies)
        if (!first || pressure_of(fire_map, world, enemy) >
                          pressure_of(fire_map, world, first))
            first = enemy;
    if (!first)
        return false;
    Tile ahead = enemy_tile_after(world, first, 2 * TICKS_PER_SECOND);
    return set_off_bomb(fire_map, world, command) ||
           (pressure_of(fire_map, world, first) > ESCAPING / 2 &&
            chase(world, ahead, command)) ||
           lay_fire(world, first, command);
}
