#include "sim/defence/view.h"

/* The seat and the first have changed places. */
static int swapped(int seat, int other)
{
    return other == seat ? 0 : other == 0 ? seat : other;
}

void view_take(World *view, const World *world, int seat)
{
    world_copy(view, world);
    for (int other = 0; other < SEATS_MAX; other++) {
        view->purses[other] = world->purses[swapped(seat, other)];
        view->powers[other] = world->powers[swapped(seat, other)];
    }
    EACH (Tower, tower, view->towers)
        tower->seat = swapped(seat, tower->seat);
}

Command view_command(const World *world, int seat, Command command)
{
    (void)world;
    command.seat = seat;
    command.to = swapped(seat, command.to);
    return command;
}
