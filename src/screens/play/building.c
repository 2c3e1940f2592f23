#include "screens/play/building.h"

#include "base/plural.h"
#include "bot/sites.h"
#include "sim/defence/view.h"
#include "words/refusals.h"

enum { SITES_OFFERED = 8 };

void building_next_site(Stage *stage, int step)
{
    /* A tile that is queued is taken, and a queued wall moves the path. */
    World future =
        orders_preview(&stage->orders, stage_world(stage), stage->seat);
    World own = {0};
    view_take(&own, &future, stage->seat);
    Site sites[SITES_OFFERED];
    int count = sites_suggest_next(&own, stage->picked, sites, SITES_OFFERED);
    int next = step > 0 ? 0 : count - 1;
    for (int i = 0; i < count; i++) {
        Command build = {COMMAND_BUILD, .tile = sites[i].tile};
        sites[i].tile = view_command(&future, stage->seat, build).tile;
        if (tile_equal(sites[i].tile, stage->cursor))
            next = wrap(i + step, count);
    }
    world_free(&own);
    world_free(&future);
    if (count == 0) {
        ui_say(stage->ui, INK_BAD, "No free tile is good for this tower.");
        return;
    }
    stage->cursor = sites[next].tile;
    ui_say(stage->ui, INK_HINT, "Good tile %d of %d.", next + 1, count);
}

void building_copy(Stage *stage)
{
    const Tower *tower = stage_tower(stage);
    if (!tower) {
        ui_say(stage->ui, INK_BAD, "Put the cursor on a tower to copy it.");
        return;
    }
    stage_put_back(stage);
    stage->pinned = false;
    stage->picked = tower->kind;
    stage->copy.targeting = tower->targeting;
    memcpy(stage->copy.tiers, tower->tiers, sizeof tower->tiers);
    int64_t price = tower->def->cost;
    for (int branch = 0; branch < BRANCHES; branch++)
        for (int tier = 0; tier < tower->tiers[branch]; tier++)
            price += tower->def->upgrades[branch][tier].cost;
    int upgrades = tower->tiers[0] + tower->tiers[1];
    ui_say_lasting(stage->ui, INK_HINT,
                   "You hold a copy of this %s, with %s. It costs %s gold.",
                   tower->def->name, counted(upgrades, "upgrade").text,
                   figure(price).text);
}

void building_toggle_line(Stage *stage, bool clicked)
{
    if (stage->picked == NO_TOWER) {
        ui_say(stage->ui, INK_BAD,
               "Pick a tower first, to build a line of it.");
        return;
    }
    stage->line = stage->line ? NO_LINE
                  : clicked   ? LINE_UNSTARTED
                              : LINE_STARTED;
    stage->line_start = stage->cursor;
    if (stage->line)
        ui_say_lasting(stage->ui, INK_HINT,
                       clicked
                           ? "Click the start of the line, and then its end."
                           : "Move to the end of the line, and build.");
}

/* The orders that one key gives. */
typedef struct {
    Game *game;
    int number;
    World future;   /* as it will be when every order so far is bought */
    int queued;     /* how many of them had to wait */
    Phrase refusal; /* the first */
} Batch;

static Batch batch_start(Game *game)
{
    const Stage *stage = &game->stage;
    const Orders *orders = &stage->orders;
    return (Batch){
        game, orders->count ? ARRAY_LAST(*orders)->batch + 1 : 0,
        .future = orders_preview(orders, stage_world(stage), stage->seat)};
}

/* Gives a command now, or queues it if it has to wait: for gold, or for an
 * earlier order. Returns false if the rules would never allow it. */
static bool order(Batch *batch, Command command)
{
    Stage *stage = &batch->game->stage;
    command.seat = stage->seat;
    Refusal why = command_check(&batch->future, command);
    if (why != ACCEPTED && !*batch->refusal.text)
        batch->refusal = phrase_refusal(&batch->future, command, why);
    if (why != ACCEPTED)
        return false;
    if (orders_are_for(&stage->orders, command.tile) ||
        command_check(stage_world(stage), command) == REFUSED_GOLD) {
        ARRAY_PUSH(stage->orders, (Order){command, batch->number});
        batch->queued++;
    } else if (!game_do(batch->game, command)) {
        return false;
    }
    command_apply(&batch->future, command);
    return true;
}

static void batch_finish(Batch *batch)
{
    Ui *ui = batch->game->stage.ui;
    world_free(&batch->future);
    if (batch->queued > 0)
        ui_say(ui, INK_GOLD,
               "Queued. It is bought when you have the gold, and %s takes it "
               "back.",
               ui_key(ui, ACTION_UNDO).text);
    else if (*batch->refusal.text)
        ui_say(ui, INK_BAD, "%s", batch->refusal.text);
}

static void order_copy(Batch *batch, Tile tile)
{
    const Stage *stage = &batch->game->stage;
    Copy copy = stage->copy;
    if (!order(batch, (Command){COMMAND_BUILD, tile, .value = stage->picked}))
        return;
    for (int branch = 0; branch < BRANCHES; branch++)
        for (int tier = 0; tier < copy.tiers[branch]; tier++)
            order(batch, (Command){COMMAND_UPGRADE, tile, .value = branch});
    if (copy.targeting != NEAREST)
        order(batch,
              (Command){COMMAND_TARGET, tile, .value = copy.targeting});
}

void building_place(Game *game)
{
    Stage *stage = &game->stage;
    if (stage->line == LINE_UNSTARTED) {
        stage->line = LINE_STARTED;
        stage->line_start = stage->cursor;
        return;
    }
    Batch batch = batch_start(game);
    Tiles tiles = stage_tiles_to_build(stage);
    stage->line = NO_LINE;
    /* A command can end a shared game, which puts the tower back. */
    for (int i = 0; i < tiles.count && stage->picked != NO_TOWER; i++)
        order_copy(&batch, tiles.items[i]);
    ARRAY_FREE(tiles);
    batch_finish(&batch);
}

void building_upgrade(Game *game, int branch)
{
    Batch batch = batch_start(game);
    order(&batch,
          (Command){COMMAND_UPGRADE, game->stage.cursor, .value = branch});
    batch_finish(&batch);
}

static bool report_cancel(Stage *stage, int before)
{
    int cancelled = before - stage->orders.count;
    if (cancelled > 0)
        ui_say(stage->ui, INK_TEXT, "You took %s out of the queue.",
               counted(cancelled, "order").text);
    return cancelled > 0;
}

bool building_cancel_here(Stage *stage)
{
    int before = stage->orders.count;
    orders_cancel_tile(&stage->orders, stage->cursor);
    return report_cancel(stage, before);
}

bool building_cancel_last(Stage *stage)
{
    int before = stage->orders.count;
    int last = before ? ARRAY_LAST(stage->orders)->batch : 0;
    ARRAY_KEEP(Order, each, stage->orders, each->batch != last);
    return report_cancel(stage, before);
}

void building_store_queue(Game *game)
{
    EACH (const Order, waiting, game->stage.orders)
        ARRAY_PUSH(game->stage.session->queue, waiting->command);
}

void building_restore_queue(Game *game)
{
    Session *session = game->stage.session;
    for (int i = 0; i < session->queue.count; i++)
        ARRAY_PUSH(game->stage.orders, (Order){session->queue.items[i], i});
    session->queue.count = 0;
}
