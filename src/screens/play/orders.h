/* The queue: builds and upgrades that a player has ordered, and can't pay for
 * yet. It belongs to the screen. The rules see only ordinary commands, each
 * given when the gold is there, so a record needs nothing new. */
#pragma once

#include "render/board.h"
#include "sim/command.h"

typedef struct {
    Command command;
    int batch; /* the orders that one key gave have the same */
} Order;

typedef ARRAY(Order) Orders;

/* The world as it will be when the whole queue is bought. The player has
 * unlimited gold in it. The caller frees it. */
World orders_preview(const Orders *orders, const World *world, int seat);

/* What a build or an upgrade would cost now. Any other command is free. */
int64_t order_price(const World *world, Command command);

/* Whether an order only has to wait: for gold, for an enemy to leave the
 * tile, or for a stun to end. */
bool order_must_wait(const World *world, Command command);

bool orders_are_for(const Orders *orders, Tile tile);

void orders_cancel_tile(Orders *orders, Tile tile);

/* The kind of tower that an order is for, or NULL if it is yet to be built.
 */
const TowerDef *order_tower(const World *world, Command command);

/* Marks each tile that waits for gold. */
void orders_draw(const Orders *orders, const Board *board,
                 const World *world);
