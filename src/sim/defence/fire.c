/* Phase 4: whoever is ready and has a target shoots. */
#include "sim/defence/attacks.h"
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/shot.h"
#include "sim/special/special.h"
#include "sim/target.h"
#include "sim/tick.h"
#include "sim/tower.h"
#include "sim/units/fight.h"

static void tower_fire(World *world, Tower *tower)
{
    const Gun *gun = &tower->stats->gun;
    Vec centre = tower->centre;
    const Enemy *target = tower_target(world, tower);
    Vec goal = tower->is_lone
                   ? special_lead(world, target, centre, &gun->shot)
                   : target_lead(world, target, centre, &gun->shot);
    tower->aim = vec_sub(goal, centre);
    Shot model = shot_of_tower(world, tower, centre);
    model.target = tower->target;
    shot_volley(world, model, gun_aim(gun, tower->aim),
                tower_volley_size(tower), tower->range - gun->range);
    int64_t reload = tower_reload(tower) + tower->overdue;
    tower->cooldown = (int)(reload / WHOLE);
    tower->overdue = (int)(reload % WHOLE);
    if (tower->stats->grows && tower_volley_size(tower) < tower->stats->most)
        tower->streak++;
    if (tower->stats->uses) {
        tower->used++;
        world->towers_changed = true;
    }
}

/* A trap works only where it lies. */
static bool is_idle(const Tower *tower)
{
    return tower->cooldown == 0 && !tower->target && !tower->stunned &&
           tower_is_armed(tower) && tower_blocks(tower->def);
}

/* For one volley, the tower's centre is the commander's place. */
static void relay(World *world, const Unit *unit, Tower *tower)
{
    tower->centre = unit->at;
    Search search = tower_search(tower);
    const Enemy *target = target_pick(world, &search);
    if (target) {
        tower->target = target->id;
        int first = world->events.count;
        tower_fire(world, tower);
        for (int i = first; i < world->events.count; i++)
            world->events.items[i].unit = unit->id;
        int64_t slower = tower_reload(tower) / unit->commander->relays;
        tower->cooldown = (int)MAX(slower, tower->cooldown);
    }
    tower->centre = tile_centre(tower->tile);
}

/* A standing commander with `relays` fires for the towers that have no target
 * of their own. They take longer to reload after that. */
static void relays_fire(World *world)
{
    for (int seat = 0; seat < world_commanders(world); seat++) {
        const Unit *unit = world_commander(world, seat);
        if (!unit->commander->relays || !unit->is_standing)
            continue;
        EACH (Tower, tower, world->towers)
            if (tower->seat == seat && is_idle(tower) &&
                world->shots.count < SHOTS_MAX)
                relay(world, unit, tower);
    }
}

/* A wall, or a tower that is stunned already, is not worth a shot. */
static const Tower *nearest_tower(World *world, Vec from, int range)
{
    const Tower *nearest = NULL;
    int64_t least = squared(range) + 1;
    grid_gather_towers(world, from, from, range, &world->nearby);
    EACH (const int, index, world->nearby) {
        const Tower *tower = &world->towers.items[*index];
        int64_t distance = distance_squared(from, tile_centre(tower->tile));
        bool nearer = distance < least || (nearest && distance == least &&
                                           tower->id < nearest->id);
        if (nearer && !tower->stunned && tower_blocks(tower->def) &&
            !tower->def->wall) {
            nearest = tower;
            least = distance;
        }
    }
    return nearest;
}

/* The nearest tower or unit, as a shot's target; or 0. */
static Id nearest_piece(World *world, Vec from, int range, Vec *at)
{
    const Tower *tower = nearest_tower(world, from, range);
    const Unit *unit = unit_nearest(world, from, range);
    if (tower)
        *at = tile_centre(tower->tile);
    if (!unit || (tower && distance_squared(from, *at) <
                               distance_squared(from, unit->at)))
        return tower ? tower->id : 0;
    *at = unit->at;
    return -unit->id;
}

static void enemy_fire(World *world, Enemy *enemy)
{
    if (enemy->cooldown > 0 && --enemy->cooldown > 0)
        return;
    if (!enemy_is_on_board(world, enemy))
        return;
    const Gun *gun = &enemy->def->gun;
    Vec at = enemy_position(enemy);
    Vec goal = at;
    Id target = nearest_piece(world, at, gun->range, &goal);
    if (!target)
        return;
    Shot model = {.hostile = true,
                  .owner = enemy->id,
                  .target = target,
                  .kind = enemy->kind,
                  .at = at};
    shot_volley(world, model, gun_aim(gun, vec_sub(goal, at)),
                gun->shot.count, 0);
    enemy->cooldown = gun->cooldown;
}

static void enemies_fire(World *world)
{
    world->present.gunners = false;
    EACH (Enemy, enemy, world->enemies) {
        if (!enemy->def->gun.cooldown)
            continue;
        world->present.gunners = true;
        if (world->shots.count < SHOTS_MAX)
            enemy_fire(world, enemy);
    }
}

void phase_fire(World *world)
{
    EACH (Tower, tower, world->towers)
        if (tower->cooldown == 0 && tower->target &&
            world->shots.count < SHOTS_MAX)
            tower_fire(world, tower);
    if (world->units.count > 0)
        relays_fire(world);
    if (world->has_specials)
        special_fire(world);
    if (world->present.gunners)
        enemies_fire(world);
    if (world->present.attackers)
        attacks_aim(world);
}
