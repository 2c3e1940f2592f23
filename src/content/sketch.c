/* A road is a random walk on a wide grid of points, called nodes. That leaves
 * room for towers between any two parts of it. */
#include "content/sketch.h"

#include "sim/maze.h"

enum { COLUMNS = 7, ROWS = 5, WALK_LEAST = 18, WALK_MOST = 24 };

/* Where the grid's columns and rows lie on the board. */
typedef struct {
    int x[COLUMNS], y[ROWS];
} NodeGrid;

static void path_add(SketchPath *path, Tile point)
{
    path->points[path->count++] = point;
}

static bool path_has(const SketchPath *path, Tile point)
{
    for (int i = 0; i < path->count; i++)
        if (tile_equal(path->points[i], point))
            return true;
    return false;
}

static bool step_at_random(SketchPath *walk, Random *random)
{
    Tile here = walk->points[walk->count - 1];
    Tile choices[4];
    int count = 0;
    for (int turns = 0; turns < 4; turns++) {
        Tile next = tile_add(here, maze_turn((Tile){1, 0}, turns));
        if ((unsigned)next.x < COLUMNS && (unsigned)next.y < ROWS &&
            !path_has(walk, next))
            choices[count++] = next;
    }
    if (count > 0)
        path_add(walk, choices[random_below(random, count)]);
    return count > 0;
}

/* Walks from the first column to the last, and never visits a node twice. */
static SketchPath walk_across(Random *random, int least, int most)
{
    for (;;) {
        SketchPath walk = {0};
        path_add(&walk, (Tile){0, random_below(random, ROWS)});
        while (walk.count < most && step_at_random(&walk, random))
            if (walk.count >= least &&
                walk.points[walk.count - 1].x == COLUMNS - 1)
                return walk;
    }
}

/* Copies a walk, but goes round the other side of each corner that has room.
 * False if no corner has. */
static bool walk_other_side(const SketchPath *walk, SketchPath *other)
{
    *other = *walk;
    bool differs = false;
    for (int i = 1; i + 1 < walk->count; i++) {
        const Tile *at = &other->points[i];
        Tile opposite = tile_sub(tile_add(at[-1], at[1]), at[0]);
        if (!path_has(walk, opposite) && !path_has(other, opposite)) {
            other->points[i] = opposite;
            differs = true;
        }
    }
    return differs;
}

static Tile on_board(const NodeGrid *grid, Tile node)
{
    return (Tile){grid->x[node.x], grid->y[node.y]};
}

/* Makes a path from every `stride`th node of a walk. It starts and ends just
 * off the board. */
static SketchPath path_of(const NodeGrid *grid, const SketchPath *walk,
                          int stride, bool rounded)
{
    const Tile *nodes = walk->points;
    int last = walk->count - 1;
    SketchPath path = {0};
    path_add(&path, (Tile){-1, grid->y[nodes[0].y]});
    for (int i = 0; i < last; i += stride) {
        Tile at = on_board(grid, nodes[i]);
        if (rounded && i > 0) {
            path_add(&path, tile_add(at, tile_sub(nodes[i - 1], nodes[i])));
            at = tile_add(at, tile_sub(nodes[i + 1], nodes[i]));
        }
        path_add(&path, at);
    }
    path_add(&path, on_board(grid, nodes[last]));
    path_add(&path, (Tile){BOARD_WIDTH, grid->y[nodes[last].y]});
    return path;
}

static NodeGrid draw_grid(Random *random)
{
    NodeGrid grid;
    for (int i = 0; i < COLUMNS; i++)
        grid.x[i] = 2 + 4 * i + random_below(random, 2);
    for (int i = 0; i < ROWS; i++)
        grid.y[i] = 1 + 4 * i + random_below(random, 2);
    return grid;
}

static void draw_roads(Sketch *sketch, Random *random)
{
    NodeGrid grid = draw_grid(random);
    bool rounded = random_below(random, 2);
    SketchPath walk = walk_across(random, WALK_LEAST, WALK_MOST);
    sketch->about = rounded ? "A winding road" : "A road of sharp bends";
    sketch->roads[sketch->road_count++] = path_of(&grid, &walk, 1, rounded);
    sketch->air = path_of(&grid, &walk, 3, false);
    SketchPath other;
    if (random_below(random, 3) == 0 && walk_other_side(&walk, &other)) {
        sketch->about = "A road that forks";
        sketch->roads[sketch->road_count++] =
            path_of(&grid, &other, 1, rounded);
    }
}

/* Draws walls of rock with a few gaps, so that a few towers make a maze. */
static void draw_field(Sketch *sketch, Random *random)
{
    sketch->about = "Open ground for a maze";
    sketch->entry = (Tile){0, random_between(random, 3, BOARD_HEIGHT - 4)};
    sketch->exit =
        (Tile){BOARD_WIDTH - 1, random_between(random, 3, BOARD_HEIGHT - 4)};
    path_add(&sketch->air, sketch->entry);
    int side = random_below(random, 2);
    for (int x = random_between(random, 4, 6); x < BOARD_WIDTH - 3;
         x += random_between(random, 5, 7)) {
        for (int y = 0; y < BOARD_HEIGHT; y++)
            sketch->terrain[y][x] = '#';
        for (int top = 1; top < BOARD_HEIGHT - 4; top += 6) {
            int y = top + random_below(random, 4);
            sketch->terrain[y][x] = sketch->terrain[y + 1][x] = '.';
        }
        side = !side;
        path_add(&sketch->air, (Tile){x, side ? 7 : 12});
    }
    path_add(&sketch->air, sketch->exit);
}

