#include "sim/combos.h"

static bool is_stopped(const Enemy *enemy)
{
    for (int i = 0; i < enemy->slow_count; i++)
        if (enemy->slows[i].factor == 0)
            return true;
    return enemy->is_held;
}

static bool holds(Victim condition, const Enemy *enemy)
{
    switch (condition) {
    case VICTIM_ANY: return true;
    case VICTIM_SLOWED: return enemy->slow_count > 0;
    case VICTIM_BURNING: return enemy->burn > 0;
    case VICTIM_EXPOSED: return enemy->exposed > WHOLE;
    case VICTIM_WHOLE: return enemy->health * 4 > enemy->full_health * 3;
    case VICTIM_HURT: return enemy->health * 2 < enemy->full_health;
    case VICTIM_FLYING: return enemy->def->flies;
    case VICTIM_ARMOURED: return enemy->armour > 0;
    case VICTIM_MIGHTY: return enemy->def->boss || enemy->def->elite;
    case VICTIM_HELD: return is_stopped(enemy);
    case VICTIMS: break;
    }
    return false;
}

int combos_share(const ByVictim *shares, const Enemy *victim)
{
    int sum = 0;
    for (Victim condition = 0; condition < VICTIMS; condition++)
        if (shares->when[condition] && holds(condition, victim))
            sum += shares->when[condition];
    return sum;
}

int combos_place_bonus(const World *world, const Tower *tower)
{
    const Beside *beside = &tower->stats->beside;
    int share = land_hill_range(&world->land, tower->tile) ? beside->hill : 0;
    if (!beside->kin && !beside->others && !beside->alone)
        return share;
    int kin = 0, others = 0, seen = 0;
    EACH (const Tower, other, world->towers) {
        if (other == tower || other->def->wall ||
            !map_reaches(world->map, tile_centre(tower->tile),
                         tile_centre(other->tile), NEIGHBOUR_RANGE))
            continue;
        kin += other->kind == tower->kind;
        others += other->kind != tower->kind && !has_bit(seen, other->kind);
        seen |= 1 << other->kind;
    }
    return share + MIN(kin, KIN_MAX) * beside->kin + others * beside->others +
           (seen ? 0 : beside->alone);
}
