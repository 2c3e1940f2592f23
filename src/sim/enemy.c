#include "sim/enemy.h"

#include "sim/grid.h"
#include "sim/mouse.h"
#include "sim/wave.h"

enum { BROOD_GAP = 5 }; /* ticks between offspring, to spread them out */

void enemy_refresh(Enemy *enemy, const Map *map)
{
    const EnemyDef *def = &map->enemies.items[enemy->kind];
    enemy->def = def;
    enemy->has_tricks = def->dives || def->carried || def->tunnels ||
                        def->charges || def->hardens || def->endures ||
                        def->leaps || def->forms[0].below;
    enemy_update_speed(enemy);
}

/* Rounding would make a card's 15% more on a health of 3 into nothing. So a
 * card multiplies the health that the enemy would have had without it, and
 * the fraction goes to the next enemy. */
static int64_t health_of(World *world, const Enemy *enemy, int64_t toughness)
{
    const EnemyDef *def = &world->map->enemies.items[enemy->kind];
    int card = world->map->balance.card_toughness;
    int64_t exact = amount_scale(
        MAX(with_rest(def->health, def->health_rest), 0), toughness);
    if (exact >= AMOUNT_MAX || (!card && !def->health_rest))
        return amount_scale(def->health, toughness);
    if (!def->health_rest)
        exact = MAX((exact + card / 2) / card, 1) * card;
    return take_whole(
        exact, &world->sides[enemy_side(world, enemy)].health_left_over);
}

Enemy *enemy_add(World *world, Enemy enemy, int64_t toughness)
{
    enemy.id = ++world->last_enemy;
    const EnemyDef *def = &world->map->enemies.items[enemy.kind];
    /* It is rounded as for one player, so in co-op it is an exact
     * multiple. */
    int allies = map_allies(world->map);
    int64_t alone = health_of(world, &enemy, toughness / allies);
    enemy.full_health = MIN(MAX(alone, 1) * allies, AMOUNT_MAX);
    enemy.health = enemy.full_health;
    enemy.armour = def->armour;
    enemy_refresh(&enemy, world->map);
    ARRAY_PUSH(world->enemies, enemy);
    grid_add(world, world->enemies.count - 1);
    enemy_note_traits(world, &enemy);
    if (mouse_explores(world, &enemy))
        mouse_add_trail(world, &enemy);
    world_emit(world, (Event){EVENT_SPAWN, .enemy = enemy.id,
                              .kind = enemy.kind, .detail = enemy.route,
                              .seat = enemy_side(world, &enemy),
                              .at = tile_centre(enemy.leg.tile)});
    return ARRAY_LAST(world->enemies);
}

/* On an open map it has just walked in, so it faces into the board. */
static Leg first_leg(const Map *map, const Route *route, int way)
{
    if (route)
        return leg_between(route->points.items[0].tile,
                           route->points.items[1].tile);
    Tile entry = map_entry(map, way);
    Leg leg =
        leg_between(tile_sub(entry, gate_inward(entry, map->width)), entry);
    leg_enter_next_tile(&leg);
    leg.along = leg.length;
    return leg;
}

Enemy *enemy_enter(World *world, int kind, int wave, int route,
                   int64_t toughness)
{
    const Map *map = world->map;
    const Route *way = map_route(map, route, map->enemies.items[kind].flies);
    Enemy enemy = {.kind = kind,
                   .wave = wave,
                   .listed = true,
                   .route = route,
                   .waypoint = way ? 1 : 0,
                   .leg = first_leg(map, way, route)};
    return enemy_add(world, enemy, toughness);
}

/* Its full health divided by its kind's, in thousandths. */
static int64_t enemy_toughness(const Enemy *enemy)
{
    const EnemyDef *def = enemy->def;
    if (!def->health_rest)
        return enemy->full_health * WHOLE / def->health;
    return amount_scale(enemy->full_health, WHOLE * WHOLE) * WHOLE /
           MAX(with_rest(def->health, def->health_rest), 1);
}

void enemy_breed(World *world, int parent, int count)
{
    const Enemy *from = &world->enemies.items[parent];
    Enemy child = {.kind = from->def->brood,
                   .wave = from->wave,
                   .sent = from->sent,
                   .route = from->route,
                   .waypoint = from->waypoint,
                   .leg = from->leg};
    int64_t toughness = enemy_toughness(from);
    wave_running(world, child.wave)->offspring += count;
    for (int i = 0; i < count; i++) {
        Enemy *born = enemy_add(world, child, toughness);
        if (i > 0)
            enemy_stop(world, born, i * BROOD_GAP);
    }
}

int enemy_side(const World *world, const Enemy *enemy)
{
    return map_side_of(world->map, enemy->leg.tile);
}

