#include "screens/play/stage_picture.h"

#include "render/effects.h"
#include "render/marks.h"
#include "render/pieces.h"
#include "render/units.h"
#include "screens/play/mode_screen.h"
#include "sim/defence/offer.h"
#include "sim/defence/place.h"
#include "sim/special/places.h"
#include "sim/wave.h"
#include "words/land.h"
#include "words/refusals.h"

static void draw_line(const Stage *stage)
{
    const World *world = stage_world(stage);
    Tiles tiles = stage_tiles_to_build(stage);
    EACH (const Tile, tile, tiles)
        if (!world_tower_at(world, *tile))
            tower_draw_ghost(
                &stage->board, &world->map->towers.items[stage->picked],
                *tile, place_check(world, stage->picked, *tile) == ACCEPTED);
    ARRAY_FREE(tiles);
}

static bool has_flyers(const World *world, int number)
{
    Mix room;
    const Wave *wave = wave_at(world, number, &room);
    EACH (const Group, group, wave->groups)
        if (world->map->enemies.items[group->enemy].flies)
            return true;
    return false;
}

static bool has_flyers_soon(const World *world)
{
    return (world_in_wave(world) && has_flyers(world, world->wave)) ||
           (wave_remains(world) && has_flyers(world, world->wave + 1));
}

void draw_pieces(const Ui *ui, const Board *board, const World *world,
                 const Flashes *flashes)
{
    bool flashing = flashes && shows_flashes(ui);
    marks_draw_under(board, world);
    if (flashing)
        effects_draw_under(flashes, board);
    pieces_draw(board, world);
    if (flashing)
        effects_draw_over(flashes, board);
    marks_draw_over(board, world);
}

static void draw_world(const Ui *ui, const Board *board, const World *world,
                       const Flashes *flashes, const Region *way,
                       const Region *lit)
{
    terrain_draw(board, world->map, &world->land, way, lit);
    if (has_flyers_soon(world))
        terrain_draw_airways(board, world->map);
    draw_pieces(ui, board, world, flashes);
}

void draw_scene(Ui *ui, const World *world, const Flashes *flashes)
{
    Board board =
        board_place(&ui->canvas, ui->look, ui->layout.board, world->map);
    Region way = region_of_path(&world->land, &world->maze);
    draw_world(ui, &board, world, flashes, &way, NULL);
}

static Board place_board(Stage *stage, const Map *map)
{
    Ui *ui = stage->ui;
    return ui->is_zoomed
               ? board_zoom(&ui->canvas, ui->look, ui->layout.board, map,
                            stage->cursor, &stage->scroll)
               : board_place(&ui->canvas, ui->look, ui->layout.board, map);
}

static void draw_cursor(const Stage *stage, const TowerDef *ghost)
{
    const Board *board = &stage->board;
    Box box = board_tile_box(board, stage->cursor);
    bool is_aiming = stage->aimed != NO_POWER || stage->sending;
    const Unit *unit = stage_unit(stage);
    bool is_taken = stage_tower(stage) || stage_enemy(stage) ||
                    (unit && tile_equal(tile_of(unit->at), stage->cursor)) ||
                    orders_are_for(&stage->orders, stage->cursor);
    /* A power's crosshair must not hide what it is aimed at. */
    if (ghost || (is_aiming && !is_taken)) {
        Refusal why =
            command_check(stage_world(stage), stage_held_command(stage));
        bool may = why == ACCEPTED || (ghost && why == REFUSED_GOLD);
        if (ghost)
            tower_draw_ghost(board, ghost, stage->cursor, may);
        else
            board_mark_tile(
                board, stage->cursor, look_glyph(board->look, GLYPH_SHOT),
                look_glyph(board->look, may ? GLYPH_GROUND : GLYPH_DANGER),
                may ? INK_ALLOWED : INK_REFUSED);
    }
    marks_draw_cursor(board, stage->cursor, ghost || is_aiming || is_taken,
                      INK_BRACKETS);
    ui_rest_cursor(stage->ui, box.x, box.y);
}

