#include "screens/play/hud.h"

#include "base/plural.h"
#include "render/pen.h"
#include "render/seats.h"
#include "screens/play/cards_page.h"
#include "screens/play/facts.h"
#include "screens/together/versus.h"
#include "sim/defence/offer.h"
#include "sim/defence/versus.h"
#include "sim/wave.h"
#include "sim/world.h"
#include "ui/widgets.h"
#include "words/news.h"
#include "words/parties.h"
#include "words/tricks.h"

enum { NAME_WIDTH = 15 };

static const Enemy *find_boss(const World *world)
{
    EACH (const Enemy, enemy, world->enemies)
        if (enemy->def->boss)
            return enemy;
    return NULL;
}

/* A wide row has room for a longer bar, and for the figure too. After a long
 * name, a percentage takes the place of the bar. */
static void draw_name(Pen pen, const Stage *stage)
{
    const World *world = stage_world(stage);
    enum { BAR_LEAST = 9, PERCENT_WIDTH = 4, FIGURE_WIDTH = 7 };
    const Enemy *boss = find_boss(world);
    if (!boss) {
        const Siege *siege = &world->map->hand.siege;
        if (siege->battle)
            pen_write(&pen, INK_GOLD, "%d/%d ", siege->battle,
                      siege->battles);
        pen_write(&pen, INK_STRONG, "%s", world->map->name);
        return;
    }
    if (pen.box.width > 2 * NAME_WIDTH) {
        pen_right(&pen, INK_DIM, "%-6s", figure(boss->health).text);
        pen.box.width -= FIGURE_WIDTH;
    }
    const Boss *named = story_boss(stage->story, world->map, boss->def);
    Phrase title = title_of(named ? named->speaker->title : boss->def->name);
    int width = pen.box.width - text_width(title.text) - 2;
    bool has_bar = width >= BAR_LEAST;
    width = has_bar ? width : PERCENT_WIDTH;
    Pen name = pen_column(&pen, 0, pen.box.width - width - 1);
    pen_write(&name, INK_STRONG, "%s", title.text);
    pen.x += pen.box.width - width;
    int steps = has_bar ? width : 100;
    int full = (int)(1 + (boss->health * steps - 1) / boss->full_health);
    if (has_bar)
        pen_meter(&pen, INK_BAD, GLYPH_BAR, full, width);
    else
        pen_write(&pen, INK_BAD, "%d%%", full);
}

Phrase hud_speed(const Stage *stage)
{
    return stage->pace < PACE_NORMAL
               ? phrase("1/%dx", PACE_NORMAL / stage->pace)
               : phrase("%dx", stage->pace / PACE_NORMAL);
}

Pen hud_draw_figures(const Stage *stage)
{
    const World *world = stage_world(stage);
    Pen pen = title_bar(stage->ui, "");
    int spare = (pen.box.width - (SCREEN_WIDTH - 2)) / 6;
    draw_name(pen_column(&pen, 0, NAME_WIDTH + 2 * spare), stage);

    pen_tab(&pen, NAME_WIDTH + 1 + 2 * spare);
    pen_write(&pen, INK_TEXT, "Wave %d", world->wave);
    if (world->wave <= world->map->waves.count)
        pen_write(&pen, INK_TEXT, "/%d", world->map->waves.count);
    pen_tab(&pen, 28 + 3 * spare);
    pen_write(&pen, INK_LIVES, "Lives %s", figure(world->lives).text);
    pen_tab(&pen, 38 + 4 * spare);
    if (map_seats(world->map) > 1)
        seat_badge(&pen, stage->seat);
    pen_write(&pen, INK_GOLD, "Gold %s", figure(stage_gold(stage)).text);
    pen_tab(&pen, 50 + 5 * spare);
    pen_write(&pen, INK_DIM, "Score %s", figure(world->score).text);
    return pen;
}

void hud_draw_speed(const Stage *stage, Pen pen)
{
    if (stage->paused)
        pen_right(&pen, INK_STRONG, "Paused %s", hud_speed(stage).text);
    else
        pen_right(&pen, INK_DIM, "%s %s",
                  stage_world(stage)->auto_start ? "Auto" : "Speed",
                  hud_speed(stage).text);
}

/* The aimed attack that will land first, or NULL. */
static const Blow *next_blow(const World *world)
{
    const Blow *next = NULL;
    EACH (const Blow, blow, world->blows)
        if (blow->aimed && (!next || blow->ticks < next->ticks))
            next = blow;
    return next;
}

/* What the next wave holds, in one row and in as much detail as fits. */

/* How much to say about each group. Each level is tried until the row fits.
 */
typedef enum {
    SAY_ALL,
    SAY_NEW,
    SAY_HEALTH,
    SAY_GATES,
    SAY_AIRWAY,
    SAY_NAMES,
    SAY_GLYPHS
} Detail;

