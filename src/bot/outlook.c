#include "bot/outlook.h"

#include "bot/sites.h"
#include "bot/strength.h"
#include "sim/defence/levels.h"
#include "sim/wave.h"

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
