#include "bot/defender.h"

#include "bot/use_rules.h"
#include "bot/use_units.h"
#include "sim/tick.h"
#include "sim/tower.h"

enum {
    TICK_EFFORT = 10,     /* for an empty board */
    CHOICE_EFFORT = 1000, /* for one choice */
    MAZE_EFFORT = 15000,  /* the same on an open map */
};

static bool has_priority_target(const World *world)
{
    EACH (const Enemy, enemy, world->enemies)
        if (enemy->def->boss || enemy->def->covers)
            return true;
    return false;
}

static bool aim(const Tactics *tactics, const World *world, Command *command)
{
    bool hunting = tactics->hunts_bosses && has_priority_target(world);
    EACH (const Tower, tower, world->towers) {
        const Gun *gun = &tower->stats->gun;
        if (tower->seat || !tower->reload || !tower_blocks(tower->def) ||
            gun->facing != UNSET || tower->stats->soldiers.count)
            continue;
        bool heavy = gun->cooldown > TICKS_PER_SECOND;
        Targeting wanted =
            hunting && heavy ? STRONG : tactics->targeting[tower->kind];
        *command =
            (Command){COMMAND_TARGET, tower->tile, .value = (int)wanted};
        if (tower->targeting != (int)wanted)
            return true;
    }
    return false;
}

/* Sells a tower at the last moment before a blow would destroy it. */
static bool sell_before_blow(const Tactics *tactics, const World *world,
                             Command *command)
{
    EACH (const Blow, blow, world->blows) {
        if (!blow->razes || blow->ticks > tactics->look_interval)
            continue;
        EACH (const Tower, tower, world->towers) {
            *command = (Command){COMMAND_SELL, .tile = tower->tile};
            if (!tower->shielded && tower_blocks(tower->def) &&
                within(tile_centre(blow->tile), tile_centre(tower->tile),
                       blow->radius) &&
                command_check(world, *command) == ACCEPTED)
                return true;
        }
    }
    return false;
}

/* Whether a blow is about to destroy the tile of a purchase. */
static bool is_doomed(const World *world, const Purchase *purchase)
{
    EACH (const Blow, blow, world->blows)
        if (blow->razes && purchase->count > 0 &&
            within(tile_centre(blow->tile),
                   tile_centre(purchase->steps[0].tile), blow->radius))
            return true;
    return false;
}

static const FireMap *fire_map_of(Defender *defender, const World *world)
{
    if (defender->surveyed != world->wave)
        fire_map_survey(&defender->fire_map, world);
    defender->surveyed = world->wave;
    return &defender->fire_map;
}

/* Uses at most one power in a tick, so that it sees what each has done. */
static bool use_power(Defender *defender, const World *world,
                      Command *command)
{
    const Tactics *tactics = &defender->shopper.tactics;
    if (!tactics->uses_powers || world->map->powers.count == 0 ||
        !world_in_wave(world) || defender->used_power_at == world->tick)
        return false;
    if (!power_choose(tactics, fire_map_of(defender, world), world, command))
        return false;
    defender->used_power_at = world->tick;
    return true;
}

static bool use_rules(Defender *defender, const World *world,
                      Command *command)
{
    const Tactics *tactics = &defender->shopper.tactics;
    if (!tactics->is_alert || tactics->orders != ORDERS_ALL ||
        !rules_apply(world))
        return false;
    const FireMap *fire_map = fire_map_of(defender, world);
    if (!(world_in_wave(world) ? rules_fight : rules_prepare)(fire_map, world,
                                                              command))
        return false;
    if (command->type != COMMAND_MARCH)
        defender->shopper.wanted_for = 0;
    return true;
}

static bool lead_in_wave(Defender *defender, const World *world,
                         Command *command)
{
    const Tactics *tactics = &defender->shopper.tactics;
    const FireMap *fire_map = fire_map_of(defender, world);
    *command = (Command){.type = COMMAND_ABILITY};
    if (ability_is_wanted(tactics, fire_map, world))
        return true;
    if (tactics->orders != ORDERS_ALL || world->tick < defender->marches_at ||
        (tactics->is_alert && world_commander(world, 0)->commander->trail))
        return false;
    defender->marches_at = world->tick + TICKS_PER_SECOND;
    return march_choose(tactics, fire_map, world, command);
}

static bool lead_units(Defender *defender, const World *world,
                       Command *command)
{
    if (world_in_wave(world))
        return world_commanders(world) > 0 &&
               lead_in_wave(defender, world, command);
    if (world->units.count == 0 || defender->posted_for == world->wave + 1)
        return false;
    if (rally_choose(world, command))
        return true;
    defender->posted_for = world->wave + 1;
    return post_choose(&defender->shopper.tactics, world, command);
}

static bool shop(Defender *defender, const World *world, Command *command)
{
    Shopper *shopper = &defender->shopper;
    if (!shopper_choose(shopper, world, command))
        return false;
    if (shopper->tactics.is_alert && is_doomed(world, &shopper->wanted)) {
        shopper->wanted_for = 0;
        return false;
    }
    defender->surveyed = 0;
    return true;
}

Command defender_think(Defender *defender, const World *world)
{
    const Tactics *tactics = &defender->shopper.tactics;
    Command command;
    Command wait = {COMMAND_WAIT, .value = tactics->look_interval};
    if (tactics->orders == ORDERS_NONE && world_in_wave(world))
        return wait;
    if (tactics->is_alert && sell_before_blow(tactics, world, &command)) {
        defender->shopper.wanted_for = 0;
        return command;
    }
    if (use_power(defender, world, &command) ||
        use_rules(defender, world, &command) ||
        shop(defender, world, &command) ||
        (tactics->is_alert && aim(tactics, world, &command)) ||
        lead_units(defender, world, &command))
        return command;
    return world_in_wave(world) ? wait : (Command){.type = COMMAND_WAVE};
}

static int64_t pass_time(World *world, int ticks)
{
    int64_t effort = 0;
    while (ticks-- > 0 && world_in_wave(world) && world->outcome == OPEN) {
        sim_tick(world);
        effort += TICK_EFFORT + world->enemies.count + world->towers.count +
                  world->shots.count;
    }
    return effort;
}

/* `waited` is the ticks since the script's last command. */
static void note(Script *script, int64_t waited, Command command)
{
    if (script && waited > 0)
        ARRAY_PUSH(*script, (Command){COMMAND_WAIT, .value = (int)waited});
    if (script)
        ARRAY_PUSH(*script, command);
}

int64_t defender_play_wave(const Tactics *tactics, World *world,
                           Script *script)
{
    Defender defender = {.shopper.tactics = *tactics};
    int64_t effort = 0;
    int64_t last = world->tick;
    bool called = false;
    while (world->outcome == OPEN && (!called || world_in_wave(world))) {
        Command command = defender_think(&defender, world);
        if (command.type == COMMAND_WAIT) {
            effort += pass_time(world, command.value);
            continue;
        }
        note(script, world->tick - last, command);
        last = world->tick;
        command_apply(world, command);
        called |= command.type == COMMAND_WAVE;
        if (defender.shopper.wanted_for == 0 || command.type == COMMAND_WAVE)
            effort += map_is_open(world->map) ? MAZE_EFFORT : CHOICE_EFFORT;
    }
    note(script, 0, (Command){.type = COMMAND_RUN});
    return effort;
}
