#include "bot/force.h"

#include "bot/sites.h"
#include "sim/combos.h"
#include "sim/damage.h"

static double tiles(int distance)
{
    return (double)distance / TILE;
}

static double share(int thousandths)
{
    return (double)thousandths / WHOLE;
}

Vantage vantage_of(const Outlook *outlook, Post post)
{
    const World *world = outlook->world;
    const Gun *gun = &post.stats->gun;
    Vantage vantage = {0};
    int range = gun->range + land_vantage(&world->land, post.tile);
    Disc disc = disc_of(range);
    for (int i = 0; i < LANES; i++) {
        const Lane *lane = &outlook->traffic.lanes[i];
        if (lane->length == 0)
            continue;
        vantage.steps[i] = lane_within(lane, post.tile, &disc);
        if (shot_sweeps(&gun->shot))
            vantage.in_line[i] =
                lane_in_line(lane, post.tile, gun->shot.reach);
    }
    if (!gun->cooldown)
        vantage.company = sites_company(world, post.tile, range);
    double invested = 1 + (double)world->gold;
    bool older = true;
    EACH (const Tower, tower, world->towers) {
        invested += (double)tower->spent;
        older = older && !tile_equal(tower->tile, post.tile);
        vantage.rivals += older && tower->kind == post.kind;
        double overlap = older ? sites_overlap(tower, post.tile, range) : 0;
        vantage.overlap += overlap;
        if (tower->stats->gun.shot.type == gun->shot.type)
            vantage.alike += overlap;
    }
    int waves_left = MAX(world->map->waves.count - world->wave, 0);
    vantage.thrift = waves_left / (2 * invested);
    return vantage;
}

/* How many enemies one shot strikes, given that it strikes one. */
static double victims(const Threat *threat, const ShotDef *shot, int in_line)
{
    double swept = 2 * tiles(shot->radius) + in_line / 3.0;
    double pierced = MIN(shot->pierce - 1, threat->density * swept * 0.7);
    double splashed = threat->density * tiles(shot->splash) * 1.5;
    double chain = MIN(threat->density * tiles(shot->leap), 1);
    double jumped = MIN(shot->jumps, 8) * chain * chain * 0.7;
    return MIN(1 + pierced + splashed + jumped, threat->count);
}

/* How many shots of a volley strike. Of a ring, that is about one in eight
 * for each enemy in range. */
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

