#include "bot/strength.h"

#include "bot/sites.h"
#include "sim/combos.h"
#include "sim/damage.h"
#include "sim/units/unit.h"

static double tiles(int distance)
{
    return (double)distance / TILE;
}

static double share(int thousandths)
{
    return (double)thousandths / WHOLE;
}

Surroundings surroundings_of(const Outlook *outlook, Placement placement)
{
    const World *world = outlook->world;
    const Gun *gun = &placement.stats->gun;
    Surroundings around = {0};
    int range = gun->range + land_hill_range(&world->land, placement.tile);
    Disc disc = disc_of(range);
    for (int i = 0; i < LANES; i++) {
        const Lane *lane = &outlook->traffic.lanes[i];
        if (lane->length == 0)
            continue;
        around.steps[i] = lane_within(lane, placement.tile, &disc);
        if (shot_sweeps(&gun->shot))
            around.in_line[i] =
                lane_in_line(lane, placement.tile, gun->shot.reach);
    }
    if (!gun->cooldown || placement.stats->soldiers.count)
        around.helped = sites_gold_nearby(world, placement.tile, range);
    double invested = 1 + (double)world->gold;
    bool older = true;
    EACH (const Tower, tower, world->towers) {
        invested += (double)tower->spent;
        older = older && !tile_equal(tower->tile, placement.tile);
        around.same_kind += older && tower->kind == placement.kind;
        double overlap =
            older ? sites_overlap(tower, placement.tile, range) : 0;
        around.overlap += overlap;
        if (tower->stats->gun.shot.type == gun->shot.type)
            around.same_damage += overlap;
    }
    int waves_left = MAX(world->map->waves.count - world->wave, 0);
    around.income_worth = waves_left / (2 * invested);
    return around;
}

/* How many enemies one shot hits, if it hits any. */
static double victims(const Threat *threat, const ShotDef *shot, int in_line)
{
    double swept = 2 * tiles(shot->radius) + in_line / 3.0;
    double pierced = MIN(shot->pierce - 1, threat->density * swept * 0.7);
    double splashed = threat->density * tiles(shot->splash) * 1.5;
    double chain = MIN(threat->density * tiles(shot->leap), 1);
    double jumped = MIN(shot->jumps, 8) * chain * chain * 0.7;
    return MIN(1 + pierced + splashed + jumped, threat->count);
}

/* How many shots of a volley hit. For a ring of shots, that is about one in
 * eight for each enemy in range. */
static double shots_landed(const Threat *threat, const Stats *stats,
                           int steps)
{
    const ShotDef *shot = &stats->gun.shot;
    double count = shot->count;
    if (stats->grows)
        count = (count + 3 * MAX(stats->most, count)) / 4;
    if (stats->gun.facing != UNSET) {
        double near = MIN(threat->density * steps / 2, threat->count);
        return MIN(MAX(near, 1), 4) * count / 8;
    }
    double crowded = shot->homing ? 1 : MIN(threat->density, 1);
    return 1 + (count - 1) * (0.55 + 0.35 * crowded);
}

static double damage_per_hit(const Threat *threat, int damage, int type,
                             int breaks)
{
    Enemy enemy = {.def = threat->enemy,
                   .armour = MAX(threat->enemy->armour - breaks, 0)};
    double taken =
        (double)damage_expected(&enemy, damage, (DamageType)type) / WHOLE;
    if (threat->enemy->endures)
        taken = MIN(taken, threat->health * share(threat->enemy->endures));
    return MIN(taken, threat->health * 0.8);
}

/* What a shot's `bonus` multiplies its damage by. A condition that comes and
 * goes counts for its usual share of hits. */
static double with_bonus(const EnemyDef *enemy, const ShotDef *shot)
{
    const double holds[VICTIMS] = {
        [VICTIM_ANY] = 1,
        [VICTIM_SLOWED] = 0.5,
        [VICTIM_BURNING] = 0.5,
        [VICTIM_EXPOSED] = 0.5,
        [VICTIM_WHOLE] = 0.2,
        [VICTIM_HURT] = 0.4,
        [VICTIM_FLYING] = enemy->flies,
        [VICTIM_ARMOURED] = enemy->armour > 0,
        [VICTIM_MIGHTY] = enemy->boss || enemy->elite,
        [VICTIM_HELD] = enemy->flies || enemy->boss ? 0 : 0.3};
    double factor = 1;
    for (int i = 0; i < VICTIMS; i++)
        factor += holds[i] * share(shot->bonus.when[i]);
    return factor;
}

/* What a shot's effects add to the other towers' damage, if it hits every
 * enemy. */
static double support_of_effects(const Threat *threat, const ShotDef *shot)
{
    const EnemyDef *enemy = threat->enemy;
    double lasting = shot->lasts ? MIN(shot->lasts / 250.0, 1) : 1.2;
    double support = (1 / share(shot->slow) - 1) * lasting;
    support += share(shot->expose) - 1;
    if (!enemy->boss)
        support += share(shot->finish) / 2;
    if (shot->burn || shot->type == FIRE)
        support += 5 * share(enemy->regen + enemy->heals);
    if (shot->breaks && enemy->armour)
        support += 0.3;
    return support;
}

