/* The special rules that fire more shots: duets, stored volleys, mines and
 * sparks. */
#include "sim/shot.h"
#include "sim/special/places.h"
#include "sim/special/special.h"
#include "sim/target.h"
#include "sim/tower.h"

enum { STORED_GAP = 3 };

/* The partner aims for itself, but with the range of the shot's own tower. */
static void fire_duet(World *world, const Tower *tower)
{
    const Tower *partner = special_partner(world, tower->kind, tower->tile);
    if (!partner || partner->stunned || world->shots.count >= SHOTS_MAX)
        return;
    const Gun *gun = &tower->stats->gun;
    Search search = tower_search(tower);
    search.from = partner->centre;
    const Enemy *target = target_pick(world, &search);
    if (!target)
        return;
    Vec goal = special_lead(world, target, search.from, &gun->shot);
    Shot model = shot_of_tower(world, tower, search.from);
    model.target = target->id;
    world_emit(world, (Event){EVENT_SPECIAL, .detail = SPECIAL_DUET,
                              .tower = tower->id, .enemy = target->id,
                              .from = tower->centre, .at = partner->centre});
    shot_volley(world, model, gun_aim(gun, vec_sub(goal, search.from)),
                tower_volley_size(tower), tower->range - gun->range);
}

/* Waiting counts toward the next reload, and the ones after it. */
static void use_store(Tower *tower)
{
    int saved = clamp(tower->cooldown - STORED_GAP, 0, tower->stored);
    tower->cooldown -= saved;
    tower->stored -= saved;
}

static void fill_store(Tower *tower)
{
    if (tower_is_armed(tower) && !tower->cooldown && !tower->stunned &&
        special_stored_volleys(tower) < tower->stats->special.stores)
        tower->stored++;
}

/* A mine becomes a very short shot, so it has all of the tower's effects. */
static void tread(World *world, const Enemy *enemy, Tile tile)
{
    const Mine *mine = special_mine_at(world, tile);
    if (!mine || enemy->def->flies || !enemy_is_on_board(world, enemy))
        return;
    Shot model = shot_of_tower(world, world_tower(world, mine->tower),
                               enemy_position(enemy));
    model.target = enemy->id;
    model.reach = 1;
    model.is_last = true;
    special_launch(world, SPECIAL_MINE, model, 0);
    int index = (int)(mine - world->mines.items);
    ARRAY_REMOVE(world->mines, index);
}

void special_fire(World *world)
{
    Id last = 0; /* a volley has an event for each of its shots */
    for (int i = 0, count = world->events.count; i < count; i++) {
        Event event = world->events.items[i];
        if (event.type == EVENT_STEP && world->mines.count > 0)
            tread(world, world_enemy(world, event.enemy), tile_of(event.at));
        if (event.type != EVENT_FIRE || event.tower == last)
            continue;
        last = event.tower;
        Tower *tower = world_tower(world, last);
        use_store(tower);
        if (tower->stats->special.duet)
            fire_duet(world, tower);
    }
    EACH (Tower, tower, world->towers)
        if (tower->stats->special.stores && world_in_wave(world))
            fill_store(tower);
}

/* A burn may end with the tick that kills, so `heal_wait` is the better sign
 * that an enemy was on fire. The first spark flies back along the road, where
 * the next enemy is. */
void special_spark(World *world, const Tower *killer, const Enemy *dead)
{
    int count = killer->stats->special.sparks;
    if (!count || !dead->heal_wait || !has_gun(killer->stats) ||
        !enemy_is_on_board(world, dead))
        return;
    int back = angle_of(dead->leg.heading) + FULL_TURN / 2;
    Shot model = shot_of_tower(world, killer, enemy_position(dead));
    for (int i = 0; i < count; i++)
        special_launch(world, SPECIAL_SPARK, model,
                       back + i * FULL_TURN / count);
}
