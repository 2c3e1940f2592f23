#include "bot/defender.h"

#include "sim/tick.h"
#include "sim/tower.h"

enum {
    TICK_EFFORT = 10,     /* for an empty board */
    CHOICE_EFFORT = 1000, /* for making up its mind */
    MAZE_EFFORT = 15000,  /* the same on an open map */
};

static bool has_quarry(const World *world)
{
    EACH (const Enemy, enemy, world->enemies)
        if (enemy->def->boss || enemy->def->covers)
            return true;
    return false;
}

static bool aim(const Taste *taste, const World *world, Command *command)
{
    bool hunting = taste->hunts && has_quarry(world);
    EACH (const Tower, tower, world->towers) {
        const Gun *gun = &tower->stats->gun;
        if (tower->seat || !tower->reload || !tower_blocks(tower->def) ||
            gun->facing != UNSET)
            continue;
        bool heavy = gun->cooldown > TICKS_PER_SECOND;
        Targeting wanted =
            hunting && heavy ? STRONG : taste->targeting[tower->kind];
        *command =
            (Command){COMMAND_TARGET, tower->tile, .value = (int)wanted};
        if (tower->targeting != (int)wanted)
            return true;
    }
    return false;
}

/* Sells a tower at the last look before it would be razed. */
static bool salvage(const Taste *taste, const World *world, Command *command)
{
    EACH (const Blow, blow, world->blows) {
        if (!blow->razes || blow->ticks > taste->reflex)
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

/* Whether a build would go where a blow is about to raze it. */
static bool is_doomed(const World *world, const Errand *errand)
{
    EACH (const Blow, blow, world->blows)
        if (blow->razes && errand->count > 0 &&
            within(tile_centre(blow->tile),
                   tile_centre(errand->steps[0].tile), blow->radius))
            return true;
    return false;
}

/* One power at a look, so that it sees what each has done. */
static bool cast(Defender *defender, const World *world, Command *command)
{
    const Taste *taste = &defender->shopper.taste;
    if (!taste->casts || world->map->powers.count == 0 ||
        !world_in_wave(world) || defender->cast_at == world->tick)
        return false;
    if (defender->surveyed != world->wave)
        depth_survey(&defender->depth, world);
    defender->surveyed = world->wave;
    if (!casting_choose(taste, &defender->depth, world, command))
        return false;
    defender->cast_at = world->tick;
    return true;
}

static bool shop(Defender *defender, const World *world, Command *command)
{
    Shopper *shopper = &defender->shopper;
    if (!shopper_choose(shopper, world, command))
        return false;
    if (shopper->taste.alert && is_doomed(world, &shopper->wish)) {
        shopper->wished_for = 0;
        return false;
    }
    defender->surveyed = 0;
    return true;
}

Command defender_think(Defender *defender, const World *world)
{
    const Taste *taste = &defender->shopper.taste;
    Command command;
    if (taste->alert && salvage(taste, world, &command)) {
        defender->shopper.wished_for = 0;
        return command;
    }
    if (cast(defender, world, &command) || shop(defender, world, &command) ||
        (taste->alert && aim(taste, world, &command)))
        return command;
    if (world_in_wave(world))
        return (Command){.type = COMMAND_WAIT, .value = taste->reflex};
    return (Command){.type = COMMAND_WAVE};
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

int64_t defender_play_wave(const Taste *taste, World *world, Script *script)
{
    Defender defender = {.shopper.taste = *taste};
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
        if (defender.shopper.wished_for == 0 || command.type == COMMAND_WAVE)
            effort += map_is_open(world->map) ? MAZE_EFFORT : CHOICE_EFFORT;
    }
    note(script, 0, (Command){.type = COMMAND_RUN});
    return effort;
}