static double damage_a_hit(const Threat *threat, int damage, int type,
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

/* What its `bonus` multiplies its damage by. A condition that comes and goes
 * is taken to hold for its usual share of hits. */
static double with_bonus(const EnemyDef *enemy, const ShotDef *shot)
{
    const double holds[VICTIMS] = {[VICTIM_ANY] = 1,
                                   [VICTIM_SLOWED] = 0.5,
                                   [VICTIM_BURNING] = 0.5,
                                   [VICTIM_EXPOSED] = 0.5,
                                   [VICTIM_WHOLE] = 0.2,
                                   [VICTIM_HURT] = 0.4,
                                   [VICTIM_FLYING] = enemy->flies,
                                   [VICTIM_ARMOURED] = enemy->armour > 0,
                                   [VICTIM_MIGHTY] =
                                       enemy->boss || enemy->elite};
    double factor = 1;
    for (int i = 0; i < VICTIMS; i++)
        factor += holds[i] * share(shot->bonus.when[i]);
    return factor;
}

/* What its effects add to the other towers, if it touches every enemy. */
static double effects_aid(const Threat *threat, const ShotDef *shot)
{
    const EnemyDef *enemy = threat->enemy;
    double lasting = shot->lasts ? MIN(shot->lasts / 250.0, 1) : 1.2;
    double aid = (1 / share(shot->slow) - 1) * lasting;
    aid += share(shot->expose) - 1;
    if (!enemy->boss)
        aid += share(shot->finish) / 2;
    if (shot->burn || shot->type == FIRE)
        aid += 5 * share(enemy->regen + enemy->heals);
    if (shot->breaks && enemy->armour)
        aid += 0.3;
    return aid;
}

/* The share of a gun's hits that an enemy's tricks leave it. */
static double after_tricks(const EnemyDef *enemy, const Gun *gun,
                           const Vantage *vantage)
{
    double left = 1;
    if (enemy->dives)
        left *= (enemy->rests + enemy->dives / 3.0) /
                (enemy->rests + enemy->dives) / (1 + vantage->overlap / 8);
    if (enemy->hardens)
        left *= 1 - share(enemy->hardens) * (1 + vantage->alike) /
                        (1 + vantage->overlap);
    if (impact_harms(&enemy->burst) && gun->range < 2 * enemy->burst.radius)
        left /= 1.2 + vantage->overlap / 8;
    if (enemy->attack.cooldown)
        left /= 1 + vantage->overlap / 12;
    return left;
}

static Force gun_force(const Threat *threat, const Stats *stats,
                       const Vantage *vantage)
{
    const EnemyDef *enemy = threat->enemy;
    const ShotDef *shot = &stats->gun.shot;
    int steps = vantage->steps[threat->lane];
    if (steps == 0 || (enemy->flies && !shot->air))
        return (Force){0};
    double crossing = steps / share(enemy->speed);
    /* The towers ahead thin a wave, so few are busy for all of it. */
    double busy = crossing + threat->seconds * steps / (steps + 6);
    if (stats->uses) /* it takes whoever comes, for as long as it lasts */
        busy = crossing + threat->seconds / 2;
    busy = MIN(busy, crossing * threat->count);
    if (enemy->blinks && !stats->sees)
        busy *= 0.7;
    double volleys = busy * TICKS_PER_SECOND / stats->gun.cooldown;
    if (stats->uses) /* what won't come back is worth far less */
        volleys = MIN(volleys, stats->uses) * (stats->renews ? 0.7 : 0.2);
    double hits = volleys * shots_landed(threat, stats, steps) *
                  victims(threat, shot, vantage->in_line[threat->lane]);
    double touched = MIN(hits, threat->count);

    /* Burns and slows don't stack, so the first of a kind does the most. */
    double novelty = 1.0 / (1 + vantage->rivals) / (1 + vantage->rivals);
    double burn_seconds = (double)shot->burn_lasts / TICKS_PER_SECOND;
    double alight =
        MIN(touched * (crossing + burn_seconds), hits * burn_seconds) / 2;
    hits *= after_tricks(enemy, &stats->gun, vantage);
    if (!by_victim_is_none(&shot->bonus))
        hits *= with_bonus(enemy, shot);
    double damage =
        hits * damage_a_hit(threat, shot->damage, shot->type, shot->breaks) +
        alight * damage_a_hit(threat, shot->burn, FIRE, 0) * novelty;
    if (enemy
            ->endures) /* the older guns have taken some of each tile's due */
        damage = MIN(damage, threat->health * threat->count * steps *
                                 share(enemy->endures) /
                                 (1 + vantage->overlap * vantage->overlap));
    return (Force){damage, effects_aid(threat, shot) * novelty * touched /
                               threat->count};
}

static double neighbours_aid(const Threat *threat, const Stats *stats)
{
    double aid = share(stats->boost) - 1 + tiles(stats->extend) / 8;
    aid += share(stats->lends);
    if (stats->reveals && threat->enemy->blinks)
        aid += 0.3;
    if (stats->shields && threat->enemy->gun.cooldown)
        aid += 0.3;
    return aid;
}

Force force_against(const Threat *threat, const Stats *stats,
                    const Vantage *vantage)
{
    Force force = {0};
    if (stats->gun.cooldown)
        force = gun_force(threat, stats, vantage);
    force.aid += neighbours_aid(threat, stats) * vantage->company;
    force.aid += (stats->income + 4.0 * stats->loot) * vantage->thrift;
    return force;
}
