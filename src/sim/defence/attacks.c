#include "sim/defence/attacks.h"

#include "sim/defence/drops.h"
#include "sim/enemy.h"
#include "sim/tower.h"
#include "sim/units/fight.h"
#include "sim/units/unit.h"

/* How long an enemy that found nothing to attack waits to look again. */
enum { RETRY_TICKS = TICKS_PER_SECOND / 2 };

static void report(World *world, EventType type, const Blow *blow)
{
    world_emit(world, (Event){type, .enemy = blow->enemy, .kind = blow->kind,
                              .at = tile_centre(blow->tile),
                              .amount = blow->ticks, .left = blow->radius});
}

static Blow blow_of(const Enemy *enemy, const Impact *impact, Tile tile)
{
    return (Blow){.enemy = enemy->id,
                  .kind = enemy->kind,
                  .tile = tile,
                  .ticks = impact->warning,
                  .radius = impact->radius,
                  .stun = impact->stun,
                  .razes = impact->razes};
}

static void mark(World *world, Blow blow)
{
    report(world, EVENT_MARK, &blow);
    blow.ticks++; /* phase 7 of this same tick takes one off */
    ARRAY_PUSH(world->blows, blow);
}

static void mark_attack(World *world, const Enemy *enemy,
                        const Attack *attack, Tile tile)
{
    Blow blow = blow_of(enemy, &attack->impact, tile);
    blow.aimed = true;
    if (attack->falters) {
        int64_t damage = amount_scale(enemy->full_health, attack->falters);
        blow.falters_at = MAX(enemy->health - MAX(damage, 1), 0);
    }
    mark(world, blow);
}

void attacks_burst(World *world, const Enemy *enemy)
{
    if (impact_harms(&enemy->def->burst) &&
        map_has_tile(world->map, enemy->leg.tile))
        mark(world, blow_of(enemy, &enemy->def->burst, enemy->leg.tile));
}

/* A trap on the road is too low to be hit, by a blow as by a shot. */
static bool is_under(const World *world, const Tower *tower, Tile tile,
                     int radius)
{
    return tower_blocks(tower->def) &&
           map_reaches(world->map, tile_centre(tile),
                       tile_centre(tower->tile), radius);
}

static bool is_marked(const World *world, const Tower *tower)
{
    EACH (const Blow, blow, world->blows)
        if (is_under(world, tower, blow->tile, blow->radius))
            return true;
    return false;
}

/* What a blow on this tower's tile would be worth to the attacker. */
static int64_t worth_of(const World *world, const Attack *attack,
                        const Tower *tower)
{
    if (attack->aim == AIM_BEST)
        return tower->dealt;
    int64_t gold = 0;
    EACH (const Tower, other, world->towers)
        if (is_under(world, other, tower->tile, attack->impact.radius))
            gold = amount_add(gold, other->spent);
    return gold;
}

/* Ties go to the older tower. */
static const Tower *pick_tower(const World *world, const Enemy *enemy,
                               const Attack *attack)
{
    const Tower *best = NULL;
    int64_t most = -1;
    EACH (const Tower, tower, world->towers) {
        if (!is_under(world, tower, enemy->leg.tile, attack->range) ||
            is_marked(world, tower))
            continue;
        int64_t worth = worth_of(world, attack, tower);
        if (worth > most) {
            best = tower;
            most = worth;
        }
    }
    return best;
}

static void mark_towers(World *world, const Enemy *enemy,
                        const Attack *attack)
{
    for (int i = 0; i < attack->count; i++) {
        const Tower *tower = pick_tower(world, enemy, attack);
        if (!tower)
            return;
        mark_attack(world, enemy, attack, tower->tile);
    }
}

/* Moves a copy of the enemy forward, and marks evenly spaced tiles. */
static void mark_path_ahead(World *world, const Enemy *enemy,
                            const Attack *attack)
{
    int apart = MAX(attack->range / TILE / attack->count, 1);
    Leg leg = enemy->leg;
    int waypoint = enemy->waypoint;
    for (int steps = 1; steps <= apart * attack->count; steps++) {
        if (leg_in_last_tile(&leg)) {
            Tile next;
            if (!enemy_next_waypoint(world, enemy, &leg, waypoint++, &next))
                return;
            leg = leg_between(leg.to, next);
        }
        leg_enter_next_tile(&leg);
        if (steps % apart == 0 && map_has_tile(world->map, leg.tile))
            mark_attack(world, enemy, attack, leg.tile);
    }
}

