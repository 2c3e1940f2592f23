#include "sim/damage.h"

#include "sim/combos.h"
#include "sim/enemy.h"
#include "sim/target.h"
#include "sim/tricks.h"

/* Rounding never takes away the last point. */
static int64_t scaled(int64_t damage, int factor, bool is_exact)
{
    if (factor == WHOLE)
        return damage;
    int64_t result = amount_scale(damage, factor);
    int64_t rounded = (result + WHOLE / 2) / WHOLE * WHOLE;
    return is_exact ? result : MAX(rounded, MIN(damage, WHOLE));
}

static int64_t raised(int64_t damage, int share, bool is_exact)
{
    if (!share)
        return damage;
    return MIN(scaled(damage, WHOLE + share, is_exact),
               with_rest(DAMAGE_MAX, 0));
}

static int64_t after_defences(const Enemy *enemy, int64_t damage,
                              DamageType type, bool is_exact)
{
    if (type == SHARP)
        damage =
            MAX(damage - with_rest(enemy->armour, 0), MIN(damage, WHOLE));
    if (has_bit(enemy->def->resists, (int)type))
        damage = scaled(damage, WHOLE - enemy->def->resistance, is_exact);
    if (has_bit(enemy->hardened, (int)type))
        damage = scaled(damage, WHOLE - enemy->def->hardens, is_exact);
    damage = scaled(damage, WHOLE - enemy->covered, is_exact);
    return enemy->exposed ? scaled(damage, enemy->exposed, is_exact) : damage;
}

int64_t damage_expected(const Enemy *enemy, int points, DamageType type)
{
    return after_defences(enemy, with_rest(points, 0), type, true);
}

/* The whole points that a hit comes to. The enemy keeps what is left over. */
static int64_t take_points(Enemy *enemy, int64_t damage, DamageType type,
                           bool is_exact)
{
    int64_t all =
        after_defences(enemy, damage, type, is_exact) + enemy->scratched;
    enemy->scratched = (int)(all % WHOLE);
    return all / WHOLE;
}

/* Takes health from a living enemy, and counts it for the tower and its
 * kind. */
static void hurt(World *world, Enemy *enemy, int64_t damage, DamageType type,
                 Id tower_id, int tower_kind)
{
    int64_t lost = MIN(damage, enemy->health);
    enemy->health -= lost;
    enemy->killer = tower_id;
    if (enemy->health == 0 || enemy->def->sheds) {
        world->to_settle++;
        if (damage > lost && world->has_specials)
            ARRAY_PUSH(world->overkills,
                       (Overkill){enemy->id, damage - lost});
    }
    if (enemy->def->rage != WHOLE)
        enemy_update_speed(enemy);
    if (enemy->has_tricks)
        tricks_hurt(world, enemy, lost, type);

    if (tower_kind == BY_POWER)
        return;
    int dealer = tower_kind < 0 ? DEALT_BY_COMMANDERS : tower_kind;
    world->dealt[dealer] = amount_add(world->dealt[dealer], lost);
    Tower *tower = world_tower(world, tower_id);
    if (tower)
        tower->dealt = amount_add(tower->dealt, lost);
}

/* Burns don't add up: the strongest applies. A new one doesn't restart the
 * burn's clock, or rapid fire would stop it from ever doing damage. */
static void start_burn(Enemy *enemy, const Shot *shot, bool is_exact)
{
    int64_t own = MAX(with_rest(shot->def->burn, shot->def->burn_rest), 0);
    int64_t burn = raised(own, shot->bonus, is_exact);
    if (burn < with_rest(enemy->burn, enemy->burn_rest))
        return;
    enemy->burn = (int)MAX((burn + WHOLE / 2) / WHOLE, 1);
    enemy->burn_rest = (int)(burn - with_rest(enemy->burn, 0));
    enemy->burn_ticks = MAX(enemy->burn_ticks, shot->def->burn_lasts);
    enemy->burner = shot->owner;
    enemy->burner_kind = shot->kind;
}

