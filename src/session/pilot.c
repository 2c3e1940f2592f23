#include "session/pilot.h"

#include "sim/rules.h"

static bool is_waiting(Pilot *pilot, const World *world)
{
    pilot->running =
        pilot->running && world_rules(world)->fights_on(world, pilot->wave);
    if (world->tick >= pilot->until)
        pilot->until = 0; /* or a rewind would bring the wait back */
    return pilot->running || pilot->until > 0;
}

bool pilot_steer(Pilot *pilot, Session *session)
{
    const World *world = &session->world;
    while (world->outcome == OPEN) {
        if (is_waiting(pilot, world))
            return true;
        Command command;
        if (pilot->next < pilot->script.count)
            command = pilot->script.items[pilot->next++];
        else if (pilot->think)
            command = pilot->think(pilot->bot, world);
        else
            break;
        pilot->wave = world->wave;
        if (command.type == COMMAND_WAIT)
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
    if (pilot->release)
        pilot->release(pilot->bot);
    free(pilot->bot);
    *pilot = (Pilot){0};
}
