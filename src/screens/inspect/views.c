#include "screens/inspect/views.h"

#include "render/enemies.h"
#include "render/marks.h"
#include "render/pieces.h"
#include "screens/inspect/values.h"
#include "screens/play/facts.h"
#include "sim/enemy.h"
#include "sim/mouse.h"

/* The nearest thing to the cursor that has been found so far. */
typedef struct {
    const void *thing;
    Id id;
    int64_t distance;
} Nearest;

static void consider(const Views *views, Nearest *nearest, const void *thing,
                     Id id, Vec at)
{
    bool kept =
        id == views->subject && tile_equal(views->cursor, views->chosen_at);
    int64_t distance =
        kept ? -1 : distance_squared(at, tile_centre(views->cursor));
    if (!nearest->thing || distance < nearest->distance)
        *nearest = (Nearest){thing, id, distance};
}

/* If nothing was found, the panel says so. */
static const void *keep(Views *views, Nearest nearest, Pen *panel,
                        const char *none)
{
    views->subject = nearest.id;
    views->chosen_at = views->cursor;
    if (!nearest.thing && panel)
        pen_wrap(panel, INK_DIM, "%s", none);
    return nearest.thing;
}

static const Tower *nearest_tower(Views *views, Pen *panel)
{
    Nearest nearest = {0};
    views->subject = 0; /* towers stand still, and a new one may be nearer */
    EACH (const Tower, tower, views->world->towers)
        consider(views, &nearest, tower, tower->id, tile_centre(tower->tile));
    return keep(views, nearest, panel, "There is no tower yet.");
}

/* Puts the pieces back over the marks, and brackets the one described. */
static void highlight(const Views *views, const Board *board, Box box)
{
    pieces_draw(board, views->world);
    marks_draw_around(board, box, INK_BRACKETS);
}

static Box enemy_box(const Board *board, const Enemy *enemy)
{
    return enemy_letters_box(board, enemy_position(enemy));
}

static void draw_tick(Views *views, const Board *board, Pen *panel)
{
    (void)board;
    phases_write(&views->phases, panel);
}

static void draw_tower(Views *views, const Board *board, Pen *panel)
{
    const Tower *tower = nearest_tower(views, panel);
    if (!tower)
        return;
    overlay_aims(board, views->world, tower);
    pieces_draw(board, views->world);
    values_of_tower(panel, views->world, tower);
}

static void draw_ship(Views *views, const Board *board, Pen *panel)
{
    (void)board;
    values_of_ship(panel, views->world);
}

static void draw_shot(Views *views, const Board *board, Pen *panel)
{
    Nearest nearest = {0};
    EACH (const Shot, shot, views->world->shots)
        consider(views, &nearest, shot, shot->id, shot->at);
    const Shot *shot = keep(views, nearest, panel, "No shot is in flight.");
    if (!shot)
        return;
    overlay_flight(board, shot);
    highlight(views, board, board_point_box(board, shot->at));
    values_of_shot(panel, views->world, shot);
}

static void draw_enemy(Views *views, const Board *board, Pen *panel)
{
    const Map *map = views->world->map;
    Nearest nearest = {0};
    EACH (const Enemy, enemy, views->world->enemies)
        consider(views, &nearest, enemy, enemy->id, enemy_position(enemy));
    const Enemy *enemy =
        keep(views, nearest, panel, "No enemy is on the board.");
    if (enemy)
        overlay_line(board, enemy_position(enemy),
                     tile_centre(enemy->leg.to));
    EACH (const Route, route, map->routes)
        overlay_route(board, route);
    if (!enemy)
        return;
    /* Where routes share a tile, its own numbers are the ones to show. */
    if (!map_is_open(map))
        overlay_route(board, &map->routes.items[enemy->route]);
    highlight(views, board, enemy_box(board, enemy));
    values_of_enemy(panel, views->world, enemy);
}

static void draw_grid(Views *views, const Board *board, Pen *panel)
{
    overlay_buckets(board, views->world, nearest_tower(views, NULL));
    values_of_grid(panel, views->world);
}

static void draw_maze(Views *views, const Board *board, Pen *panel)
{
    overlay_distances(board, &views->world->maze, INT_MAX);
    pieces_draw(board, views->world);
    EACH (const Enemy, enemy, views->world->enemies)
        board_mark(board, enemy_box(board, enemy), 0, INK_GHOST);
    values_of_maze(panel, views->world, views->cursor);
}

