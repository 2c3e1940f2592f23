#include "bot/use_power.h"

#include "sim/damage.h"
#include "sim/defence/power.h"
#include "sim/tower.h"

/* A heat map: what a power would be worth on each tile. */
typedef struct {
    double worth[BOARD_HEIGHT][BOARD_WIDTH];
    Tile tiles[BOARD_HEIGHT * BOARD_WIDTH]; /* those with any worth */
    int count;
} Heat;

static void add_heat(Heat *heat, const World *world, Tile tile, double worth)
{
    if (worth <= 0 || !map_has_tile(world->map, tile))
        return;
    if (heat->worth[tile.y][tile.x] == 0)
        heat->tiles[heat->count++] = tile;
    heat->worth[tile.y][tile.x] += worth;
}

/* The result is roughly in points of health. Slowing an enemy is worth more
 * where more towers fire on it. */
static double worth_on_enemy(const World *world, const PowerDef *def,
                             const Enemy *enemy, double fire)
{
    double health = (double)enemy->health;
    double support = def->holds && !enemy->def->flies ? 0.5 : 0;
    if (def->reveals && enemy->def->blinks)
        support += 0.3;
    double harm = 0;
    const ShotDef *shot = &def->shot;
    if (shot->damage != UNSET && (shot->air || !enemy->def->flies)) {
        int strikes = def->every ? 3 : 1;
        int64_t strike = damage_expected(enemy, power_damage(world, def),
                                         (DamageType)shot->type);
        harm = strikes * (double)strike / WHOLE +
               (double)shot->burn * shot->burn_lasts / TICKS_PER_SECOND;
        support += (double)(shot->expose - shot->slow) / WHOLE;
    }
    if (harm >= health) /* a kill saves lives, so it is worth extra */
        return health + (double)enemy->full_health / 3;
    return harm + (enemy->away ? 0 : health * support * fire);
}

static void heat_enemies(Heat *heat, const Tactics *tactics,
                         const FireMap *fire_map, const World *world,
                         const PowerDef *def)
{
    /* A power that lasts is best placed a little ahead of the enemy. */
    int ticks = def->delay + (def->every || def->holds ? 10 : 0);
    EACH (const Enemy, enemy, world->enemies) {
        Tile at = tactics->is_alert ? enemy_tile_after(world, enemy, ticks)
                                    : enemy->leg.tile;
        if (!map_has_tile(world->map, at))
            continue;
        double urgency = 0.2 + MAX(pressure_of(fire_map, world, enemy), 0);
        double fire = fire_map->fire[at.y][at.x];
        add_heat(heat, world, at,
                 urgency * worth_on_enemy(world, def, enemy, fire));
    }
}

/* The gold that a shield would save from stuns, and from the blows that fall
 * while it lasts. */
static double worth_of_shield(const World *world, const PowerDef *def,
                              const Tower *tower)
{
    if (!def->shields || tower->shielded || !tower_blocks(tower->def))
        return 0;
    double worth = tower->stunned > TICKS_PER_SECOND ? 0.5 : 0;
    EACH (const Blow, blow, world->blows)
        if (blow->ticks > def->delay &&
            (!def->lasts || blow->ticks < def->lasts) &&
            within(tile_centre(blow->tile), tile_centre(tower->tile),
                   blow->radius))
            worth += blow->razes ? 4 : 0.5;
    return worth * (double)tower->spent;
}

/* Returns the share of all the gold in towers that a shield would save. */
static double heat_towers(Heat *heat, const World *world, const PowerDef *def)
{
    double help =
        (double)(def->boost - WHOLE) / WHOLE + (double)def->extend / TILE / 8;
    double all = 1;
    double saved = 0;
    EACH (const Tower, tower, world->towers) {
        if (!tower->reload)
            continue;
        double shield = worth_of_shield(world, def, tower);
        double busy = tower->target ? 1 : 0.3;
        add_heat(heat, world, tower->tile,
                 shield + (tower->stunned
                               ? 0
                               : busy * help * (double)tower->spent));
        all += (double)tower->spent;
        saved += shield;
    }
    return saved / all;
}

static double heat_around(const Heat *heat, Tile centre, int radius)
{
    double sum = 0;
    for (int i = 0; i < heat->count; i++) {
        Tile at = heat->tiles[i];
        if (within(tile_centre(centre), tile_centre(at), radius))
            sum += heat->worth[at.y][at.x];
    }
    return sum;
}

/* Finds the best tile for a power, and returns its worth there. */
static double hottest(const Heat *heat, int radius, Tile *best)
{
    double most = 0;
    for (int i = 0; i < heat->count; i++) {
        double sum = heat_around(heat, heat->tiles[i], radius);
        if (sum > most) {
            most = sum;
            *best = heat->tiles[i];
        }
    }
    return most;
}

static double highest_pressure(const FireMap *fire_map, const World *world)
{
    double pressure = -1;
    EACH (const Enemy, enemy, world->enemies)
        pressure = MAX(pressure, pressure_of(fire_map, world, enemy));
    return pressure;
}

/* A power that costs gold is used only when a leak is likely, and not again
 * while its last use is still to land or lasts. */
static bool is_ready(const World *world, int kind, double pressure)
{
    if (!world->map->balance.power_price)
        return world->powers[0].cooldowns[kind] == 0;
    EACH (const PowerCast, cast, world->casts)
        if (cast->kind == kind)
            return false;
    const PowerDef *def = &world->map->powers.items[kind];
    bool only_marks = def->shot.damage == 0 && !power_lingers(def);
    return pressure > 0.5 && (!only_marks || world->tick % 90 < 15);
}

bool power_choose(const Tactics *tactics, const FireMap *fire_map,
                  const World *world, Command *command)
{
    double pressure = highest_pressure(fire_map, world);
    for (int kind = 0; kind < world->map->powers.count; kind++) {
        const PowerDef *def = &world->map->powers.items[kind];
        bool pressed = pressure >= tactics->power_threshold[kind];
        if (!is_ready(world, kind, pressure) ||
            !(pressed || (tactics->is_alert && def->shields)))
            continue;
        Heat heat = {0};
        if (heat_towers(&heat, world, def) < 0.15 && !pressed)
            continue;
        heat_enemies(&heat, tactics, fire_map, world, def);
        *command = (Command){.type = COMMAND_POWER, .value = kind};
        if (hottest(&heat, def->radius, &command->tile) > 0 &&
            command_check(world, *command) == ACCEPTED)
            return true;
    }
    return false;
}

/* It can't be aimed, so the bot waits until the commander's tile is nearly as
 * good as the best one. */
bool ability_is_wanted(const Tactics *tactics, const FireMap *fire_map,
                       const World *world)
{
    const Unit *unit = world_commander(world, 0);
    if (command_check(world, (Command){.type = COMMAND_ABILITY}) !=
            ACCEPTED ||
        highest_pressure(fire_map, world) < tactics->ability_threshold)
        return false;
    const PowerDef *def = &unit->commander->ability;
    Heat heat = {0};
    heat_towers(&heat, world, def);
    heat_enemies(&heat, tactics, fire_map, world, def);
    return heat_around(&heat, tile_of(unit->at), def->radius) >
           0.6 * hottest(&heat, def->radius, &(Tile){0});
}
