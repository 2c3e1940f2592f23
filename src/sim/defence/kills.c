#include "sim/defence/kills.h"

#include "sim/combos.h"
#include "sim/damage.h"
#include "sim/special/special.h"
#include "sim/target.h"

/* An enemy's strongest slow. A full stop comes from a barricade, and is not
 * passed on. */
static int slow_of(const Enemy *enemy)
{
    int slow = WHOLE;
    for (int i = 0; i < enemy->slow_count; i++)
        if (enemy->slows[i].factor > 0)
            slow = MIN(slow, enemy->slows[i].factor);
    return slow;
}

static ShotDef burst_of(const Map *map, const Kill *kill, const Enemy *dead)
{
    int share = combos_share(&kill->bursts, dead);
    int64_t exact =
        MIN(amount_scale(dead->full_health, (int64_t)share * WHOLE),
            with_rest(DAMAGE_MAX, 0));
    int damage = (int)((exact + WHOLE / 2) / WHOLE);
    int rest = (int)(exact - with_rest(damage, 0));
    return (ShotDef){.damage = damage,
                     .damage_rest = map->balance.exact_damage ? rest : 0,
                     .type = BLAST,
                     .slow = kill->passes ? slow_of(dead) : WHOLE,
                     .lasts = PASSED_LASTS,
                     .burn = kill->passes ? dead->burn : 0,
                     .burn_rest = kill->passes ? dead->burn_rest : 0,
                     .burn_lasts = PASSED_LASTS};
}

/* False if the burst has no effect. Enemies that it kills are added to
 * `dead`. */
static bool burst(World *world, const Tower *killer, const Enemy *victim,
                  Indexes *dead)
{
    const Kill *kill = &killer->stats->kill;
    ShotDef def = burst_of(world->map, kill, victim);
    if (!def.damage && !def.damage_rest && !def.burn && def.slow == WHOLE)
        return false;
    Vec centre = enemy_position(victim);
    Shot shot = {
        .owner = killer->id, .kind = killer->kind, .at = centre, .def = &def};
    enemies_within(world, centre, kill->radius, &world->nearby);
    EACH (const int, near, world->nearby) {
        Enemy *enemy = &world->enemies.items[*near];
        damage_splash(world, enemy, &shot, 0);
        if (enemy->health == 0)
            ARRAY_PUSH(*dead, *near);
    }
    return true;
}

static void reward(World *world, Tower *killer)
{
    const Kill *kill = &killer->stats->kill;
    if (kill->reloads)
        killer->cooldown = 0;
    int *cooldowns = world->powers[killer->seat].cooldowns;
    for (int i = 0; i < POWERS_MAX; i++)
        cooldowns[i] = MAX(cooldowns[i] - kill->charges, 0);
}

void kills_follow(World *world)
{
    Indexes *dead = &world->dead;
    dead->count = 0;
    for (int i = 0; i < world->enemies.count; i++)
        if (world->enemies.items[i].health == 0)
            ARRAY_PUSH(*dead, i);
    /* Each burst or freeze may touch a whole crowd, so both are limited. */
    for (int next = 0, bursts = 0, freezes = 0; next < dead->count; next++) {
        const Enemy *victim = &world->enemies.items[dead->items[next]];
        Tower *killer = world_tower(world, victim->killer);
        if (!killer)
            continue;
        reward(world, killer);
        special_spark(world, killer, victim);
        if (freezes < BURSTS_MAX)
            freezes += special_freeze(world, killer, victim);
        if (bursts < BURSTS_MAX)
            bursts += burst(world, killer, victim, dead);
    }
}