int64_t damage_by_shot(World *world, Enemy *enemy, const Shot *shot)
{
    const ShotDef *def = shot->def;
    DamageType type = (DamageType)def->type;
    bool is_exact = world->map->balance.exact_damage;
    int64_t dealt = MAX(with_rest(def->damage, def->damage_rest), 0);
    dealt = raised(dealt, shot->bonus, is_exact);
    if (!by_victim_is_none(&def->bonus))
        dealt = raised(dealt, combos_share(&def->bonus, enemy), is_exact);
    int64_t damage = take_points(enemy, dealt, type, is_exact);
    int64_t dies_below =
        enemy->def->boss ? 0 : amount_scale(enemy->full_health, def->finish);
    if (enemy->health - damage < dies_below)
        damage = MAX(damage, enemy->health);
    if (enemy->has_tricks && shot->kind != BY_POWER &&
        shot->kind != BY_ABILITY)
        damage = tricks_endure(enemy, damage);
    hurt(world, enemy, damage, type, shot->owner, shot->kind);

    enemy->armour = MAX(enemy->armour - def->breaks, 0);
    if (def->expose > WHOLE)
        enemy->exposed = MAX(enemy->exposed, def->expose);
    if (def->slow < WHOLE)
        enemy_slow(enemy, def->slow, def->lasts);
    if (def->burn)
        start_burn(enemy, shot, is_exact);
    if (def->burn || def->type == FIRE)
        enemy->heal_wait = TICKS_PER_SECOND;
    world->present.burning |= enemy->heal_wait > 0;
    world->present.slowed |= enemy->slow_count > 0;
    return damage;
}

void damage_splash(World *world, Enemy *enemy, const Shot *shot, Id unit)
{
    int64_t damage = damage_by_shot(world, enemy, shot);
    world_emit(world, (Event){EVENT_HIT, .shot = shot->id, .unit = unit,
                              .enemy = enemy->id, .detail = HOW_SPLASH,
                              .from = shot->at, .at = enemy_position(enemy),
                              .amount = damage, .left = enemy->health});
}

void damage_burn(World *world, Enemy *enemy)
{
    enemy->heal_wait--;
    if (!enemy->burn || enemy->escaped)
        return;
    if (++enemy->burn_clock == TICKS_PER_SECOND) {
        int64_t burn = with_rest(enemy->burn, enemy->burn_rest);
        bool is_exact = world->map->balance.exact_damage;
        int64_t damage =
            tricks_endure(enemy, take_points(enemy, burn, FIRE, is_exact));
        hurt(world, enemy, damage, FIRE, enemy->burner, enemy->burner_kind);
        enemy->burn_clock = 0;
        enemy->heal_wait = TICKS_PER_SECOND;
        world_emit(world, (Event){EVENT_BURN, .enemy = enemy->id,
                                  .at = enemy_position(enemy),
                                  .amount = damage, .left = enemy->health});
    }
    if (--enemy->burn_ticks == 0) {
        enemy->burn = enemy->burn_rest = 0;
        enemy->burn_clock = enemy->burner_kind = 0;
        enemy->burner = 0;
    }
}

/* The whole points that a share of its health comes to. What is left over
 * goes toward the next. */
static int64_t points_healed(Enemy *enemy, int share)
{
    int64_t missing =
        (enemy->full_health - enemy->health) * WHOLE + enemy->scratched;
    missing = MAX(missing - enemy->full_health * share, 0);
    enemy->scratched = (int)(missing % WHOLE);
    return enemy->full_health - missing / WHOLE - enemy->health;
}

static void heal(World *world, Enemy *enemy, int share)
{
    if (enemy->health == 0 || enemy->heal_wait)
        return;
    int64_t amount = world->map->balance.exact_damage
                         ? points_healed(enemy, share)
                         : MAX(amount_scale(enemy->full_health, share), 1);
    amount = MIN(amount, enemy->full_health - enemy->health);
    if (amount == 0)
        return;
    enemy->health += amount;
    enemy_update_speed(enemy);
    world_emit(world, (Event){EVENT_HEAL, .enemy = enemy->id,
                              .at = enemy_position(enemy), .amount = amount,
                              .left = enemy->health});
}

void damage_heal(World *world, Enemy *healer)
{
    const EnemyDef *def = healer->def;
    healer->heal_clock = (healer->heal_clock + 1) % TICKS_PER_SECOND;
    if (healer->heal_clock != 0 || healer->health == 0 || healer->escaped)
        return;
    if (def->regen)
        heal(world, healer, def->regen);
    if (!def->heals)
        return;
    enemies_within(world, enemy_position(healer), def->heal_range,
                   &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *other = &world->enemies.items[*index];
        if (other != healer && !other->def->boss)
            heal(world, other, def->heals);
    }
}
