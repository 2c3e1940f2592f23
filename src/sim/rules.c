#include "sim/rules.h"

Refusal command_check(const World *world, Command command)
{
    const Rules *rules = world_rules(world);
    return has_bit(rules->commands, (int)command.type)
               ? rules->check(world, command)
               : REFUSED_GAME;
}

Refusal command_apply(World *world, Command command)
{
    world->events.count = 0;
    Refusal refusal = command_check(world, command);
    if (refusal == ACCEPTED)
        world_rules(world)->obey(world, command);
    return refusal;
}

bool world_is_quiet(const World *world)
{
    const Rules *rules = world_rules(world);
    return rules->is_quiet && rules->is_quiet(world);
}
