#include "screens/play/orders.h"

#include "sim/tower.h"

World orders_preview(const Orders *orders, const World *world, int seat)
{
    World future = {0};
    world_copy(&future, world);
    future.purses[seat] = INT64_MAX / 2;
    EACH (const Order, order, *orders)
        command_apply(&future, order->command);
    return future;
}

int64_t order_price(const World *world, Command command)
{
    if (command.type == COMMAND_BUILD)
        return world->map->towers.items[command.value].cost;
    const Tower *tower = world_tower_at(world, command.tile);
    const Upgrade *upgrade = tower && command.type == COMMAND_UPGRADE
                                 ? tower_next_upgrade(tower, command.value)
                                 : NULL;
    return upgrade ? upgrade->cost : 0;
}

/* The price is asked first, since checking a wall solves the whole maze. */
bool order_must_wait(const World *world, Command command)
{
    if (order_price(world, command) > world->purses[command.seat])
        return true;
    Refusal why = command_check(world, command);
    return why == REFUSED_ENEMY || why == REFUSED_STUNNED;
}

bool orders_are_for(const Orders *orders, Tile tile)
{
    EACH (const Order, order, *orders)
        if (tile_equal(order->command.tile, tile))
            return true;
    return false;
}

void orders_cancel_tile(Orders *orders, Tile tile)
{
    ARRAY_KEEP(Order, order, *orders, !tile_equal(order->command.tile, tile));
}

const TowerDef *order_tower(const World *world, Command command)
{
    if (command.type == COMMAND_BUILD)
        return &world->map->towers.items[command.value];
    const Tower *tower = world_tower_at(world, command.tile);
    return tower ? tower->def : NULL;
}

void orders_draw(const Orders *orders, const Board *board, const World *world)
{
    EACH (const Order, order, *orders) {
        const TowerDef *def = order_tower(world, order->command);
        if (def)
            board_mark_tile(board, order->command.tile, def->glyph, '$',
                            INK_ALLOWED);
    }
}
