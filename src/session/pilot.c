#include "session/pilot.h"

#include "sim/defence/offer.h"

static bool is_waiting(Pilot *pilot, const World *world)
{
    pilot->running = pilot->running &&
                     world_rules(world)->keeps_running(world, pilot->wave);
    if (world->tick >= pilot->until)
        pilot->until = 0; /* or a rewind would bring the wait back */
    return pilot->running || pilot->until > 0;
}

static Command next_in_script(Pilot *pilot, const Map *map)
{
    Command command = pilot->script.items[pilot->next++];
    const Map *script_map = pilot->script_map;
    int *kind = &command.value;
    if (script_map && command.type == COMMAND_BUILD)
        *kind = map_find_tower(map, script_map->towers.items[*kind].name);
    if (script_map && command.type == COMMAND_POWER)
        *kind = map_find_power(map, script_map->powers.items[*kind].name);
    return command;
}

/* A win ends a script, unless its very next command is to play on. */
static bool goes_on_after_win(Pilot *pilot, Session *session)
{
    if (session->world.outcome != WON || pilot->next >= pilot->script.count ||
        pilot->script.items[pilot->next].type != COMMAND_ENDLESS)
        return false;
    pilot->running = false;
    pilot->until = 0;
    session_do(session, pilot->script.items[pilot->next++]);
    return session->world.outcome == OPEN;
}

bool pilot_steer(Pilot *pilot, Session *session)
{
    const World *world = &session->world;
    while (world->outcome == OPEN || goes_on_after_win(pilot, session)) {
        if (offer_is_due(world))
            break;
        if (is_waiting(pilot, world))
            return true;
        Command command;
        if (pilot->next < pilot->script.count)
            command = next_in_script(pilot, world->map);
        else if (pilot->think)
            command = pilot->think(pilot->bot, world);
        else
            break;
        pilot->wave = world->wave;
        bool waits = command.type == COMMAND_WAIT;
        pilot->is_thinking = waits && command.value == PILOT_IS_THINKING;
        if (pilot->is_thinking)
            return true;
        if (waits && command.value == PILOT_GIVES_UP) {
            pilot_stop(pilot);
            break;
        }
        if (waits)
            pilot->until = world->tick + command.value;
        else if (command.type == COMMAND_RUN)
            pilot->running = true;
        else
            session_do(session, command);
    }
    return false;
}

void pilot_finish(Pilot *pilot, Session *session)
{
    while (pilot_steer(pilot, session)) {
        if (pilot->running)
            session_tick(session);
        else
            session_run_to(session, pilot->until);
    }
}

void pilot_stop(Pilot *pilot)
{
    ARRAY_FREE(pilot->script);
    map_free(pilot->script_map);
    if (pilot->release)
        pilot->release(pilot->bot);
    free(pilot->bot);
    *pilot = (Pilot){0};
}
