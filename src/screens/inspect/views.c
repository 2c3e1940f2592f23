#include "screens/inspect/views.h"

#include "render/enemies.h"
#include "render/pen.h"
#include "render/pieces.h"
#include "screens/play/facts.h"
#include "sim/enemy.h"
#include "sim/world.h"
#include "ui/gauges.h"
#include "ui/widgets.h"

#include <inttypes.h>

static void draw_tick(Views *views, const Board *board, Pen *panel)
{
    (void)board;
    phases_write(&views->phases, panel);
}

static void write_cast(Pen *pen, const World *world, const PowerCast *cast)
{
    const PowerDef *def = cast_def(world, cast);
    facts_row(pen, " used at", "%d %d", cast->tile.x, cast->tile.y);
    if (cast->due)
        facts_row(pen, " lands in", "%d", cast->due);
    else if (def->holds)
        facts_row(pen, " holds", "%d of %d", def->holds - cast->pushed,
                  def->holds);
    else if (def->lasts)
        facts_row(pen, " age", "%d of %d", cast->age, def->lasts);
    else
        facts_row(pen, " age", "%d", cast->age);
}

static void draw_powers(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    (void)board;
    for (int kind = 0; kind < world->map->powers.count; kind++) {
        const PowerDef *def = &world->map->powers.items[kind];
        int left = world->powers[0].cooldowns[kind];
        if (left)
            facts_row(pen, title_of(def->name).text, "%d", left);
        else
            facts_row(pen, title_of(def->name).text, "ready");
        EACH (const PowerCast, cast, world->casts)
            if (cast->kind == kind && pen_rows_left(pen) > 0)
                write_cast(pen, world, cast);
    }
}

static void write_steps(Pen *pen, const char *label, int steps)
{
    if (steps >= 0)
        facts_row(pen, label, "%d", steps);
    else
        facts_row(pen, label, steps == MAZE_WALL ? "wall" : "cut off");
}

static void draw_maze(Views *views, const Board *board, Pen *pen)
{
    const World *world = views->world;
    Tile tile = views->cursor;
    overlay_distances(board, &world->maze, INT_MAX);
    pieces_draw(board, world);
    EACH (const Enemy, enemy, world->enemies)
        board_mark(board, enemy_letters_box(board, enemy_position(enemy)), 0,
                   INK_GHOST);

    static const char *const WAYS[] = {" east", " south", " north", " west"};
    const Maze *maze = &world->maze;
    pen_wrap(pen, INK_TITLE, "Steps to the exit");
    write_steps(pen, "From the entry", maze_steps(maze, world->map->entry));
    pen_next_row(pen);
    write_steps(pen, phrase("From %d %d", tile.x, tile.y).text,
                maze_steps(maze, tile));
    for (int turn = 0; turn < LENGTH(WAYS); turn++)
        write_steps(
            pen, WAYS[turn],
            maze_steps(maze, tile_add(tile, maze_turn((Tile){1, 0}, turn))));
}

/* A column for each pass, as high as the accumulator was before its ticks
 * ran. Under it is the number of those ticks. */
static void write_passes(const Gauges *gauges, Pen *pen, int rows)
{
    GraphBar bars[PASSES_KEPT];
    for (int i = 0; i < PASSES_KEPT; i++) {
        const Pass *pass = &gauges->passes[i];
        bars[i] = pass->ticks ? (GraphBar){CLOCK_TICK, INK_GOLD}
                              : (GraphBar){pass->left, INK_HINT};
    }
    graph_draw(pen, bars, PASSES_KEPT, CLOCK_TICK, rows);
    for (int i = MAX(PASSES_KEPT - pen->box.width, 0); i < PASSES_KEPT; i++) {
        int ticks = gauges->passes[i].ticks;
        pen_put(pen, INK_GOLD, L" 123456789+"[MIN(ticks, 10)]);
    }
    pen_next_row(pen);
}

static void draw_loop(Views *views, const Board *board, Pen *pen)
{
    Gauges *gauges = &views->ui->gauges;
    bool running = ui_pace(views->ui) > 0;
    (void)board;
    enum { OTHER_ROWS = 6 };
    gauges->watched = true;
    int64_t held = gauges->passes[PASSES_KEPT - 1].left;
    facts_row(pen, "Accumulator", "%d%%", (int)(held * 100 / CLOCK_TICK));
    graph_share(pen, held, CLOCK_TICK);
    write_passes(gauges, pen, clamp(pen_rows_left(pen) - OTHER_ROWS, 2, 6));
    pen_rule(pen);
    /* A loop with nothing to do sleeps, and can't update its figures. */
    Tally tally = running ? gauges->per_second : (Tally){0};
    facts_row(pen, "Ticks a second", "%s", figure(tally.ticks).text);
    facts_row(pen, "Frames a second", "%s", figure(tally.frames).text);
    facts_row(pen, "Bytes a frame", "~%d", gauges->bytes);
    if (!running)
        pen_wrap(pen, INK_HINT, "Nothing moves, so the loop is asleep.");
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
    [VIEW_TOWER] = {"tower", inspect_tower,
        "The tower nearest the cursor, with its range. "
        "Lines join towers to targets."},
    [VIEW_SHIP] = {"ship", inspect_ship,
        "A key only sets the ship's direction. Other pages show "
        "what is nearest it."},
    [VIEW_SHOT] = {"shot", inspect_shot,
        "The shot nearest the cursor, and the line it flies "
        "along. Pause, then step."},
    [VIEW_ENEMY] = {"enemy", inspect_enemy,
        "The enemy nearest the cursor. It always walks toward "
        "its next waypoint."},
    [VIEW_GRID] = {"grid", inspect_grid,
        "Enemies in each tile's bucket. The nearest tower looks "
        "only in the lit ones."},
    [VIEW_MAZE] = {"maze", draw_maze,
        "Steps to the exit (the last two digits). "
        "Enemies step to a smaller number."},
    [VIEW_MOUSE] = {"mouse", inspect_mouse,
        "Arrows show the mouse's path. An x shows "
        "where it had to turn back."},
    [VIEW_POWERS] = {"powers", draw_powers,
        "Cooldowns count down only during a wave. "
        "All these times are in ticks."},
    [VIEW_UNIT] = {"unit", inspect_unit,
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
