#include "render/overlays.h"

#include "render/terrain.h"
#include "sim/enemy.h"
#include "sim/grid.h"
#include "sim/mouse.h"

void overlay_number(const Board *board, Tile tile, int number, Ink ink)
{
    int digits = board->scale + 1;
    Box box = board_tile_box(board, tile);
    board_mark(board, box, ' ', ink);
    Box cell = {box.x + box.width - board->scale - board->wide, box.y, 1, 1};
    do {
        board_mark(board, cell, '0' + number % 10, ink);
        cell.x--;
        number /= 10;
    } while (number > 0 && --digits > 0);
}

void overlay_line(const Board *board, Vec from, Vec to)
{
    Vec direction = angle_direction(angle_of(vec_sub(to, from)));
    int length = square_root(distance_squared(from, to));
    int step = TILE / 2 / board->scale;
    for (int along = step; along < length - step / 2; along += step)
        board_mark_point(board, vec_advance(from, direction, along),
                         look_glyph(board->look, GLYPH_WAY), INK_STRONG);
}

void overlay_route(const Board *board, const Route *route)
{
    for (int i = 0; i < route->points.count; i++)
        overlay_number(board, route->points.items[i].tile, i, INK_CHOSEN);
}

void overlay_aims(const Board *board, const World *world, const Tower *chosen)
{
    Region way = region_of_path(&world->land, &world->maze);
    Region range = region_in_range(chosen->tile, chosen->range);
    terrain_draw(board, world->map, &world->land, &way, &range);
    EACH (const Tower, tower, world->towers) {
        const Enemy *target = world_enemy(world, tower->target);
        if (target)
            overlay_line(board, tile_centre(tower->tile),
                         enemy_position(target));
    }
}

/* A search of the grid covers the whole square around a range. */
static bool is_searched(const Tower *tower, Tile tile)
{
    Tile away = tile_sub(tile, tower->tile);
    return MAX(abs(away.x), abs(away.y)) * TILE <= tower->range + TILE / 2;
}

void overlay_buckets(const Board *board, const World *world,
                     const Tower *tower)
{
    for (int y = 0; y < world->map->height; y++) {
        for (int x = 0; x < world->map->width; x++) {
            Tile tile = {x, y};
            int count = grid_count(&world->grid, tile);
            bool lit = tower && is_searched(tower, tile);
            Ink ink = lit ? INK_CHOSEN : count ? INK_STRONG : INK_DIM;
            if (count == 0 && (world_tower_at(world, tile) ||
                               map_terrain(world->map, tile) == ROCK))
                continue;
            if (count > 0)
                overlay_number(board, tile, MIN(count, 99), ink);
            else
                board_mark_tile(board, tile, ' ',
                                look_glyph(board->look, GLYPH_DOT), ink);
        }
    }
}

void overlay_distances(const Board *board, const Maze *maze, int most)
{
    for (int y = 0; y < BOARD_HEIGHT; y++) {
        for (int x = 0; x < BOARD_WIDTH; x++) {
            int steps = maze->steps[y][x];
            if (steps < 0 || steps > most)
                continue;
            /* On the small board the numbers touch. Neighbours differ by
             * one, so highlighting the odd ones keeps them apart. */
            bool is_highlighted =
                board->scale == 1 ? steps % 2 : steps == most;
            overlay_number(board, (Tile){x, y}, steps,
                           is_highlighted ? INK_CHOSEN : INK_STRONG);
        }
    }
}

void overlay_trail(const Board *board, const World *world, const Enemy *mouse)
{
    const Trail *trail = world_trail(world, mouse->id);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            if (trail->marks[y][x] != MARK_UNVISITED)
                board_mark_tile(board, (Tile){x, y}, ' ', 'x', INK_DIM);
    Tile here = mouse->leg.to;
    board_mark_tile(board, here, ' ', ' ', INK_STRONG);
    for (Tile back; mouse_step_back(trail, here, &back); here = back) {
        Tile step = tile_sub(here, back);
        board_mark_tile(
            board, back, ' ',
            look_arrow(board->look, angle_of((Vec){step.x, step.y})),
            INK_STRONG);
    }
}

static Box cell_box(const Board *board, int number)
{
    Box box = board_view(board);
    return (Box){box.x + number % box.width, box.y + number / box.width, 1,
                 1};
}

void changes_note(Changes *changes, const Board *board)
{
    Box view = board_view(board);
    int cells = view.width * view.height;
    bool is_first = changes->before.count != cells;
    ARRAY_RESERVE(changes->before, cells);
    changes->before.count = cells;
    ARRAY_RESERVE(changes->changed, cells);
    int count = 0;
    for (int i = 0; i < cells; i++) {
        Box at = cell_box(board, i);
        Cell now = *canvas_cell(board->canvas, at.x, at.y);
        Cell *before = &changes->before.items[i];
        if (!is_first && cells_differ(*before, now))
            changes->changed.items[count++] = i;
        *before = now;
    }
    if (count > 0 || is_first)
        changes->changed.count = count;
}

void changes_mark(const Changes *changes, const Board *board)
{
    EACH (const int, number, changes->changed)
        board_mark(board, cell_box(board, *number), 0, INK_LEAK);
}

void changes_free(Changes *changes)
{
    ARRAY_FREE(changes->before);
    ARRAY_FREE(changes->changed);
}
