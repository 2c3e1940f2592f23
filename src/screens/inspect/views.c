#include "screens/inspect/views.h"

#include "render/enemy_letters.h"
#include "render/marks.h"
#include "render/overlays.h"
#include "render/pieces.h"
#include "screens/inspect/loop_page.h"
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

static const void *keep(Views *views, Nearest nearest)
{
    views->subject = nearest.id;
    views->chosen_at = views->cursor;
    return nearest.thing;
}

static const Tower *nearest_tower(Views *views)
{
    Nearest nearest = {0};
    views->subject = 0; /* towers stand still, and a new one may be nearer */
    EACH (const Tower, tower, views->world->towers)
        consider(views, &nearest, tower, tower->id, tile_centre(tower->tile));
    return keep(views, nearest);
}

static const Shot *nearest_shot(Views *views)
{
    Nearest nearest = {0};
    EACH (const Shot, shot, views->world->shots)
        consider(views, &nearest, shot, shot->id, shot->at);
    return keep(views, nearest);
}

static const Enemy *nearest_enemy(Views *views)
{
    Nearest nearest = {0};
    EACH (const Enemy, enemy, views->world->enemies)
        if (views->view != VIEW_MOUSE || mouse_explores(views->world, enemy))
            consider(views, &nearest, enemy, enemy->id,
                     enemy_position(enemy));
    return keep(views, nearest);
}

static const Unit *nearest_unit(Views *views)
{
    Nearest nearest = {0};
    EACH (const Unit, unit, views->world->units)
        consider(views, &nearest, unit, unit->id, unit->at);
    return keep(views, nearest);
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

static void mark_towers(Views *views, const Board *board)
{
    const Tower *chosen = nearest_tower(views);
    if (!chosen)
        return;
    overlay_aims(board, views->world, chosen);
    pieces_draw(board, views->world);
}

static void mark_shot(Views *views, const Board *board)
{
    const Shot *shot = nearest_shot(views);
    if (!shot)
        return;
    overlay_flight(board, shot);
    highlight(views, board, board_point_box(board, shot->at));
}

static void mark_enemy(Views *views, const Board *board)
{
    const Enemy *enemy = nearest_enemy(views);
    if (enemy)
        overlay_line(board, enemy_position(enemy),
                     tile_centre(enemy->leg.to));
    const Map *map = views->world->map;
    overlay_waypoints(board, map);
    /* Where routes share a tile, its own numbers are the ones to show. */
    if (enemy && !map_is_open(map))
        overlay_route(board, &map->routes.items[enemy->route]);
    if (enemy)
        highlight(views, board, enemy_box(board, enemy));
}

static void mark_grid(Views *views, const Board *board)
{
    overlay_buckets(board, views->world, nearest_tower(views));
}

static void mark_maze(Views *views, const Board *board)
{
    overlay_distances(board, &views->world->maze, INT_MAX);
    pieces_draw(board, views->world);
    EACH (const Enemy, enemy, views->world->enemies)
        board_mark(board, enemy_box(board, enemy), 0, INK_GHOST);
}

static void mark_mouse(Views *views, const Board *board)
{
    const Enemy *mouse = nearest_enemy(views);
    if (!mouse)
        return;
    overlay_trail(board, views->world, mouse);
    highlight(views, board, enemy_box(board, mouse));
}

static void mark_unit(Views *views, const Board *board)
{
    const Unit *unit = nearest_unit(views);
    if (unit && !unit->absent)
        highlight(views, board, enemy_letters_box(board, unit->at));
}

static void mark_frame(Views *views, const Board *board)
{
    changes_note(&views->changes, board);
    changes_mark(&views->changes, board);
}

static void write_tick(Views *views, Pen *pen)
{
    phases_write(&views->phases, pen);
}

static void write_tower(Views *views, Pen *pen)
{
    const Tower *tower = nearest_tower(views);
    if (tower)
        values_of_tower(pen, views->world, tower);
    else
        pen_wrap(pen, INK_DIM, "There is no tower yet.");
}

static void write_ship(Views *views, Pen *pen)
{
    values_of_ship(pen, views->world);
}

static void write_shot(Views *views, Pen *pen)
{
    const Shot *shot = nearest_shot(views);
    if (shot)
        values_of_shot(pen, views->world, shot);
    else
        pen_wrap(pen, INK_DIM, "No shot is in flight.");
}

static void write_enemy(Views *views, Pen *pen)
{
    const Enemy *enemy = nearest_enemy(views);
    if (!enemy)
        pen_wrap(pen, INK_DIM, "No %s is on the board.",
                 views->view == VIEW_MOUSE ? "mouse" : "enemy");
    else if (views->view == VIEW_MOUSE)
        values_of_mouse(pen, views->world, enemy);
    else
        values_of_enemy(pen, views->world, enemy);
}

static void write_grid(Views *views, Pen *pen)
{
    values_of_grid(pen, views->world);
}

static void write_maze(Views *views, Pen *pen)
{
    values_of_maze(pen, views->world, views->cursor);
}

static void write_powers(Views *views, Pen *pen)
{
    values_of_powers(pen, views->world);
}

static void write_unit(Views *views, Pen *pen)
{
    const Unit *unit = nearest_unit(views);
    if (unit)
        values_of_unit(pen, views->world, unit);
    else
        pen_wrap(pen, INK_DIM, "There is no unit yet.");
}

static void write_loop(Views *views, Pen *pen)
{
    gauges_write_loop(&views->ui->gauges, pen, ui_pace(views->ui) > 0);
}

static void write_frame(Views *views, Pen *pen)
{
    pen_wrap(pen, INK_TITLE, "The board");
    facts_row(pen, "Cells", "%d", views->changes.before.count);
    facts_row(pen, "Changed", "%d", views->changes.changed.count);
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "The whole screen");
    gauges_write_frame(&views->ui->gauges, pen);
    pen_next_row(pen);
    pen_wrap(pen, INK_DIM,
             "The marks and this panel count too. Bytes are an estimate.");
}

