#include "bot/sender.h"

#include "sim/defence/versus.h"
#include "sim/enemy.h"

/* If enemies come less far than the first, a defence is safe. At the second,
 * it is about to fail. */
static const double SAFE_DEPTH = 0.82, DANGER_DEPTH = 0.97;

/* Each look multiplies a depth by this, which halves it in about a minute. */
static const double MEMORY = 0.994;

/* Before this wave it sends mostly for income, and after it only to do harm.
 * One gold of future income is worth several points of health. */
enum { HORIZON = 13, HEALTH_PER_GOLD = 6 };

Sender sender_new(Strategy strategy, Random *random)
{
    return (Sender){.strategy = strategy,
                    .boldness = 0.75 + random_below(random, 500) / 1000.0};
}

static double progress(const World *world, const Enemy *enemy)
{
    const Map *map = world->map;
    const Route *route = map_route(map, enemy->route, enemy->def->flies);
    int whole =
        route ? route->points.items[0].left
              : maze_steps(&world->maze, map_entry(map, enemy->route)) * TILE;
    return 1 - (double)enemy_distance_left(world, enemy) / MAX(whole, TILE);
}

static void watch_the_board(Sender *sender, const World *world, int seat)
{
    for (int side = 0; side < SIDES; side++)
        sender->depths[side] *= MEMORY;
    for (int i = 0; i < SENDS_MAX; i++)
        sender->reaches[i] *= MEMORY;
    EACH (const Enemy, enemy, world->enemies) {
        int side = enemy_side(world, enemy);
        int send = send_find(world->map, enemy->kind);
        double depth = enemy->away ? 0 : progress(world, enemy);
        sender->depths[side] = MAX(sender->depths[side], depth);
        if (side != seat && send >= 0)
            sender->reaches[send] = MAX(sender->reaches[send], depth);
    }
}

/* From 1 for a safe defence to 0 for one that is failing. */
static double safety(const Sender *sender, int side)
{
    double room =
        (DANGER_DEPTH - sender->depths[side]) / (DANGER_DEPTH - SAFE_DEPTH);
    return MAX(MIN(room, 1), 0);
}

/* The share of new gold that goes to sends. */
static double share(const Sender *sender, int seat)
{
    switch (sender->strategy) {
    case SENDS_NEVER: return 0;
    case SENDS_STEADILY: return 0.3 * sender->boldness;
    case SENDS_WISELY: return 0.8 * sender->boldness * safety(sender, seat);
    case SENDS_ALL: break;
    }
    return 1;
}

static void set_gold_aside(Sender *sender, const World *world, int seat)
{
    int64_t purse = world->purses[seat];
    int64_t earned = MAX(purse - sender->purse, 0);
    if (world->wave > 0 || sender->strategy == SENDS_ALL)
        sender->reserve +=
            (int64_t)(share(sender, seat) * (double)earned + 0.5);
    if (sender->strategy == SENDS_WISELY && safety(sender, seat) == 0)
        sender->reserve = 0;
    sender->reserve = MIN(sender->reserve, purse);
    sender->purse = purse;
}

/* The gold that the other player must spend to stop it, roughly. */
static double harm(const Sender *sender, const World *world, int seat,
                   int index)
{
    const Send *send = &world->map->versus.sends[index];
    const EnemyDef *def = &world->map->enemies.items[send->group.enemy];
    double health = (double)def->health * send->group.count *
                    send->group.toughness / WHOLE;
    /* The other player may have no answer to a kind that has not come for a
     * long time. */
    double reach =
        MAX(sender->reaches[index], 0.85 * sender->depths[1 - seat]);
    return health * reach * reach;
}

/* What a send is worth for each gold that it costs. */
static double worth(const Sender *sender, const World *world, int seat,
                    int index)
{
    const Send *send = &world->map->versus.sends[index];
    double gain = send->income;
    if (sender->strategy != SENDS_STEADILY)
        gain =
            gain * HEALTH_PER_GOLD * MAX(HORIZON - world->wave, 0) +
            harm(sender, world, seat, index) * (2 - safety(sender, 1 - seat));
    return gain / MAX(send->cost, 1);
}

/* The best send that is ready, even if it costs too much; or -1. */
static int best_send(const Sender *sender, const World *world, int seat)
{
    const Versus *versus = &world->map->versus;
    int best = -1;
    for (int i = 0; i < versus->send_count; i++) {
        Refusal why = send_check(
            world, (Command){COMMAND_SEND, .seat = seat,
                             .value = versus->sends[i].group.enemy});
        if ((why == ACCEPTED || why == REFUSED_GOLD) &&
            (best < 0 || worth(sender, world, seat, i) >
                             worth(sender, world, seat, best)))
            best = i;
    }
    return best;
}

bool sender_choose(Sender *sender, const World *world, int seat,
                   Command *command)
{
    if (world->tick >= sender->looked + SENDER_INTERVAL) {
        sender->looked = world->tick;
        watch_the_board(sender, world, seat);
    }
    set_gold_aside(sender, world, seat);
    int best = best_send(sender, world, seat);
    if (best < 0 || sender->strategy == SENDS_NEVER)
        return false;
    const Send *send = &world->map->versus.sends[best];
    if (sender->reserve < send->cost)
        return false;
    sender->reserve -= send->cost;
    *command =
        (Command){COMMAND_SEND, .value = send->group.enemy, .seat = seat};
    return true;
}
