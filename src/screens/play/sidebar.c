/* Shares out the rows. The toolbox, the powers and the details get
 * theirs first. Any that are left show this wave's damage and the next waves.
 */
#include "screens/play/sidebar.h"

#include "screens/play/facts.h"
#include "screens/play/mode_screen.h"
#include "sim/defence/build.h"
#include "sim/defence/levels.h"
#include "sim/wave.h"
#include "ui/widgets.h"
#include "words/parties.h"
#include "words/units.h"

enum {
    TOOLBOX_MIN = 4, /* the fewest rows that are worth showing */
    LIST_MIN = 4,    /* the same for a list, with its heading */
    LIST_MAX = 7,
};

static void draw_wave_damage(const Stage *stage, Pen pen)
{
    const World *world = stage_world(stage);
    int64_t dealt[DEALERS];
    for (int kind = 0; kind < DEALERS; kind++)
        dealt[kind] = world->dealt[kind] - stage->dealt_before[kind];
    if (!facts_have_damage(dealt))
        return;
    section(&pen, phrase("Damage in wave %d", world->wave).text);
    facts_damage(&pen, world->map, dealt);
}

/* The badges show the kinds, so the names are left out if they don't fit. */
static void write_wave(Pen *pen, const Map *map, const Parties *parties,
                       bool named)
{
    EACH (const Party, party, *parties) {
        pen_write(pen, INK_TEXT, " %s ", figure(party->count).text);
        facts_enemy_badge(pen, party_def(map, party));
        if (named)
            pen_write(pen, INK_DIM, "%s ", party_def(map, party)->name);
    }
}

static void draw_coming_wave(Pen *pen, const World *world, int wave)
{
    const Map *map = world->map;
    Parties parties = {0};
    parties_add(&parties, world, wave, false);
    int width = 0;
    EACH (const Party, party, parties)
        width += text_width(figure(party->count).text) + 5 +
                 text_width(party_def(map, party)->name);
    bool changes = land_next_change(map, wave - 1) == wave;
    pen_write(pen, changes ? INK_GOLD : INK_DIM, "%2d%c", wave,
              changes ? '!' : ' ');
    write_wave(pen, map, &parties, width - 1 <= pen_room(pen));
    if (parties.count == 1) {
        Phrase health = party_health(parties.items);
        if (text_width(health.text) + 3 <= pen_room(pen))
            pen_right(pen, INK_DIM, "%s hp", health.text);
    }
    pen_next_row(pen);
    ARRAY_FREE(parties);
}

static void draw_coming(const Stage *stage, Pen pen)
{
    const World *world = stage_world(stage);
    int last = world->endless ? ENDLESS_WAVES_MAX : world->map->waves.count;
    if (world->wave >= last)
        return;
    ui_clickable(stage->ui, pen.box, ACTION_WAVES, 0);
    section(&pen, "Coming");
    for (int wave = world->wave + 1; wave <= last && pen_rows_left(&pen) > 0;
         wave++)
        draw_coming_wave(&pen, world, wave);
}

/* Takes rows off the bottom of a pen's box, and gives a pen for them. */
static Pen take_rows(Pen *pen, int rows)
{
    pen->box.height -= rows;
    Box box = pen->box;
    box.y += box.height;
    box.height = rows;
    return pen_start(pen->canvas, pen->look, box);
}

/* With enough room, every part has a fixed place. */
static void draw_all_parts(const Stage *stage, Pen pen, int spare)
{
    const Map *map = stage->session->map;
    int rows = toolbox_rows(map, pen.box);
    section(&pen, "Towers");
    toolbox_draw(stage, &pen, rows);
    if (map->powers.count > 0) {
        section(&pen, "Powers");
        toolbox_draw_powers(stage, &pen);
    }
    pen_rule(&pen);
    int lists = MIN(spare / LIST_MIN, 2);
    int each = lists ? MIN(spare / lists, LIST_MAX) : 0;
    if (lists > 0)
        draw_coming(stage, take_rows(&pen, each));
    if (lists > 1)
        draw_wave_damage(stage, take_rows(&pen, each));
    details_draw(stage, &pen);
}

/* With little room, the details matter most. To fit them, the powers shrink
 * to one row, and then the toolbox shrinks too. */
static void draw_compact(const Stage *stage, Pen pen)
{
    const Map *map = stage->session->map;
    int all = toolbox_rows(map, pen.box);
    int room = pen.box.height - 1 - details_rows(stage, pen.box.width);
    int rows = room >= MIN(all, TOOLBOX_MIN) ? MIN(all, room) : 0;
    int powers = map->powers.count;
    toolbox_draw(stage, &pen, rows);
    if (powers > 0 && room > rows + powers) {
        pen_rule(&pen);
        toolbox_draw_powers(stage, &pen);
        pen_rule(&pen);
    } else if (rows > 0 || powers > 0) {
        toolbox_draw_power_strip(stage, &pen);
    }
    details_draw(stage, &pen);
}

/* How many orders wait, and the gold that the first of them lacks. */
static void draw_queue(const Stage *stage, Pen pen)
{
    const World *world = stage_world(stage);
    Command next = stage->orders.items->command;
    const TowerDef *def = order_tower(world, next);
    int64_t lacks = order_price(world, next) - stage_gold(stage);
    ui_clickable(stage->ui, pen.box, ACTION_UNDO, 0);
    section(&pen, phrase("Queue: %d", stage->orders.count).text);
    if (def)
        facts_badge(&pen, def);
    pen_write(&pen, INK_TEXT,
              next.type == COMMAND_BUILD ? "Build" : "Upgrade");
    if (lacks > 0)
        pen_right(&pen, INK_GOLD, " need %s ", figure(lacks).text);
}

/* A row for each rule that has a figure to watch. */
static void draw_rules(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    const Balance *balance = &world->map->balance;
    const RunningWave *running = wave_running(world, world->wave);
    Pen rows = take_rows(pen, !!balance->tower_limit + !!balance->hoard +
                                  !!balance->laps);
    if (balance->tower_limit)
        facts_row(&rows, "Towers", "%d of %d ",
                  build_count(world, stage->seat), balance->tower_limit);
    if (balance->hoard)
        facts_row(&rows, "Damage", "+%s ",
                  phrase_percent(hoard_bonus(world, stage->seat)).text);
    if (balance->laps)
        facts_row(&rows, "Second laps", "%d left ",
                  balance->laps -
                      (running ? running->laps[stage_side(stage)] : 0));
}

void sidebar_draw(const Stage *stage)
{
    const Map *map = stage->session->map;
    if (stage_is_inspected(stage))
        return;
    Pen pen = side_pen(stage->ui);
    if (mode_screen(map)->draw_players)
        mode_screen(map)->draw_players(stage, &pen);
    if (map->commanders.count > 0)
        unit_panel_draw_status(stage, take_rows(&pen, 1));
    draw_rules(stage, &pen);
    if (stage->orders.count > 0)
        draw_queue(stage, take_rows(&pen, 2));
    int rules = 2 + (map->powers.count > 0);
    int spare = pen.box.height - toolbox_rows(map, pen.box) -
                map->powers.count - rules - tower_panel_rows(pen.box.width);
    if (spare >= 0)
        draw_all_parts(stage, pen, spare);
    else
        draw_compact(stage, pen);
}
