#include "screens/inspect/pages.h"

#include "render/enemy_letters.h"
#include "render/marks.h"
#include "render/overlays.h"
#include "render/pieces.h"
#include "screens/inspect/loop_page.h"
#include "screens/inspect/values.h"
#include "screens/play/facts.h"
#include "sim/enemy.h"
#include "sim/mouse.h"

/* The best so far of the things that a view could describe. */
typedef struct {
    const void *thing;
    Id id;
    int64_t distance;
} Choice;

static void offer(const Pages *pages, Choice *choice, const void *thing,
                  Id id, Vec at)
{
    bool kept =
        id == pages->subject && tile_equal(pages->cursor, pages->chosen_at);
    int64_t distance =
        kept ? -1 : distance_squared(at, tile_centre(pages->cursor));
    if (!choice->thing || distance < choice->distance)
        *choice = (Choice){thing, id, distance};
}

static const void *keep(Pages *pages, Choice choice)
{
    pages->subject = choice.id;
    pages->chosen_at = pages->cursor;
    return choice.thing;
}

static const Tower *the_tower(Pages *pages)
{
    Choice choice = {0};
    pages->subject = 0; /* towers stand still, and a new one may be nearer */
    EACH (const Tower, tower, pages->world->towers)
        offer(pages, &choice, tower, tower->id, tile_centre(tower->tile));
    return keep(pages, choice);
}

static const Shot *the_shot(Pages *pages)
{
    Choice choice = {0};
    EACH (const Shot, shot, pages->world->shots)
        offer(pages, &choice, shot, shot->id, shot->at);
    return keep(pages, choice);
}

static const Enemy *the_enemy(Pages *pages)
{
    Choice choice = {0};
    EACH (const Enemy, enemy, pages->world->enemies)
        if (pages->view != VIEW_MOUSE || mouse_explores(pages->world, enemy))
            offer(pages, &choice, enemy, enemy->id, enemy_position(enemy));
    return keep(pages, choice);
}

/* Puts the pieces back over the marks, and brackets the one described. */
static void single_out(const Pages *pages, const Board *board, Box box)
{
    pieces_draw(board, pages->world);
    marks_draw_around(board, box, INK_BRACKETS);
}

static Box enemy_box(const Board *board, const Enemy *enemy)
{
    return enemy_letters_box(board, enemy_position(enemy));
}

static void mark_towers(Pages *pages, const Board *board)
{
    const Tower *chosen = the_tower(pages);
    if (!chosen)
        return;
    overlay_aims(board, pages->world, chosen);
    pieces_draw(board, pages->world);
}

static void mark_shot(Pages *pages, const Board *board)
{
    const Shot *shot = the_shot(pages);
    if (!shot)
        return;
    overlay_flight(board, shot);
    single_out(pages, board, board_point_box(board, shot->at));
}

static void mark_enemy(Pages *pages, const Board *board)
{
    const Enemy *enemy = the_enemy(pages);
    if (enemy)
        overlay_line(board, enemy_position(enemy),
                     tile_centre(enemy->leg.to));
    const Map *map = pages->world->map;
    overlay_waypoints(board, map);
    /* Where routes share a tile, its own numbers are the ones to show. */
    if (enemy && !map_is_open(map))
        overlay_route(board, &map->routes.items[enemy->route]);
    if (enemy)
        single_out(pages, board, enemy_box(board, enemy));
}

static void mark_grid(Pages *pages, const Board *board)
{
    overlay_buckets(board, pages->world, the_tower(pages));
}

static void mark_maze(Pages *pages, const Board *board)
{
    overlay_distances(board, &pages->world->maze, INT_MAX);
    pieces_draw(board, pages->world);
    EACH (const Enemy, enemy, pages->world->enemies)
        board_mark(board, enemy_box(board, enemy), 0, INK_GHOST);
}

static void mark_mouse(Pages *pages, const Board *board)
{
    const Enemy *mouse = the_enemy(pages);
    if (!mouse)
        return;
    overlay_trail(board, pages->world, mouse);
    single_out(pages, board, enemy_box(board, mouse));
}

static void mark_frame(Pages *pages, const Board *board)
{
    changes_note(&pages->changes, board);
    changes_mark(&pages->changes, board);
}

static void write_tick(Pages *pages, Pen *pen)
{
    phases_write(&pages->phases, pen);
}

static void write_tower(Pages *pages, Pen *pen)
{
    const Tower *tower = the_tower(pages);
    if (tower)
        values_of_tower(pen, pages->world, tower);
    else
        pen_wrap(pen, INK_DIM, "There is no tower yet.");
}

static void write_ship(Pages *pages, Pen *pen)
{
    values_of_ship(pen, pages->world);
}