static void write_parties(Pen *pen, const Map *map, const Parties *parties,
                          Detail detail)
{
    EACH (const Party, party, *parties) {
        const EnemyDef *def = party_def(map, party);
        bool is_described =
            *def->about &&
            (detail == SAY_ALL ||
             (detail == SAY_NEW &&
              wave_first_with(map, party->kind) == party->wave));
        pen->x += party > parties->items;
        pen_write(pen, INK_TEXT, " %s", figure(party->count).text);
        /* A description is of one enemy, so it can't follow a plural. */
        if (is_described)
            pen_glyph(pen, INK_TEXT, GLYPH_TIMES);
        pen_write(pen, INK_TEXT, " ");
        facts_enemy_badge(pen, def);
        if (detail < SAY_GLYPHS)
            pen_write(
                pen, INK_TEXT, "%s",
                noun_for(is_described ? 1 : party->count, def->name).text);
        pen->x -= detail == SAY_GLYPHS;
        /* This explains the flyers' line on the board. */
        if (def->flies && detail <= SAY_AIRWAY) {
            pen_write(pen, INK_DIM, " along ");
            pen_meter(pen, INK_AIRWAY, GLYPH_AIRWAY, 3, 3);
        }
        if (is_described)
            pen_write(pen, INK_DIM, " (%s)", def->about);
        if (detail <= SAY_HEALTH)
            pen_write(pen, INK_LIVES, " %s hp", party_health(party).text);
        if (detail <= SAY_GATES && map_ways(map) > 1 && party->route)
            pen_write(pen, INK_DIM, ", %s", party_gate(map, party).text);
    }
}

static void fit_parties(Pen *pen, const World *world)
{
    pen_write(pen, INK_DIM, "Next");
    Parties parties = {0};
    parties_add(&parties, world, world->wave + 1, false);
    Detail detail = SAY_ALL;
    for (; detail < SAY_GLYPHS; detail++) {
        Pen trial = *pen;
        trial.box.height = 0;
        write_parties(&trial, world->map, &parties, detail);
        if (pen_room(&trial) >= 0)
            break;
    }
    write_parties(pen, world->map, &parties, detail);
    ARRAY_FREE(parties);
}

/* Fills the rest of the pen's row. */
static void next_wave_write(NextWave *kept, Pen *pen, const World *world)
{
    int width = pen_room(pen);
    Cell *row = canvas_cell(pen->canvas, pen->x, pen->y);
    size_t size = (size_t)width * sizeof *row;
    if (kept->map == world->map && kept->wave == world->wave &&
        kept->cells.count == width &&
        kept->look.palette == pen->look.palette &&
        kept->look.unicode == pen->look.unicode) {
        memcpy(row, kept->cells.items, size);
        return;
    }
    fit_parties(pen, world);
    ARRAY_RESERVE(kept->cells, width);
    memcpy(kept->cells.items, row, size);
    kept->cells.count = width;
    kept->map = world->map;
    kept->wave = world->wave;
    kept->look = pen->look;
}

static void write_offer(const Stage *stage, Pen *pen)
{
    const World *world = stage_world(stage);
    int64_t bonus = stage->playable ? wave_early_bonus(world) : 0;
    Phrase offer;
    if (map_mode(world->map)->has_timed_waves && world->wave > 0)
        offer =
            phrase("in %ds", seconds_in((int)versus_ticks_to_wave(world)));
    else if (land_next_change(world->map, world_land_wave(world)) ==
             world->wave + 1)
        offer = phrase("Board will change");
    else if (bonus)
        offer =
            phrase("%s now: +%s gold", ui_key(stage->ui, ACTION_WAVE).text,
                   figure(bonus).text);
    else
        return;
    pen_right(pen, INK_GOLD, "%s", offer.text);
    pen->box.width -= text_width(offer.text) + 1;
}

/* The battle is over, so a long offer may cover some of the board. */
static void draw_offer(Ui *ui, const World *world)
{
    Phrase words = phrase_news(
        world, &(Event){EVENT_OFFER, .detail = offers_answered(world)});
    Box box = ui->layout.preview;
    box.height = rows_wrapped(words.text, box.width);
    if (box.y > ui->layout.status.y)
        box.y -= box.height - 1;
    blank_pen(ui, (Box){box.x - 1, box.y, box.width + 2, box.height},
              INK_PAPER);
    Pen pen = ui_pen(ui, box);
    pen_wrap(&pen, INK_GOLD, "%s", words.text);
}

