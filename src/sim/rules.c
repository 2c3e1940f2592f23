#include "sim/rules.h"

bool command_is_in(const Map *map, CommandType type)
{
    enum {
        NOT_IN_VERSUS = 1 << COMMAND_AUTO | 1 << COMMAND_ENDLESS |
                        1 << COMMAND_UNDO | 1 << COMMAND_REWIND
    };
    if (map_is_versus(map) && has_bit(NOT_IN_VERSUS, (int)type))
        return false;
    if (map_is_siege(map) &&
        (type == COMMAND_ENDLESS || type == COMMAND_REWIND))
        return false;
    switch (type) {
    case COMMAND_TAKE: return map_is_siege(map);
    case COMMAND_RESIGN:
    case COMMAND_SEND: return map_is_versus(map);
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