static void write_shot(Pages *pages, Pen *pen)
{
    const Shot *shot = the_shot(pages);
    if (shot)
        values_of_shot(pen, pages->world, shot);
    else
        pen_wrap(pen, INK_DIM, "No shot is in flight.");
}

static void write_enemy(Pages *pages, Pen *pen)
{
    const Enemy *enemy = the_enemy(pages);
    if (!enemy)
        pen_wrap(pen, INK_DIM, "No %s is on the board.",
                 pages->view == VIEW_MOUSE ? "mouse" : "enemy");
    else if (pages->view == VIEW_MOUSE)
        values_of_mouse(pen, pages->world, enemy);
    else
        values_of_enemy(pen, pages->world, enemy);
}

static void write_grid(Pages *pages, Pen *pen)
{
    values_of_grid(pen, pages->world);
}

static void write_maze(Pages *pages, Pen *pen)
{
    values_of_maze(pen, pages->world, pages->cursor);
}

static void write_powers(Pages *pages, Pen *pen)
{
    values_of_powers(pen, pages->world);
}

static void write_loop(Pages *pages, Pen *pen)
{
    gauges_write_loop(&pages->ui->gauges, pen, ui_pace(pages->ui) > 0);
}

static void write_frame(Pages *pages, Pen *pen)
{
    pen_wrap(pen, INK_TITLE, "The board");
    facts_row(pen, "Cells", "%d", pages->changes.before.count);
    facts_row(pen, "Changed", "%d", pages->changes.changed.count);
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "The whole screen");
    gauges_write_frame(&pages->ui->gauges, pen);
    pen_next_row(pen);
    pen_wrap(pen, INK_DIM,
             "The marks and this panel count too. Bytes are an estimate.");
}

/* clang-format off */
static const struct {
    const char *name;
    void (*mark)(Pages *pages, const Board *board);
    void (*write)(Pages *pages, Pen *pen);
    const char *caption;
} VIEW_TABLE[VIEWS] = {
    [VIEW_TICK] = {"tick", NULL, write_tick,
        "What each phase of the last tick did, and its time. " "A check measures a distance."},
    [VIEW_TOWER] = {"tower", mark_towers, write_tower,
        "The tower nearest the cursor, with its range. "
        "Lines join towers to targets."},
    [VIEW_SHIP] = {"ship", NULL, write_ship,
        "A key only sets the ship's direction. Other pages show " "what is nearest the ship."},
    [VIEW_SHOT] = {"shot", mark_shot, write_shot,
        "The shot nearest the cursor, and the line that it flies " "along. Pause, then step."},
    [VIEW_ENEMY] = {"enemy", mark_enemy, write_enemy,
        "The enemy nearest the cursor. It always walks toward " "its next waypoint."},
    [VIEW_GRID] = {"grid", mark_grid, write_grid,
        "Enemies in each tile's bucket. The nearest tower looks "
        "only in the lit ones."},
    [VIEW_MAZE] = {"maze", mark_maze, write_maze,
        "Steps to the exit (the last two digits). " "Enemies step to a smaller number."},
    [VIEW_MOUSE] = {"mouse", mark_mouse, write_enemy,
        "Arrows show the mouse's path. An x shows " "where it had to turn back."},
    [VIEW_POWERS] = {"powers", NULL, write_powers,
        "Cooldowns count down only during a wave. " "All these times are in ticks."},
    [VIEW_LOOP] = {"loop", NULL, write_loop,
        "Time fills the accumulator, and each tick takes some out. " "Slow down to see it."},
    [VIEW_FRAME] = {"frame", mark_frame, write_frame,
        "The lit cells changed in the last frame. " "Only they are sent to the terminal."},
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

bool view_suits(View view, const Map *map)
{
    if (view == VIEW_TOWER || view == VIEW_SHIP)
        return map->kind == (view == VIEW_SHIP ? SORTIE : DEFENCE);
    if (view == VIEW_POWERS)
        return map->powers.count > 0;
    return map_is_open(map) || (view != VIEW_MAZE && view != VIEW_MOUSE);
}

void pages_turn(Pages *pages, View view)
{
    pages->view = view;
    pages->subject = 0;
    changes_free(&pages->changes);
}

void pages_mark(Pages *pages, const Board *board)
{
    if (VIEW_TABLE[pages->view].mark)
        VIEW_TABLE[pages->view].mark(pages, board);
}

void pages_write(Pages *pages, Pen *pen)
{
    VIEW_TABLE[pages->view].write(pages, pen);
}

void pages_free(Pages *pages)
{
    world_free(&pages->phases.world);
    changes_free(&pages->changes);
}