/* clang-format off */
static const struct {
    const char *name;
    void (*mark)(Views *views, const Board *board);
    void (*write)(Views *views, Pen *pen);
    const char *caption;
} VIEW_TABLE[VIEWS] = {
    [VIEW_TICK] = {"tick", NULL, write_tick,
        "What each phase of the last tick did. "
        "A check measures one distance."},
    [VIEW_TOWER] = {"tower", mark_towers, write_tower,
        "The tower nearest the cursor, with its range. "
        "Lines join towers to targets."},
    [VIEW_SHIP] = {"ship", NULL, write_ship,
        "A key only sets the ship's direction. Other pages show "
        "what is nearest it."},
    [VIEW_SHOT] = {"shot", mark_shot, write_shot,
        "The shot nearest the cursor, and the line it flies "
        "along. Pause, then step."},
    [VIEW_ENEMY] = {"enemy", mark_enemy, write_enemy,
        "The enemy nearest the cursor. It always walks toward "
        "its next waypoint."},
    [VIEW_GRID] = {"grid", mark_grid, write_grid,
        "Enemies in each tile's bucket. The nearest tower looks "
        "only in the lit ones."},
    [VIEW_MAZE] = {"maze", mark_maze, write_maze,
        "Steps to the exit (the last two digits). "
        "Enemies step to a smaller number."},
    [VIEW_MOUSE] = {"mouse", mark_mouse, write_enemy,
        "Arrows show the mouse's path. An x shows "
        "where it had to turn back."},
    [VIEW_POWERS] = {"powers", NULL, write_powers,
        "Cooldowns count down only during a wave. "
        "All these times are in ticks."},
    [VIEW_UNIT] = {"unit", mark_unit, write_unit,
        "The unit nearest the cursor. It is always in one of "
        "these four states."},
    [VIEW_LOOP] = {"loop", NULL, write_loop,
        "The accumulator stores time until there is enough for a "
        "tick. Try a low speed."},
    [VIEW_FRAME] = {"frame", mark_frame, write_frame,
        "Cells that changed in the last frame are highlighted. " "The rest are not sent."},
};
/* clang-format on */

const char *view_name(View view)
{
    return VIEW_TABLE[view].name;
}

const char *view_caption(View view)
{
    return VIEW_TABLE[view].caption;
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

void views_turn(Views *views, View view)
{
    views->view = view;
    views->subject = 0;
    changes_free(&views->changes);
}

void views_mark(Views *views, const Board *board)
{
    if (VIEW_TABLE[views->view].mark)
        VIEW_TABLE[views->view].mark(views, board);
}

void views_write(Views *views, Pen *pen)
{
    VIEW_TABLE[views->view].write(views, pen);
}

void views_free(Views *views)
{
    world_free(&views->phases.world);
    changes_free(&views->changes);
}