/* What is lit for a unit: where a barracks can send it, or else how far it
 * reaches from the cursor. */
static Region region_of_unit(const Stage *stage, const Unit *unit)
{
    const Tower *barracks = world_tower(stage_world(stage), unit->barracks);
    if (barracks)
        return region_in_range(barracks->tile, barracks->range);
    const CommanderDef *def = unit->commander;
    bool has_aura = unit_is_commander(unit) &&
                    (commander_helps(def) || def->raises.count > 0);
    return region_in_range(stage->cursor,
                           has_aura ? def->aura : unit->body->range);
}

void stage_draw(Stage *stage)
{
    const World *world = inspector_world(&stage->inspector, stage->session);
    const Tower *tower = stage_tower(stage);
    const TowerDef *ghost =
        stage->picked == NO_TOWER || tower ||
                orders_are_for(&stage->orders, stage->cursor)
            ? NULL
            : &world->map->towers.items[stage->picked];
    const Tower *moved = world_tower(world, stage->moving);
    if (moved && !tower)
        ghost = moved->def;
    Region way = stage_path(stage);
    int range = tower ? tower->range : 0;
    if (ghost)
        range = (moved ? moved->stats : stage_new_stats(stage, stage->picked))
                    ->gun.range +
                land_hill_range(&world->land, stage->cursor);
    if (ghost && special_is_lone(world, &ghost->stats[0][0], stage->cursor))
        range = LONE_RANGE;
    if (stage->aimed != NO_POWER)
        range = world->map->powers.items[stage->aimed].radius;
    Region lit = {0};
    if (range > 0)
        lit = region_in_range(stage->cursor, range);
    if (stage->sending || (range == 0 && stage_unit(stage)))
        lit = region_of_unit(stage, stage_unit(stage));
    stage->board = place_board(stage, world->map);
    draw_world(stage->ui, &stage->board, world, &stage->flashes, &way, &lit);
    if (stage_is_inspected(stage))
        inspector_draw_view(&stage->inspector, stage->session, stage->ui,
                            &stage->board, stage->cursor);
    if (mode_screen(world->map)->mark_board)
        mode_screen(world->map)->mark_board(stage);
    orders_draw(&stage->orders, &stage->board, world);
    EACH (const Unit, unit, world->units)
        if (tower && unit->barracks == tower->id && !unit->is_standing)
            unit_draw_goal(&stage->board, unit);
    if (moved)
        marks_draw_cursor(&stage->board, moved->tile, true, INK_GOLD);
    if (ghost)
        marks_draw_new_wires(&stage->board, world, ghost, stage->cursor);
    if (stage->line)
        draw_line(stage);
    draw_cursor(stage, ghost);
    ui_clickable(stage->ui, board_view(&stage->board), ACTION_TILE, 0);
}

void stage_write_verdict(const Stage *stage, Pen *pen, const char *does)
{
    const World *world = stage_world(stage);
    Refusal why = command_check(world, stage_held_command(stage));
    if (why == ACCEPTED)
        pen_wrap(pen, INK_GOOD, "%s %s here",
                 ui_key(stage->ui, ACTION_SELECT).text, does);
    else if (why == REFUSED_OCCUPIED)
        pen_wrap(pen, INK_DIM, "Move to a free tile");
    else if (why == REFUSED_TERRAIN)
        pen_wrap(pen, INK_BAD, "Can't go on %s",
                 tile_label(world, stage->cursor));
    else
        pen_wrap(pen, INK_BAD, "%s", refusal_in_brief(why));
}

const Stats *stage_new_stats(const Stage *stage, int kind)
{
    const World *world = stage_world(stage);
    const TowerDef *def = &world->map->towers.items[kind];
    const int *tiers = world->map->hand.siege.veteran.tiers;
    if (!veteran_is_next(world, kind))
        return &def->stats[0][0];
    return &def->stats[MIN(tiers[0], def->tiers[0])]
                      [MIN(tiers[1], def->tiers[1])];
}
