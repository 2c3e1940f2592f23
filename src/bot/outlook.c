#include "bot/outlook.h"

#include "bot/sites.h"
#include "sim/combos.h"
#include "sim/damage.h"
#include "sim/defence/levels.h"
#include "sim/units/unit.h"
#include "sim/wave.h"

/* The lanes and other towers that are near a tower. */
typedef struct {
    int steps[LANES];    /* of each lane, in range */
    int in_line[LANES];  /* of each lane, in the path of one shot */
    double helped;       /* the share of the defence that it can help */
    int same_kind;       /* older towers of its kind */
    double overlap;      /* older guns that cover the same ground */
    double same_damage;  /* those of them that do its type of damage */
    double income_worth; /* what 1 gold of income is worth */
} Surroundings;

static double tiles(int distance)
{
    return (double)distance / TILE;
}

static double share(int thousandths)
{
    return (double)thousandths / WHOLE;
}

static Surroundings surroundings_of(const Outlook *outlook,
                                    Placement placement)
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

static Strength strength_against(const Threat *threat, const Stats *stats,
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

static double group_health(const World *world, int wave, const Group *group)
{
    const EnemyDef *enemy = &world->map->enemies.items[group->enemy];
    double health = enemy->health;
    if (enemy->family > 1)
        health += (enemy->family - 1.0) *
                  world->map->enemies.items[enemy->brood].health;
    return health * (double)wave_toughness(world, wave, group) / WHOLE;
}

static int way_weight(const Map *map, int way, int wave)
{
    if (map_way_is_closed(map, way, wave))
        return 0;
    return map_is_open(map) ? 1 : map->routes.items[way].weight;
}

/* The share of a wave's group that takes a way, counted from 0. */
static double way_share(const Map *map, int wave, const Group *group, int way)
{
    if (group->route && !map_way_is_closed(map, group->route - 1, wave))
        return way == group->route - 1;
    double all = 0;
    for (int each = 0; each < map_ways(map); each++)
        all += way_weight(map, each, wave);
    return way_weight(map, way, wave) / all;
}

static void add_on_each_lane(Outlook *outlook, int wave, const Group *group,
                             Threat threat)
{
    const Map *map = outlook->world->map;
    const EnemyDef *enemy = threat.enemy;
    /* Past waves are treated as if they used the present ways. */
    wave = MAX(wave, world_land_wave(outlook->world));
    double shares[LANES] = {0};
    for (int way = 0; way < map_ways(map); way++)
        shares[traffic_lane(map, enemy, way)] +=
            way_share(map, wave, group, way);
    for (int lane = 0; lane < LANES && outlook->count < THREATS_MAX; lane++) {
        if (shares[lane] <= 0)
            continue;
        Threat *added = &outlook->threats[outlook->count++];
        *added = threat;
        added->lane =
            traffic_section(&outlook->traffic, lane, enemy->carried,
                            enemy->tunnels ? enemy->tunnels : WHOLE);
        added->weight *= shares[lane];
        added->density *= shares[lane];
    }
}

static void add_wave(Outlook *outlook, int number, double weight)
{
    const World *world = outlook->world;
    Mix room;
    const Wave *wave = wave_at(world, number, &room);
    double all = 0;
    double ticks = 1;
    EACH (const Group, group, wave->groups) {
        all += group->count * group_health(world, number, group);
        ticks = MAX(ticks, group->delay + (group->count - 1.0) * group->gap);
    }
    EACH (const Group, group, wave->groups) {
        const EnemyDef *enemy = &world->map->enemies.items[group->enemy];
        double health = group_health(world, number, group);
        /* Enemies of the other groups walk in this group's gaps. */
        double gap = MIN(group->count > 1 ? group->gap : ticks,
                         ticks / (double)wave_listed(wave));
        double apart = MAX(gap, 1) * enemy->speed / TILE;
        add_on_each_lane(
            outlook, number, group,
            (Threat){.enemy = enemy,
                     .weight = weight * group->count * health / all,
                     .health = health,
                     .count = all / health,
                     .seconds = ticks / TICKS_PER_SECOND,
                     .density = 1 / apart});
    }
}

void outlook_survey(Outlook *outlook, const World *world, int first, int next,
                    int last)
{
    outlook->world = world;
    outlook->count = 0;
    traffic_trace(&outlook->traffic, world);
    for (int wave = next; wave <= last; wave++)
        add_wave(outlook, wave, 1.0 / (1 + wave - next));
    for (int wave = next - 1; wave >= MAX(first, 1); wave--)
        add_wave(outlook, wave, 1);

    EACH (const Tower, tower, world->towers) {
        if (tower->def->wall)
            continue;
        Strength strengths[THREATS_MAX];
        outlook_strengths(outlook, placement_of(tower), strengths);
        for (int i = 0; i < outlook->count; i++) {
            outlook->threats[i].defence.damage += strengths[i].damage;
            outlook->threats[i].defence.support += strengths[i].support;
        }
    }
}

void outlook_strengths(const Outlook *outlook, Placement placement,
                       Strength *strengths)
{
    Surroundings around = surroundings_of(outlook, placement);
    double multiplier =
        sites_place_factor(outlook->world, placement.kind, placement.tile) +
        (double)tower_level_bonus(outlook->world, placement.rank) / WHOLE;
    for (int i = 0; i < outlook->count; i++) {
        strengths[i] =
            strength_against(&outlook->threats[i], placement.stats, &around);
        strengths[i].damage *= multiplier;
    }
}

double threat_danger(const Threat *threat, Strength more)
{
    const EnemyDef *enemy = threat->enemy;
    double healed = 5.0 * (enemy->regen + enemy->heals) / WHOLE;
    double need = threat->health * threat->count * (1 + healed);
    need *= 1 + (enemy->covers + 4.0 * enemy->charges) / WHOLE;
    double support = threat->defence.support + more.support;
    double damage = (threat->defence.damage + more.damage) *
                    (1 + support / (1 + support));
    double odds = need / (damage + need / 4);
    return threat->weight * odds * odds;
}
