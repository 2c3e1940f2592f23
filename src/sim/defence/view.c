#include "sim/defence/view.h"

#include "sim/start.h"
#include "sim/wave.h"

/* In a view, `seat` and the first seat have changed places. */
static int swapped(int seat, int other)
{
    return other == seat ? 0 : other == 0 ? seat : other;
}

/* Each of these moves a thing to the first side, and says whether it came
 * from `side`. */
static bool move_tile(Tile *tile, int side)
{
    *tile = tile_sub(*tile, side_offset(side));
    return tile->x >= 0 && tile->x < SIDE_WIDTH;
}

static bool move_enemy(Enemy *enemy, int side, const Map *half)
{
    enemy->route %= map_ways(half);
    move_tile(&enemy->leg.from, side);
    move_tile(&enemy->leg.to, side);
    return move_tile(&enemy->leg.tile, side);
}

static bool move_trail(Trail *trail, int side, const World *view)
{
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        unsigned char *row = trail->marks[y];
        memmove(row, row + side_offset(side).x, SIDE_WIDTH);
        memset(row + SIDE_WIDTH, 0, SIDE_WIDTH);
    }
    return world_enemy(view, trail->mouse) != NULL;
}

static bool move_shot(Shot *shot, int side)
{
    shot->at.x -= side_offset(side).x * TILE;
    return shot->at.x >= 0 && shot->at.x < SIDE_WIDTH * TILE;
}

static bool move_unit(Unit *unit, int side)
{
    move_tile(&unit->next, side);
    move_tile(&unit->goal, side);
    return move_tile(&unit->tile, side);
}

static bool move_turncoat(Turncoat *turncoat, int side)
{
    move_tile(&turncoat->next, side);
    return move_tile(&turncoat->tile, side);
}

static bool move_send(ComingSend *sent, int side)
{
    sent->side -= side;
    return sent->side == 0;
}

static void count_running_waves(World *view, int side)
{
    EACH (RunningWave, running, view->running_waves)
        *running =
            (RunningWave){running->wave, .laps = {running->laps[side]}};
    EACH (const ComingGroup, coming, view->coming_groups)
        wave_running(view, coming->wave)->listed_left += coming->left;
    EACH (const ComingSend, sent, view->coming_sends)
        wave_running(view, sent->wave)->listed_left += sent->left;
    EACH (const Enemy, enemy, view->enemies) {
        RunningWave *running = wave_running(view, enemy->wave);
        *(enemy->listed ? &running->listed_left : &running->offspring) += 1;
    }
}

static void keep_half(World *view, int side)
{
    view->map = view->map->half;
    view->endless = view->wave >= view->map->waves.count;
    view->lives = view->lives_of[side];
    view->sides[0] = view->sides[side];
    view->sides[0].income = 0; /* only the clock pays that */
    view->lives_of[1] = 0;
    view->sides[1] = (Side){0};
    view->purses[1] = 0;
    view->powers[1] = (Powers){0};
    view->events.count = 0;
    ARRAY_KEEP(Tower, it, view->towers, move_tile(&it->tile, side));
    ARRAY_KEEP(Unit, it, view->units, move_unit(it, side));
    ARRAY_KEEP(Enemy, it, view->enemies, move_enemy(it, side, view->map));
    ARRAY_KEEP(Trail, it, view->trails, move_trail(it, side, view));
    ARRAY_KEEP(Shot, it, view->shots, move_shot(it, side));
    ARRAY_KEEP(ComingSend, it, view->coming_sends, move_send(it, side));
    ARRAY_KEEP(PowerCast, it, view->casts, move_tile(&it->tile, side));
    ARRAY_KEEP(Drop, it, view->drops, move_tile(&it->tile, side));
    ARRAY_KEEP(Turncoat, it, view->turncoats, move_turncoat(it, side));
    ARRAY_KEEP(Blow, it, view->blows, move_tile(&it->tile, side));
    ARRAY_KEEP(Tile, it, view->cleared, move_tile(it, side));
    ARRAY_KEEP(Tile, it, view->rubble, move_tile(it, side));
    count_running_waves(view, side);
    world_refresh(view);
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
    EACH (Unit, unit, view->units)
        unit->seat = swapped(seat, unit->seat);
    EACH (Drop, drop, view->drops)
        drop->seat = swapped(seat, drop->seat);
    EACH (Turncoat, turncoat, view->turncoats)
        turncoat->seat = swapped(seat, turncoat->seat);
    if (map_is_versus(world->map))
        keep_half(view, seat);
}

Command view_command(const World *world, int seat, Command command)
{
    command.seat = seat;
    command.to = swapped(seat, command.to);
    int side = map_side_of_seat(world->map, seat);
    command.tile = tile_add(command.tile, side_offset(side));
    if (strchr(COMMANDS[command.type].arguments, 'u'))
        command.goal = tile_add(command.goal, side_offset(side));
    return command;
}
