/* The sidebar's list of the towers and powers that the player can pick. */
#include "screens/play/facts.h"
#include "screens/play/sidebar.h"
#include "sim/defence/build.h"
#include "sim/defence/offer.h"
#include "sim/defence/power.h"
#include "ui/widgets.h"

enum {
    NAMED_WIDTH = 18, /* of an item that has room for its name */
    DETAIL_ROWS = 7,  /* that the toolbox always leaves under it */
};

/* A long toolbox in a narrow sidebar leaves out the names. */
static int columns_of(const Map *map, Box side)
{
    bool is_long = map->towers.count > side.height - DETAIL_ROWS;
    return side.width > 2 * NAMED_WIDTH || is_long ? 2 : 1;
}

int toolbox_rows(const Map *map, Box side)
{
    int columns = columns_of(map, side);
    return (map->towers.count + columns - 1) / columns;
}

/* An action that has no key can still be chosen with the mouse or by
 * browsing. */
static void write_key(const Ui *ui, Pen *pen, Ink ink, Action action,
                      bool is_marked)
{
    if (ui->keymap.keys[action][0])
        pen_write(pen, ink, "%s", ui_key(ui, action).text);
    else
        pen->x++;
    pen_put(pen, INK_STRONG, is_marked ? '>' : ' ');
}

/* A narrow item has no room for the mark before its key, so it goes after. */
static void start_item(const Stage *stage, Pen *pen, Action action,
                       bool is_chosen)
{
    bool is_wide = pen->box.width >= NAMED_WIDTH;
    if (is_chosen)
        pen_paper(pen, pen_row(pen), INK_CHOSEN);
    ui_clickable(stage->ui, pen_row(pen), action, 0);
    if (is_wide)
        pen_put(pen, INK_STRONG, is_chosen ? '>' : ' ');
    write_key(stage->ui, pen, is_chosen ? INK_STRONG : INK_DIM, action,
              is_chosen && !is_wide);
}

static void draw_tower(const Stage *stage, Pen pen, int kind)
{
    const TowerDef *def = &stage->session->map->towers.items[kind];
    bool afforded = stage_can_afford(stage, kind) &&
                    build_has_room(stage_world(stage), stage->seat, def);
    int chosen = stage->pointed != NO_TOWER ? stage->pointed : stage->picked;
    if (kind == stage->pointed)
        ui_rest_cursor(stage->ui, pen.x, pen.y);
    start_item(stage, &pen, (Action)(ACTION_PICK + kind), kind == chosen);
    facts_badge(&pen, def);
    if (pen.box.width >= NAMED_WIDTH)
        pen_write(&pen, afforded ? INK_TEXT : INK_DIM, "%s",
                  title_of(def->name).text);
    if (veteran_is_next(stage_world(stage), kind))
        pen_glyph(&pen, INK_GOLD, GLYPH_VETERAN);
    pen_right(&pen, afforded ? INK_GOLD : INK_DIM,
              afforded ? " %s " : " (%s)", figure(def->cost).text);
}

void toolbox_draw(const Stage *stage, Pen *pen, int rows)
{
    const Map *map = stage->session->map;
    int columns = columns_of(map, pen->box);
    int width = (pen->box.width + 1) / columns - 1;
    int all = toolbox_rows(map, pen->box);
    int top =
        clamp(MAX(stage->picked, 0) % MAX(all, 1) - rows / 2, 0, all - rows);
    Box box = {pen->x, pen->y, pen->box.width, rows};
    for (int row = top; row < top + rows; row++, pen_next_row(pen))
        for (int kind = row; kind < map->towers.count; kind += all)
            draw_tower(stage,
                       pen_column(pen, kind / all * (width + 1), width),
                       kind);
    scroll_marks(stage->ui, box, top > 0, top + rows < all);
}

/* The bar is full only when the power is ready. */
static void draw_readiness(const Stage *stage, Pen *pen, int kind, int width)
{
    const PowerDef *def = &stage->session->map->powers.items[kind];
    int left = stage_powers(stage)->cooldowns[kind];
    pen_meter(pen, left ? INK_DIM : facts_power_ink(def), GLYPH_BAR,
              (int)((int64_t)(def->cooldown - left) * width / def->cooldown),
              width);
}

static Ink price_ink(const Stage *stage, int price)
{
    return stage_gold(stage) >= price ? INK_GOLD : INK_DIM;
}

static void draw_power(const Stage *stage, Pen pen, int kind)
{
    enum { BAR_AT = 15, STATE_WIDTH = 7 };
    const World *world = stage_world(stage);
    const PowerDef *def = &world->map->powers.items[kind];
    int seconds = seconds_in(stage_powers(stage)->cooldowns[kind]);
    start_item(stage, &pen, (Action)(ACTION_POWER + kind),
               kind == stage->aimed);
    pen_write(&pen, seconds ? INK_DIM : facts_power_ink(def), "%s",
              title_of(def->name).text);
    pen_tab(&pen, BAR_AT);
    if (pen_room(&pen) > 2 * STATE_WIDTH)
        draw_readiness(stage, &pen, kind, pen_room(&pen) - STATE_WIDTH);
    int price = power_price(world->map, kind);
    if (price)
        pen_right(&pen, price_ink(stage, price), " $%s ", figure(price).text);
    else if (seconds)
        pen_right(&pen, INK_DIM, " %ds ", seconds);
    else
        pen_right(&pen, world_in_wave(world) ? INK_GOLD : INK_DIM, " ready ");
}

void toolbox_draw_powers(const Stage *stage, Pen *pen)
{
    for (int kind = 0; kind < stage->session->map->powers.count; kind++) {
        draw_power(stage, *pen, kind);
        pen_next_row(pen);
    }
}

void toolbox_draw_power_strip(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    int width = (pen->box.width - 1) / POWERS_MAX;
    for (int kind = 0; kind < world->map->powers.count; kind++) {
        Pen chip = pen_column(pen, 1 + kind * width, width - 1);
        Action action = (Action)(ACTION_POWER + kind);
        int seconds = seconds_in(stage_powers(stage)->cooldowns[kind]);
        if (kind == stage->aimed)
            pen_paper(&chip, pen_row(&chip), INK_CHOSEN);
        ui_clickable(stage->ui, pen_row(&chip), action, 0);
        write_key(stage->ui, &chip, seconds ? INK_DIM : INK_STRONG, action,
                  kind == stage->aimed);
        int price = power_price(world->map, kind);
        if (price)
            pen_write(&chip, price_ink(stage, price), "$%s",
                      figure(price).text);
        else if (seconds)
            pen_write(&chip, INK_DIM, "%ds", seconds);
        else
            draw_readiness(stage, &chip, kind, pen_room(&chip));
        pen->x = chip.box.x + width;
    }
    pen_rule(pen);
}
