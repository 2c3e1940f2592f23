#include "sim/damage.h"

#include "sim/combos.h"
#include "sim/enemy.h"
#include "sim/target.h"
#include "sim/tricks.h"

/* Takes a share off, but never the last point. */
static int lessened(int damage, int share)
{
    return MAX((int)amount_scale(damage, WHOLE - share), MIN(damage, 1));
}

int64_t damage_taken(const Enemy *enemy, int damage, DamageType type)
{
    if (type == SHARP && damage > 0)
        damage = MAX(damage - enemy->armour, 1);
    if (has_bit(enemy->def->resists, (int)type))
        damage = (damage + 1) / 2;
    if (has_bit(enemy->hardened, (int)type))
        damage = lessened(damage, enemy->def->hardens);
    if (enemy->covered)
        damage = lessened(damage, enemy->covered);
    return enemy->exposed ? amount_scale(damage, enemy->exposed) : damage;
}

/* Takes health from a living enemy, and credits a tower and its kind. */
static void hurt(World *world, Enemy *enemy, int64_t damage, DamageType type,
                 Id tower_id, int tower_kind)
{
    int64_t lost = MIN(damage, enemy->health);
    enemy->health -= lost;
    enemy->killer = tower_id;
    if (enemy->health == 0 || enemy->def->sheds)
        world->fallen++;
    if (enemy->def->rage != WHOLE)
        enemy_update_speed(enemy);
    if (enemy->tricky)
        tricks_hurt(world, enemy, lost, type);

    if (tower_kind == BY_POWER)
        return;
    world->dealt[tower_kind] = amount_add(world->dealt[tower_kind], lost);
    Tower *tower = world_tower(world, tower_id);
    if (tower)
        tower->dealt = amount_add(tower->dealt, lost);
}

static int with_might(const Shot *shot, int damage)
{
    if (!shot->might)
        return damage;
    return (int)MIN(amount_scale(damage, WHOLE + shot->might), DAMAGE_MAX);
}

/* Burns don't stack: the fiercest applies. Feeding one leaves its clock
 * alone, or rapid fire would keep it from ever striking. */
static void set_alight(Enemy *enemy, const Shot *shot)
{
    int burn = with_might(shot, shot->def->burn);
    if (burn < enemy->burn)
        return;
    enemy->burn = burn;
    enemy->burn_ticks = MAX(enemy->burn_ticks, shot->def->burn_lasts);
    enemy->burner = shot->owner;
    enemy->burner_kind = shot->kind;
}

int64_t damage_by_shot(World *world, Enemy *enemy, const Shot *shot)
{
    const ShotDef *def = shot->def;
    DamageType type = (DamageType)def->type;
    int dealt = combos_raise(with_might(shot, def->damage), &def->bonus,
                             enemy, DAMAGE_MAX);
    int64_t damage = damage_taken(enemy, dealt, type);
    int64_t doomed_below =
        enemy->def->boss ? 0 : amount_scale(enemy->full_health, def->finish);
    if (enemy->health - damage < doomed_below)
        damage = MAX(damage, enemy->health);
    if (enemy->tricky && shot->owner) /* a power has none */
        damage = tricks_endure(enemy, damage);
    hurt(world, enemy, damage, type, shot->owner, shot->kind);

    enemy->armour = MAX(enemy->armour - def->breaks, 0);
    if (def->expose > WHOLE)
        enemy->exposed = MAX(enemy->exposed, def->expose);
    if (def->slow < WHOLE)
        enemy_slow(enemy, def->slow, def->lasts);
    if (def->burn)
        set_alight(enemy, shot);
    if (def->burn || def->type == FIRE)
        enemy->scorched = TICKS_PER_SECOND;
    enemy_note_traits(world, enemy);
    return damage;
}

void damage_burn(World *world, Enemy *enemy)
{
    enemy->scorched--;
    if (!enemy->burn || enemy->escaped)
        return;
    if (++enemy->burn_clock == TICKS_PER_SECOND) {
        int64_t damage =
            tricks_endure(enemy, damage_taken(enemy, enemy->burn, FIRE));
        hurt(world, enemy, damage, FIRE, enemy->burner, enemy->burner_kind);
        enemy->burn_clock = 0;
        enemy->scorched = TICKS_PER_SECOND;
        world_emit(world, (Event){EVENT_BURN, .enemy = enemy->id,
                                  .at = enemy_position(enemy),
                                  .amount = damage, .left = enemy->health});
    }
    if (--enemy->burn_ticks == 0) {
        enemy->burn = enemy->burn_clock = enemy->burner_kind = 0;
        enemy->burner = 0;
    }
}

static void mend(World *world, Enemy *enemy, int share)
{
    int64_t missing = enemy->full_health - enemy->health;
    if (enemy->health == 0 || missing == 0 || enemy->scorched)
        return;
    int64_t amount = MAX(amount_scale(enemy->full_health, share), 1);
    amount = MIN(amount, missing);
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
        mend(world, healer, def->regen);
    if (!def->heals)
        return;
    world_circle(world, enemy_position(healer), def->heal_range,
                 &world->nearby);
    EACH (const int, index, world->nearby) {
        Enemy *other = &world->enemies.items[*index];
        if (other != healer && !other->def->boss)
            mend(world, other, def->heals);
    }
}
