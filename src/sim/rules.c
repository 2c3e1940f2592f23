#include "sim/rules.h"

bool command_is_in(const Map *map, CommandType type)
{
    switch (type) {
    case COMMAND_GIVE: return map_is_coop(map);
    case COMMAND_SAY: return map_seats(map) > 1;
    default: return has_bit(RULES_OF[map->kind]->commands, (int)type);
    }
}

Refusal command_check(const World *world, Command command)
{
    if (!command_is_in(world->map, command.type))
        return REFUSED_GAME;
    if (command.seat < 0 || command.seat >= map_seats(world->map))
        return REFUSED_SEAT;
    return world_rules(world)->check(world, command);
}

Refusal command_apply(World *world, Command command)
{
    world->events.count = 0;
    Refusal refusal = command_check(world, command);
    if (refusal == ACCEPTED)
        world_rules(world)->obey(world, command);
    EACH (Event, event, world->events)
        event->seat = command.seat;
    return refusal;
}

bool world_is_quiet(const World *world)
{
    const Rules *rules = world_rules(world);
    return rules->is_quiet && rules->is_quiet(world);
}
