#include "bot/outlook.h"

#include "bot/force.h"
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

/* The share of a group that takes a route, counted from 0. */
static double route_share(const Map *map, const Group *group, int route)
{
    if (group->route || map_is_open(map))
        return route == MAX(group->route - 1, 0);
    double all = 0;
    EACH (const Route, each, map->routes)
        all += each->weight;
    return map->routes.items[route].weight / all;
}

static void add_on_each_lane(Outlook *outlook, const Group *group,
                             Threat threat)
{
    const Map *map = outlook->world->map;
    double shares[LANES] = {0};
    for (int route = 0; route < MAX(map->routes.count, 1); route++)
        shares[traffic_lane(map, threat.enemy, route)] +=
            route_share(map, group, route);
    for (int lane = 0; lane < LANES && outlook->count < THREATS_MAX; lane++) {
        if (shares[lane] <= 0)
            continue;
        Threat *added = &outlook->threats[outlook->count++];
        *added = threat;
        added->lane = lane;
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
        /* The other groups fill its gaps. */
        double gap = MIN(group->count > 1 ? group->gap : ticks,
                         ticks / (double)wave_listed(wave));
        double apart = MAX(gap, 1) * enemy->speed / TILE;
        add_on_each_lane(
            outlook, group,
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
    traffic_survey(&outlook->traffic, world);
    for (int wave = next; wave <= last; wave++)
        add_wave(outlook, wave, 1.0 / (1 + wave - next));
    for (int wave = next - 1; wave >= MAX(first, 1); wave--)
        add_wave(outlook, wave, 1);

    EACH (const Tower, tower, world->towers) {
        Force forces[THREATS_MAX];
        outlook_forces(
            outlook, (Post){tower->kind, tower->stats, tower->tile}, forces);
        for (int i = 0; i < outlook->count; i++) {
            outlook->threats[i].met.damage += forces[i].damage;
            outlook->threats[i].met.aid += forces[i].aid;
        }
    }
}

void outlook_forces(const Outlook *outlook, Post post, Force *forces)
{
    Vantage vantage = vantage_of(outlook, post);
    for (int i = 0; i < outlook->count; i++)
        forces[i] = force_against(&outlook->threats[i], post.stats, &vantage);
}

double threat_danger(const Threat *threat, Force more)
{
    const EnemyDef *enemy = threat->enemy;
    double mended = 5.0 * (enemy->regen + enemy->heals) / WHOLE;
    double need = threat->health * threat->count * (1 + mended);
    double aid = threat->met.aid + more.aid;
    double damage =
        (threat->met.damage + more.damage) * (1 + aid / (1 + aid));
    double odds = need / (damage + need / 4);
    return threat->weight * odds * odds;
}