bool is_walkway(const World *world, Tile tile)
{
    if (!map_has_tile(world->map, tile))
        return false;
    return map_is_open(world->map) ? maze_steps(&world->maze, tile) >= 0
                                   : land_terrain(&world->land, tile) == ROAD;
}

static const Route *route_of(const World *world, const Enemy *enemy)
{
    return map_route(world->map, enemy->route, enemy->def->flies);
}

int enemy_distance_left(const World *world, const Enemy *enemy)
{
    const Route *route = route_of(world, enemy);
    int beyond = route ? route->points.items[enemy->waypoint].left
                       : maze_steps(&world->maze, enemy->leg.to) * TILE;
    return enemy->leg.length - enemy->leg.along + beyond;
}

bool enemy_next_waypoint(const World *world, const Enemy *enemy,
                         const Leg *leg, int waypoint, Tile *next)
{
    const Route *route = route_of(world, enemy);
    if (route) {
        if (waypoint + 1 >= route->points.count)
            return false;
        *next = route->points.items[waypoint + 1].tile;
        return true;
    }
    if (maze_steps(&world->maze, leg->to) <= 0)
        return false;
    Tile facing = tile_sub(leg->to, leg->from);
    if (enemy->def->explores)
        *next = mouse_choose(&world->maze, world_trail(world, enemy->id),
                             leg->to, facing)
                    .to;
    else
        *next = maze_next(&world->maze, leg->to, facing);
    return true;
}

const Attack *enemy_attack(const Enemy *enemy)
{
    for (int i = enemy->form - 1; i >= 0; i--)
        if (enemy->def->forms[i].attack.cooldown)
            return &enemy->def->forms[i].attack;
    return &enemy->def->attack;
}

void enemy_note_traits(World *world, const Enemy *enemy)
{
    const EnemyDef *def = enemy->def;
    world->present.gunners |= def->gun.cooldown > 0;
    world->present.healers |= def->regen || def->heals;
    world->present.attackers |= enemy_attack(enemy)->cooldown > 0;
    world->present.coverers |= def->covers || enemy->covered;
    world->present.burning |= enemy->heal_wait > 0;
    world->present.slowed |= enemy->slow_count > 0;
}

bool enemy_is_visible(const World *world, const Enemy *enemy)
{
    if (!enemy->hidden)
        return true;
    Vec at = enemy_position(enemy);
    EACH (const int, index, world->revealers) {
        const Tower *tower = &world->towers.items[*index];
        if (map_reaches(world->map, tile_centre(tower->tile), at,
                        tower->range))
            return true;
    }
    EACH (const PowerCast, cast, world->casts)
        if (cast_def(world, cast)->reveals && cast_covers(world, cast, at))
            return true;
    return false;
}

/* Slows don't add up: the strongest applies. */
void enemy_update_speed(Enemy *enemy)
{
    int factor = WHOLE;
    for (int i = 0; i < enemy->slow_count; i++)
        factor = MIN(factor, enemy->slows[i].factor);
    int64_t speed = enemy->def->speed;
    if (enemy->haste)
        speed += amount_scale(speed, enemy->haste);
    if (enemy->form)
        speed = amount_scale(speed, enemy->def->forms[enemy->form - 1].pace);
    if (enemy->health * 2 < enemy->full_health)
        speed = amount_scale(speed, enemy->def->rage);
    enemy->speed =
        enemy->is_held ? 0 : (int)MAX(amount_scale(speed, factor), 1);
}

/* Each factor has its own timer, and a new slow of that factor restarts
 * it. */
void enemy_slow(Enemy *enemy, int factor, int ticks)
{
    for (int i = 0; i < enemy->slow_count; i++) {
        Slow *slow = &enemy->slows[i];
        if (slow->factor == factor) {
            bool for_good = slow->ticks == 0 || ticks == 0;
            slow->ticks = for_good ? 0 : MAX(slow->ticks, ticks);
            return;
        }
    }
    /* A map with more factors than there is room for does not load. */
    if (enemy->slow_count < LENGTH(enemy->slows))
        enemy->slows[enemy->slow_count++] = (Slow){factor, ticks};
    enemy_update_speed(enemy);
}

void enemy_stop(World *world, Enemy *enemy, int ticks)
{
    enemy_slow(enemy, 0, ticks);
    world->present.slowed = true;
}

void enemy_age_slows(Enemy *enemy)
{
    int kept = 0;
    for (int i = 0; i < enemy->slow_count; i++) {
        Slow slow = enemy->slows[i];
        if (slow.ticks == 0 || --slow.ticks > 0)
            enemy->slows[kept++] = slow;
    }
    if (kept < enemy->slow_count) {
        enemy->slow_count = kept;
        enemy_update_speed(enemy);
    }
}

void enemy_count_hold(const World *world, Enemy *enemy)
{
    enemy->held_ticks += !enemy->is_held && enemy->held_at != world->tick;
    enemy->held_at = world->tick;
}