static void draw_mouse(Views *views, const Board *board, Pen *panel)
{
    Nearest nearest = {0};
    EACH (const Enemy, enemy, views->world->enemies)
        if (mouse_explores(views->world, enemy))
            consider(views, &nearest, enemy, enemy->id,
                     enemy_position(enemy));
    const Enemy *mouse =
        keep(views, nearest, panel, "No mouse is on the board.");
    if (!mouse)
        return;
    overlay_trail(board, views->world, mouse);
    highlight(views, board, enemy_box(board, mouse));
    values_of_mouse(panel, views->world, mouse);
}

static void draw_powers(Views *views, const Board *board, Pen *panel)
{
    (void)board;
    values_of_powers(panel, views->world);
}

static void draw_unit(Views *views, const Board *board, Pen *panel)
{
    Nearest nearest = {0};
    EACH (const Unit, unit, views->world->units)
        consider(views, &nearest, unit, unit->id, unit->at);
    const Unit *unit = keep(views, nearest, panel, "There is no unit yet.");
    if (!unit)
        return;
    if (!unit->absent)
        highlight(views, board, enemy_letters_box(board, unit->at));
    values_of_unit(panel, views->world, unit);
}

static void draw_loop(Views *views, const Board *board, Pen *panel)
{
    (void)board;
    values_of_loop(panel, &views->ui->gauges, ui_pace(views->ui) > 0);
}

static void draw_frame(Views *views, const Board *board, Pen *panel)
{
    const Gauges *gauges = &views->ui->gauges;
    changes_note(&views->changes, board);
    changes_mark(&views->changes, board);
    pen_wrap(panel, INK_TITLE, "The board");
    facts_row(panel, "Cells", "%d", views->changes.before.count);
    facts_row(panel, "Changed", "%d", views->changes.changed.count);
    pen_next_row(panel);
    pen_wrap(panel, INK_TITLE, "The whole screen");
    facts_row(panel, "Cells sent", "%d", gauges->cells);
    facts_row(panel, "Bytes", "~%d", gauges->bytes);
    facts_row(panel, "Bytes/second", "~%s",
              figure(gauges->per_second.bytes).text);
    pen_next_row(panel);
    pen_wrap(panel, INK_DIM,
             "The marks and this panel count too. Bytes are an estimate.");
}

static bool has_units(const Map *map)
{
    EACH (const TowerDef, def, map->towers)
        if (def->stats[0][0].soldiers.count)
            return true;
    return map->commanders.count > 0;
}

bool view_suits(View view, const Map *map)
{
    if (view == VIEW_TOWER || view == VIEW_SHIP)
        return map->kind == (view == VIEW_SHIP ? SORTIE : DEFENCE);
    if (view == VIEW_UNIT)
        return has_units(map);
    if (view == VIEW_POWERS)
        return map->powers.count > 0;
    return map_is_open(map) || (view != VIEW_MAZE && view != VIEW_MOUSE);
}

/* clang-format off */
const ViewInfo VIEW_INFO[VIEWS] = {
    [VIEW_TICK] = {"tick", draw_tick,
        "What each phase of the last tick did. "
        "A check measures one distance."},
    [VIEW_TOWER] = {"tower", draw_tower,
        "The tower nearest the cursor, with its range. "
        "Lines join towers to targets."},
    [VIEW_SHIP] = {"ship", draw_ship,
        "A key only sets the ship's direction. Other pages show "
        "what is nearest it."},
    [VIEW_SHOT] = {"shot", draw_shot,
        "The shot nearest the cursor, and the line it flies "
        "along. Pause, then step."},
    [VIEW_ENEMY] = {"enemy", draw_enemy,
        "The enemy nearest the cursor. It always walks toward "
        "its next waypoint."},
    [VIEW_GRID] = {"grid", draw_grid,
        "Enemies in each tile's bucket. The nearest tower looks "
        "only in the lit ones."},
    [VIEW_MAZE] = {"maze", draw_maze,
        "Steps to the exit (the last two digits). "
        "Enemies step to a smaller number."},
    [VIEW_MOUSE] = {"mouse", draw_mouse,
        "Arrows show the mouse's path. An x shows "
        "where it had to turn back."},
    [VIEW_POWERS] = {"powers", draw_powers,
        "Cooldowns count down only during a wave. "
        "All these times are in ticks."},
    [VIEW_UNIT] = {"unit", draw_unit,
        "The unit nearest the cursor. It is always in one of "
        "these four states."},
    [VIEW_LOOP] = {"loop", draw_loop,
        "The accumulator stores time until there is enough for a "
        "tick. Try a low speed."},
    [VIEW_FRAME] = {"frame", draw_frame,
        "Cells that changed in the last frame are highlighted. "
        "The rest are not sent."},
};
/* clang-format on */

void views_turn(Views *views, View view)
{
    views->view = view;
    views->subject = 0;
    changes_free(&views->changes);
}

void views_free(Views *views)
{
    world_free(&views->phases.world);
    changes_free(&views->changes);
}