/* The share of a gun's hits that still count after an enemy's tricks. */
static double after_tricks(const EnemyDef *enemy, const Gun *gun,
                           const Surroundings *around)
{
    double left = 1;
    if (enemy->dives)
        left *= (enemy->rests + enemy->dives / 3.0) /
                (enemy->rests + enemy->dives) / (1 + around->overlap / 8);
    if (enemy->hardens)
        left *= 1 - share(enemy->hardens) * (1 + around->same_damage) /
                        (1 + around->overlap);
    if (impact_harms(&enemy->burst) && gun->range < 2 * enemy->burst.radius)
        left /= 1.2 + around->overlap / 8;
    if (enemy->attack.cooldown)
        left /= 1 + around->overlap / 12;
    return left;
}

static Strength gun_strength(const Threat *threat, const Stats *stats,
                             const Surroundings *around)
{
    const EnemyDef *enemy = threat->enemy;
    const ShotDef *shot = &stats->gun.shot;
    int steps = around->steps[threat->lane];
    if (steps == 0 || (enemy->flies && !shot->air))
        return (Strength){0};
    double crossing = steps / share(enemy->speed);
    /* Earlier towers kill part of a wave, so few are busy for all of it. */
    double busy = crossing + threat->seconds * steps / (steps + 6);
    if (stats->uses) /* a trap works until it is used up */
        busy = crossing + threat->seconds / 2;
    busy = MIN(busy, crossing * threat->count);
    if (enemy->blinks && !stats->sees)
        busy *= 0.7;
    double volleys = busy * TICKS_PER_SECOND / stats->gun.cooldown;
    if (stats->uses) /* one that is not renewed is worth far less */
        volleys = MIN(volleys, stats->uses) * (stats->renews ? 0.7 : 0.2);
    double hits = volleys * shots_landed(threat, stats, steps) *
                  victims(threat, shot, around->in_line[threat->lane]);
    double touched = MIN(hits, threat->count);

    /* Burns and slows don't stack, so the first of a kind does the most. */
    double first_of_kind =
        1.0 / (1 + around->same_kind) / (1 + around->same_kind);
    double burn_seconds = (double)shot->burn_lasts / TICKS_PER_SECOND;
    double burning =
        MIN(touched * (crossing + burn_seconds), hits * burn_seconds) / 2;
    hits *= after_tricks(enemy, &stats->gun, around);
    if (!by_victim_is_none(&shot->bonus))
        hits *= with_bonus(enemy, shot);
    double damage =
        hits *
            damage_per_hit(threat, shot->damage, shot->type, shot->breaks) +
        burning * damage_per_hit(threat, shot->burn, FIRE, 0) * first_of_kind;
    /* The older guns have used up some of the damage allowed on each tile. */
    if (enemy->endures)
        damage = MIN(damage, threat->health * threat->count * steps *
                                 share(enemy->endures) /
                                 (1 + around->overlap * around->overlap));
    return (Strength){damage, support_of_effects(threat, shot) *
                                  first_of_kind * touched / threat->count};
}

/* Soldiers fight until they fall or the wave has passed. Each second of a
 * hold is one more second for the towers near them. */
static Strength squad_strength(const Threat *threat, const Stats *stats,
                               const Surroundings *around)
{
    const EnemyDef *enemy = threat->enemy;
    const Squad *squad = &stats->soldiers;
    const ShotDef *shot = &stats->gun.shot;
    if (around->steps[threat->lane] == 0 || enemy->flies)
        return (Strength){0};
    double lives =
        1 + threat->seconds * TICKS_PER_SECOND / squad->body.returns / 2;
    double blows =
        MAX(enemy_melee(enemy), 1) * (enemy->cleaves ? squad->count : 1);
    double held = MIN(lives * squad->body.health / blows,
                      (threat->seconds + 5) * squad->body.blocks);
    double fought = MIN(held, threat->seconds + 5);
    if (enemy->boss || enemy->leaps) {
        held = 0;
        fought = MIN(fought, threat->count);
    }
    double hits = squad->count * fought * TICKS_PER_SECOND /
                  stats->gun.cooldown * victims(threat, shot, 0);
    double support = MIN(squad->count * held / threat->count / 8, 1);
    return (Strength){
        hits * damage_per_hit(threat, shot->damage, shot->type, shot->breaks),
        support * around->helped / (1 + around->same_kind)};
}

static double support_to_neighbours(const Threat *threat, const Stats *stats)
{
    double support = share(stats->boost) - 1 + tiles(stats->extend) / 8;
    support += share(stats->lends);
    if (stats->reveals && threat->enemy->blinks)
        support += 0.3;
    if (stats->shields && threat->enemy->gun.cooldown)
        support += 0.3;
    return support;
}

Strength strength_against(const Threat *threat, const Stats *stats,
                          const Surroundings *around)
{
    Strength strength = {0};
    if (stats->soldiers.count)
        strength = squad_strength(threat, stats, around);
    else if (stats->gun.cooldown)
        strength = gun_strength(threat, stats, around);
    strength.support += support_to_neighbours(threat, stats) * around->helped;
    strength.support +=
        (stats->income + 4.0 * stats->loot) * around->income_worth;
    return strength;
}
