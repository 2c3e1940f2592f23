#include "sim/shot.h"

#include "sim/defence/levels.h"

static const ShotDef *shot_def(const Shot *shot, const Map *map)
{
    const Gun *gun = shot->hostile
                         ? &map->enemies.items[shot->kind].gun
                         : &map->towers.items[shot->kind]
                                .stats[shot->tiers[0]][shot->tiers[1]]
                                .gun;
    return &gun->shot;
}

void shot_refresh(Shot *shot, const Map *map)
{
    shot->def = shot_def(shot, map);
    shot->heading = angle_direction(shot->angle);
}

Shot shot_of_tower(const World *world, const Tower *tower, Vec at)
{
    const ShotDef *def = &tower->stats->gun.shot;
    return (Shot){.owner = tower->id,
                  .kind = tower->kind,
                  .tiers = {tower->tiers[0], tower->tiers[1]},
                  .bonus = tower_damage_bonus(world, tower),
                  .at = at,
                  .reach = def->reach,
                  .def = def};
}

/* Shot `i`, counted from 1, of a volley of `count`. */
static int volley_angle(const ShotDef *def, int aim, int i, int count)
{
    int turn =
        def->turn != UNSET ? def->turn : -(count + 1) * def->spread / 2;
    return wrap(aim + turn + i * def->spread, FULL_TURN);
}

void shot_volley(World *world, Shot shot, int aim, int count, int extra_reach)
{
    shot.def = shot_def(&shot, world->map);
    shot.reach = shot.def->reach + extra_reach;
    shot.pierce = shot.def->pierce;
    for (int i = 1; i <= count; i++) {
        shot.id = ++world->last_shot;
        shot.angle = volley_angle(shot.def, aim, i, count);
        shot.heading = angle_direction(shot.angle);
        ARRAY_PUSH(world->shots, shot);
        world_emit(
            world,
            (Event){shot.hostile ? EVENT_SHOOT : EVENT_FIRE, .shot = shot.id,
                    .amount = shot.angle, .from = shot.at,
                    .tower = shot.hostile ? MAX(shot.target, 0) : shot.owner,
                    .unit = MAX(-shot.target, 0),
                    .enemy = shot.hostile ? shot.owner : shot.target});
    }
}

void shot_mark_struck(World *world, const Shot *shot)
{
    for (int i = 0; i < shot->struck_count && !shot->hostile; i++) {
        Enemy *enemy =
            world_enemy(world, world->struck.items[shot->struck_first + i]);
        if (enemy)
            enemy->last_shot = shot->id;
    }
}

void shots_remove_spent(World *world)
{
    int kept = 0;
    EACH (const Shot, shot, world->shots) {
        if (shot_is_spent(shot))
            world_emit(world, (Event){EVENT_EXPIRE, .shot = shot->id,
                                      .detail = (int)shot->fate});
        else
            world->shots.items[kept++] = *shot;
    }
    world->shots.count = kept;
}
