#include "sim/defence/versus.h"

#include "sim/defence/attacks.h"
#include "sim/defence/settle.h"
#include "sim/enemy.h"
#include "sim/shot.h"
#include "sim/wave.h"

void versus_start(World *world)
{
    world->endless = true;
    /* Each side has its own random numbers for sends, which start the same.
     * So a send never changes the random choices of the other side or of a
     * wave. */
    for (int side = 0; side < SIDES; side++)
        world->sides[side].random.state = ~world->random.state;
}

/* Both sides lose lives until one has none. On a good map, the waves end the
 * match before this happens. */
static void end_by_time(World *world)
{
    int fewer = MIN(world->lives_of[0], world->lives_of[1]);
    for (int side = 0; side < SIDES; side++)
        world->lives_of[side] -= fewer;
}

Outcome versus_outcome(const World *world)
{
    if (world->lives_of[0] > 0)
        return world->lives_of[1] > 0 ? OPEN : WON;
    return world->lives_of[1] > 0 ? LOST : DRAWN;
}

void versus_resign(World *world, Command command)
{
    world->lives_of[command.seat] = 0;
    world->outcome = (int)versus_outcome(world);
}

static void restock(Side *side)
{
    for (int send = 0; send < SENDS_MAX; send++)
        if (side->restocking[send] > 0)
            side->restocking[send]--;
}

/* Ends the match if it is over. If not, pays and calls a wave that is due. */
static void run_clock(World *world)
{
    if (++world->clock == MATCH_TICKS_MAX)
        end_by_time(world);
    world->outcome = (int)versus_outcome(world);
    for (int side = 0; side < SIDES; side++)
        restock(&world->sides[side]);
    if (world->outcome == OPEN &&
        world->clock % world->map->versus.interval == 0) {
        wave_pay(world, world->wave);
        wave_call(world);
        ARRAY_LAST(world->events)->seat = NO_SEAT;
    }
}

/* The latest wave runs until the next one comes, so that sends can join it.
 * An older one pays nothing when it ends, since the clock has paid for it. */
static void drop_ended_waves(World *world)
{
    int kept = 0;
    EACH (const RunningWave, running, world->running_waves) {
        if (running->listed_left + running->offspring > 0 ||
            running->wave == world->wave)
            world->running_waves.items[kept++] = *running;
        else
            world->crowd -= wave_crowd_at(world, running->wave);
    }
    world->running_waves.count = kept;
}

void versus_settle(World *world)
{
    shots_remove_spent(world);
    if (!world_in_wave(world))
        return;
    settle_pieces(world);
    run_clock(world);
    if (world->outcome == OPEN) {
        drop_ended_waves(world);
        attacks_land(world);
    }
    settle_units(world);
}

Refusal versus_check(const World *world, Command command)
{
    int x = command.tile.x - side_offset(command.seat).x;
    if (command_has_tile(command.type) && (x < 0 || x >= SIDE_WIDTH))
        return REFUSED_SIDE;
    if (command.type == COMMAND_WAVE && world->wave > 0 &&
        world->outcome == OPEN)
        return REFUSED_WAVES;
    return ACCEPTED;
}

int versus_winner(Outcome outcome)
{
    return outcome == WON ? 1 : outcome == LOST ? 2 : 0;
}

int send_find(const Map *map, int kind)
{
    for (int i = 0; i < map->versus.send_count; i++)
        if (map->versus.sends[i].group.enemy == kind)
            return i;
    return -1;
}

static int64_t crowd_on(const World *world, int side)
{
    int64_t crowd = 0;
    EACH (const Enemy, enemy, world->enemies)
        crowd += enemy_side(world, enemy) == side;
    EACH (const ComingSend, sent, world->coming_sends)
        crowd += sent->side == side ? sent->left : 0;
    return crowd;
}

Refusal send_check(const World *world, Command command)
{
    int seat = command.seat;
    int index = send_find(world->map, command.value);
    if (index < 0)
        return REFUSED_LOCKED;
    const Send *send = &world->map->versus.sends[index];
    if (world->wave == 0)
        return REFUSED_NO_WAVE;
    if (world->wave < send->opens)
        return REFUSED_LOCKED;
    if (world->sides[seat].restocking[index])
        return REFUSED_COOLDOWN;
    if (crowd_on(world, 1 - seat) + send->group.count > SIDE_CROWD_MAX)
        return REFUSED_CROWD;
    return check_price(world, seat, send->cost);
}

void send_make(World *world, Command command)
{
    int seat = command.seat, kind = command.value;
    int index = send_find(world->map, kind);
    const Send *send = &world->map->versus.sends[index];
    Side *own = &world->sides[seat];
    world->purses[seat] -= send->cost;
    own->income = amount_add(own->income, send->income);
    own->restocking[index] = send->restock;

    int count = send->group.count;
    int warning = MAX(send->group.delay, 1);
    wave_running(world, world->wave)->listed_left += count;
    ARRAY_PUSH(world->coming_sends,
               (ComingSend){.side = 1 - seat,
                            .wave = world->wave,
                            .send = index,
                            .left = count,
                            .due = world->tick + warning});
    world_emit(world, (Event){EVENT_SEND, .kind = kind, .detail = count,
                              .amount = wave_income(world, seat, world->wave),
                              .left = warning});
}

int64_t send_toughness(const World *world, const Send *send, int wave)
{
    int64_t toughness = wave_toughness(world, 1, &send->group);
    for (int i = 1; i < wave; i++)
        toughness = amount_scale(toughness, world->map->versus.growth);
    return toughness;
}