static bool has_room_to_mark(const World *world, const Enemy *enemy)
{
    int marks = 0;
    EACH (const Blow, blow, world->blows)
        marks +=
            map_side_of(world->map, blow->tile) == enemy_side(world, enemy);
    return marks < MARKED_MAX;
}

/* Marks the first commander in range that `taunts`, or that doesn't. */
static bool mark_commander(World *world, const Enemy *enemy,
                           const Attack *attack, bool taunts)
{
    for (int seat = 0; seat < world_commanders(world); seat++) {
        const Unit *unit = world_commander(world, seat);
        if (!unit->absent && unit->commander->taunts == taunts &&
            map_reaches(world->map, tile_centre(enemy->leg.tile), unit->at,
                        attack->range)) {
            mark_attack(world, enemy, attack, tile_of(unit->at));
            return true;
        }
    }
    return false;
}

static void mark_targets(World *world, const Enemy *enemy,
                         const Attack *attack)
{
    int before = world->blows.count;
    if (mark_commander(world, enemy, attack, true))
        return;
    if (attack->aim == AIM_AHEAD)
        mark_path_ahead(world, enemy, attack);
    else
        mark_towers(world, enemy, attack);
    if (world->blows.count == before)
        mark_commander(world, enemy, attack, false);
}

static void aim(World *world, Enemy *enemy, const Attack *attack)
{
    if (enemy->attack_wait > 0 && --enemy->attack_wait > 0)
        return;
    int before = world->blows.count;
    if (!enemy_is_on_board(world, enemy) || !has_room_to_mark(world, enemy))
        return;
    mark_targets(world, enemy, attack);
    enemy->attack_wait =
        world->blows.count > before ? attack->cooldown : RETRY_TICKS;
}

void attacks_aim(World *world)
{
    world->present.attackers = false;
    EACH (Enemy, enemy, world->enemies) {
        const Attack *attack = enemy_attack(enemy);
        if (attack->cooldown) {
            world->present.attackers = true;
            aim(world, enemy, attack);
        }
    }
}

static bool razes(const Blow *blow, const Tower *tower)
{
    return blow->razes && !tower->shielded;
}

bool attacks_will_stun(const World *world, const Tower *tower)
{
    EACH (const Blow, blow, world->blows)
        if (blow->stun > 0 && !razes(blow, tower) &&
            is_under(world, tower, blow->tile, blow->radius))
            return true;
    return false;
}

void attacks_raze(World *world, const Tower *tower)
{
    world_emit(world, tower_event(EVENT_RAZE, tower));
    drops_add_bomb(world, tower, 0);
    tower_remove(world, tower);
}

/* A shield saves a tower from being destroyed, and from half of the stun. */
static void hit_tower(World *world, const Blow *blow, Tower *tower)
{
    if (razes(blow, tower)) {
        attacks_raze(world, tower);
        return;
    }
    Event event = tower_event(EVENT_STUN, tower);
    event.amount = tower->shielded ? blow->stun / 2 : blow->stun;
    tower->stunned = MAX(tower->stunned, (int)event.amount);
    world_emit(world, event);
}

static void land(World *world, const Blow *blow)
{
    report(world, EVENT_BLOW, blow);
    for (int i = world->towers.count - 1; i >= 0; i--)
        if (is_under(world, &world->towers.items[i], blow->tile,
                     blow->radius))
            hit_tower(world, blow, &world->towers.items[i]);
    int64_t melee = enemy_melee(&world->map->enemies.items[blow->kind]);
    units_wound_within(world, tile_centre(blow->tile),
                       MAX(blow->radius, TILE / 2), blow->enemy,
                       MARK_BLOWS * melee);
}

static bool is_called_off(const World *world, const Blow *blow)
{
    if (!world_in_wave(world))
        return true;
    const Enemy *attacker = world_enemy(world, blow->enemy);
    return blow->aimed && (!attacker || attacker->health <= blow->falters_at);
}

void attacks_land(World *world)
{
    int kept = 0;
    EACH (Blow, blow, world->blows) {
        blow->ticks--;
        if (is_called_off(world, blow))
            report(world, EVENT_FALTER, blow);
        else if (blow->ticks == 0)
            land(world, blow);
        else
            world->blows.items[kept++] = *blow;
    }
    world->blows.count = kept;
}