/* Three discs that overlap make a shape that looks natural. */
void sketch_blob(Sketch *sketch, Random *random, Tile centre, int size,
                 char mark)
{
    for (int disc = 0; disc < 3; disc++) {
        int radius_squared = random_between(random, 1, size);
        for (int y = 0; y < BOARD_HEIGHT; y++)
            for (int x = 0; x < BOARD_WIDTH; x++)
                if (squared(x - centre.x) + squared(y - centre.y) <=
                    radius_squared)
                    sketch->terrain[y][x] = mark;
        centre.x += random_between(random, -2, 2);
        centre.y += random_between(random, -1, 1);
    }
}

/* Lakes go in the middle, where boats are useful, and rocks along the
 * edges. */
static void draw_scenery(Sketch *sketch, Random *random)
{
    for (int lakes = random_between(random, 1, 3); lakes > 0; lakes--) {
        Tile centre = {random_between(random, 4, BOARD_WIDTH - 5), 0};
        centre.y = random_between(random, 3, BOARD_HEIGHT - 4);
        sketch_blob(sketch, random, centre, 6, '~');
    }
    for (int rocks = random_between(random, 3, 6); rocks > 0; rocks--) {
        Tile centre = {random_below(random, BOARD_WIDTH), 0};
        centre.y = random_below(random, 2) ? -1 : BOARD_HEIGHT;
        sketch_blob(sketch, random, centre, 9, '#');
    }
}

static void mirror_path(SketchPath *path)
{
    for (int i = 0; i < path->count; i++)
        path->points[i].x = BOARD_WIDTH - 1 - path->points[i].x;
}

static void start_blank(Sketch *sketch)
{
    *sketch = (Sketch){0};
    memset(sketch->terrain, '.', sizeof sketch->terrain);
}

static void finish(Sketch *sketch, Random *random)
{
    draw_scenery(sketch, random);
    if (sketch->road_count > 0 && random_below(random, 2)) {
        for (int i = 0; i < sketch->road_count; i++)
            mirror_path(&sketch->roads[i]);
        mirror_path(&sketch->air);
    }
}

void sketch_draw(Sketch *sketch, Random *random)
{
    start_blank(sketch);
    if (random_below(random, 4) == 0)
        draw_field(sketch, random);
    else
        draw_roads(sketch, random);
    finish(sketch, random);
}

/* This road starts at the top or the bottom, whichever is nearer. It joins
 * the walk after a quarter of its length, and follows it from there. */
static SketchPath side_road_of(const NodeGrid *grid, const SketchPath *walk)
{
    SketchPath rest = {0};
    for (int i = walk->count / 4; i < walk->count; i++)
        path_add(&rest, walk->points[i]);
    SketchPath path = path_of(grid, &rest, 1, false);
    Tile join = path.points[1];
    path.points[0] =
        (Tile){join.x, join.y < BOARD_HEIGHT / 2 ? -1 : BOARD_HEIGHT};
    return path;
}

static SketchPath reversed(const SketchPath *path)
{
    SketchPath back = {0};
    for (int i = path->count - 1; i >= 0; i--)
        path_add(&back, path->points[i]);
    return back;
}

static void draw_layout(Sketch *sketch, Random *random, SketchLayout layout,
                        int nodes)
{
    NodeGrid grid = draw_grid(random);
    bool rounded = layout <= LAYOUT_FORK && random_below(random, 2);
    SketchPath walk, other = {0};
    do
        walk = walk_across(random, nodes, nodes + 2);
    while (layout == LAYOUT_FORK && !walk_other_side(&walk, &other));
    sketch->roads[0] = path_of(&grid, &walk, 1, rounded);
    sketch->air = path_of(&grid, &walk, 3, false);
    sketch->road_count = layout == LAYOUT_ROAD ? 1 : 2;
    if (layout == LAYOUT_FORK) {
        sketch->roads[1] = path_of(&grid, &other, 1, rounded);
    } else if (layout == LAYOUT_SIDE_ROAD) {
        sketch->roads[1] = side_road_of(&grid, &walk);
    } else if (layout == LAYOUT_BOTH_WAYS) {
        sketch->roads[1] = reversed(&sketch->roads[0]);
    }
}

void sketch_draw_as(Sketch *sketch, Random *random, SketchLayout layout,
                    int nodes)
{
    start_blank(sketch);
    if (layout == LAYOUT_FIELD)
        draw_field(sketch, random);
    else
        draw_layout(sketch, random, layout, nodes);
    finish(sketch, random);
}

static void write_path(const SketchPath *path, FILE *out)
{
    for (int i = 0; i < path->count; i++)
        fprintf(out, "%s[%d, %d]", i ? ", " : "(", path->points[i].x,
                path->points[i].y);
    fputs(");\n", out);
}

void sketch_write(const Sketch *sketch, FILE *out)
{
    fputs("terrain = (", out);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        fprintf(out, "%s\"%.*s\"", y ? ",\n" : "", BOARD_WIDTH,
                sketch->terrain[y]);
    fputs(");\nair = ", out);
    write_path(&sketch->air, out);
    if (sketch->road_count == 0)
        fprintf(out, "entry = [%d, %d];\nexit = [%d, %d];\n", sketch->entry.x,
                sketch->entry.y, sketch->exit.x, sketch->exit.y);
    for (int i = 0; i < sketch->road_count; i++) {
        fputs(i ? ", { points = " : "routes = ({ points = ", out);
        write_path(&sketch->roads[i], out);
        fputs(i + 1 < sketch->road_count ? "}" : "});\n", out);
    }
}
