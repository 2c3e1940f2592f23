#include "sim/special/special.h"

#include "sim/shot.h"
#include "sim/target.h"

Vec special_lead(const World *world, const Enemy *enemy, Vec from,
                 const ShotDef *shot)
{
    ShotDef endless = *shot;
    endless.reach = INT_MAX;
    return target_lead(world, enemy, from, &endless);
}

void special_launch(World *world, SpecialRule rule, Shot model, int angle)
{
    if (world->shots.count >= SHOTS_MAX)
        return;
    model.id = ++world->last_shot;
    model.angle = wrap(angle, FULL_TURN);
    model.flown = model.struck_count = 0;
    model.pierce = model.def->pierce;
    model.fate = FLYING;
    shot_refresh(&model, world->map);
    ARRAY_PUSH(world->shots, model);
    world_emit(world, (Event){EVENT_SPECIAL, .detail = (int)rule,
                              .tower = model.owner, .shot = model.id,
                              .enemy = model.target, .from = model.at,
                              .at = model.at});
}

void special_report(World *world, SpecialRule rule, Id tower, Vec from,
                    const Enemy *enemy)
{
    world_emit(world, (Event){EVENT_SPECIAL, .detail = (int)rule,
                              .tower = tower, .enemy = enemy->id,
                              .from = from, .at = enemy_position(enemy)});
}