void hud_draw_preview(Stage *stage)
{
    Ui *ui = stage->ui;
    const World *world = stage_world(stage);
    Pen pen = ui_pen(ui, ui->layout.preview);
    if (world->outcome != OPEN || versus_write_incoming(stage, &pen))
        return;
    if (offer_pending(world)) {
        draw_offer(ui, world);
        return;
    }
    if (next_blow(world)) {
        pen_write(&pen, INK_BAD, "%s",
                  phrase_blow(world->map, next_blow(world)).text);
        return;
    }
    ui_clickable(ui, pen.box, ACTION_WAVES, 0);
    if (!wave_remains(world)) {
        pen_write(&pen, INK_DIM, "This is the last wave.");
        return;
    }
    write_offer(stage, &pen);
    next_wave_write(&stage->next_wave, &pen, world);
}

void hud_time_buttons(const Stage *stage, Pen *pen)
{
    button(stage->ui, pen, ACTION_PAUSE, stage->paused ? "resume" : "pause");
    button_pair(stage->ui, pen, ACTION_SLOWER, ACTION_FASTER, "speed");
}

static void draw_context_keys(const Game *game, Pen *pen)
{
    const Stage *stage = &game->stage;
    Ui *ui = stage->ui;
    if (game->browsing) {
        button(ui, pen, ACTION_SELECT, "pick");
        button(ui, pen, ACTION_CANCEL, "back");
    } else if (stage_is_aiming(stage)) {
        button(ui, pen, ACTION_SELECT,
               stage->moving    ? "put down"
               : stage->sending ? "send"
                                : "use");
        button(ui, pen, ACTION_NEXT, "aim");
        button(ui, pen, ACTION_CANCEL, "cancel");
    } else if (stage->picked != NO_TOWER) {
        button(ui, pen, ACTION_SELECT,
               stage_is_on_forest(stage)                ? "clear"
               : stage_can_afford(stage, stage->picked) ? "build"
                                                        : "queue");
        button(ui, pen, ACTION_NEXT, "best tile");
        if (map_is_open(game->screen.map))
            button(ui, pen, ACTION_LINE, "line");
        button(ui, pen, ACTION_CANCEL, "cancel");
    } else if (stage_tower(stage) &&
               stage_tower(stage)->seat == stage->seat) {
        button(ui, pen, ACTION_UPGRADE_A, "");
        button(ui, pen, ACTION_UPGRADE_B, "upgrade");
        button(ui, pen, ACTION_SELL,
               orders_are_for(&stage->orders, stage->cursor) ? "unqueue"
                                                             : "sell");
        button(ui, pen, ACTION_COPY, "copy");
    } else if (stage_is_on_forest(stage)) {
        button(ui, pen, ACTION_SELECT, "clear");
    } else {
        button(ui, pen, ACTION_BROWSE, "towers");
        if (game->screen.map->commanders.count > 0)
            button(ui, pen, ACTION_MARCH, "march");
    }
}

void hud_draw_keys(const Game *game)
{
    const Stage *stage = &game->stage;
    Ui *ui = stage->ui;
    const Map *map = game->screen.map;
    Pen pen = key_bar(ui);
    if (game_is_empty_handed(game) && match_is_trial(&game->match))
        button(ui, &pen, ACTION_CANCEL, "editor");
    if (game_is_decided(game)) {
        button(ui, &pen, ACTION_SELECT,
               game->match.ended ? "results" : "choose");
        if (command_is_in(map, COMMAND_REWIND))
            button(ui, &pen, ACTION_REWIND, "rewind");
    } else {
        draw_context_keys(game, &pen);
        if (command_is_in(map, COMMAND_SEND))
            button(ui, &pen, ACTION_SEND, "send");
        Command call = {COMMAND_WAVE, .seat = stage->seat};
        if (command_check(stage_world(stage), call) != REFUSED_WAVES)
            button(ui, &pen, ACTION_WAVE, stage->roster ? "ready" : "wave");
        if (stage->roster) {
            button(ui, &pen, ACTION_SAY, "chat");
            button(ui, &pen, ACTION_POINT, "point");
        }
        if (!stage->roster || map_sides(map) == 1 ||
            roster_count(stage->roster, SEAT_BOT))
            hud_time_buttons(stage, &pen);
    }
    button(ui, &pen, ACTION_MENU, "menu");
    if (game_has_cards(map))
        button(ui, &pen, ACTION_CARDS, "cards");
    if (command_is_in(map, COMMAND_UNDO) &&
        session_undoable(stage->session, stage->seat) >= 0)
        button(ui, &pen, ACTION_UNDO, "undo");
    if (ui->layout.can_zoom)
        button(ui, &pen, ACTION_ZOOM, "zoom");
    button(ui, &pen, ACTION_WAVES, "waves");
    button(ui, &pen, ACTION_COMMAND, "command");
    button(ui, &pen, ACTION_INSPECT, "inspect");
}
