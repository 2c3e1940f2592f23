/* Roads are walks over a coarse lattice, which leaves room for towers
 * between any two stretches. */
#include "content/sketch.h"

#include "sim/maze.h"

enum { COLUMNS = 7, ROWS = 5, WALK_LEAST = 18, WALK_MOST = 24 };

/* Where the lattice's lines lie on the board. */
typedef struct {
    int x[COLUMNS], y[ROWS];
} Lattice;

static void way_add(Way *way, Tile point)
{
    way->points[way->count++] = point;
}

static bool way_has(const Way *way, Tile point)
{
    for (int i = 0; i < way->count; i++)
        if (tile_equal(way->points[i], point))
            return true;
    return false;
}

static bool step_at_random(Way *walk, Random *random)
{
    Tile here = walk->points[walk->count - 1];
    Tile choices[4];
    int count = 0;
    for (int turns = 0; turns < 4; turns++) {
        Tile next = tile_add(here, maze_turn((Tile){1, 0}, turns));
        if ((unsigned)next.x < COLUMNS && (unsigned)next.y < ROWS &&
            !way_has(walk, next))
            choices[count++] = next;
    }
    if (count > 0)
        way_add(walk, choices[random_below(random, count)]);
    return count > 0;
}

/* From the first column to the last, never meeting itself. */
static Way walk_across(Random *random, int least, int most)
{
    for (;;) {
        Way walk = {0};
        way_add(&walk, (Tile){0, random_below(random, ROWS)});
        while (walk.count < most && step_at_random(&walk, random))
            if (walk.count >= least &&
                walk.points[walk.count - 1].x == COLUMNS - 1)
                return walk;
    }
}

/* The same walk, but round the other side of each corner that has room.
 * False if none has. */
static bool walk_otherwise(const Way *walk, Way *other)
{
    *other = *walk;
    bool differs = false;
    for (int i = 1; i + 1 < walk->count; i++) {
        const Tile *at = &other->points[i];
        Tile opposite = tile_sub(tile_add(at[-1], at[1]), at[0]);
        if (!way_has(walk, opposite) && !way_has(other, opposite)) {
            other->points[i] = opposite;
            differs = true;
        }
    }
    return differs;
}

static Tile on_board(const Lattice *lattice, Tile node)
{
    return (Tile){lattice->x[node.x], lattice->y[node.y]};
}

/* Takes every `stride`th node of a walk, and runs off both edges. */
static Way lay(const Lattice *lattice, const Way *walk, int stride,
               bool rounded)
{
    const Tile *nodes = walk->points;
    int last = walk->count - 1;
    Way way = {0};
    way_add(&way, (Tile){-1, lattice->y[nodes[0].y]});
    for (int i = 0; i < last; i += stride) {
        Tile at = on_board(lattice, nodes[i]);
        if (rounded && i > 0) {
            way_add(&way, tile_add(at, tile_sub(nodes[i - 1], nodes[i])));
            at = tile_add(at, tile_sub(nodes[i + 1], nodes[i]));
        }
        way_add(&way, at);
    }
    way_add(&way, on_board(lattice, nodes[last]));
    way_add(&way, (Tile){BOARD_WIDTH, lattice->y[nodes[last].y]});
    return way;
}

static Lattice draw_lattice(Random *random)
{
    Lattice lattice;
    for (int i = 0; i < COLUMNS; i++)
        lattice.x[i] = 2 + 4 * i + random_below(random, 2);
    for (int i = 0; i < ROWS; i++)
        lattice.y[i] = 1 + 4 * i + random_below(random, 2);
    return lattice;
}

static void draw_roads(Sketch *sketch, Random *random)
{
    Lattice lattice = draw_lattice(random);
    bool rounded = random_below(random, 2);
    Way walk = walk_across(random, WALK_LEAST, WALK_MOST);
    sketch->about = rounded ? "A winding road" : "A road of sharp bends";
    sketch->roads[sketch->road_count++] = lay(&lattice, &walk, 1, rounded);
    sketch->air = lay(&lattice, &walk, 3, false);
    Way other;
    if (random_below(random, 3) == 0 && walk_otherwise(&walk, &other)) {
        sketch->about = "A road that forks";
        sketch->roads[sketch->road_count++] =
            lay(&lattice, &other, 1, rounded);
    }
}

/* Hedges of rock with a few gaps, so that a few towers make a maze. */
static void draw_field(Sketch *sketch, Random *random)
{
    sketch->about = "Open ground for a maze";
    sketch->entry = (Tile){0, random_between(random, 3, BOARD_HEIGHT - 4)};
    sketch->exit =
        (Tile){BOARD_WIDTH - 1, random_between(random, 3, BOARD_HEIGHT - 4)};
    way_add(&sketch->air, sketch->entry);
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
        way_add(&sketch->air, (Tile){x, side ? 7 : 12});
    }
    way_add(&sketch->air, sketch->exit);
}

/* Three discs that overlap make a shape that looks natural. */
void sketch_blot(Sketch *sketch, Random *random, Tile centre, int size,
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

/* Lakes lie inland, where boats are of use, and crags along the edges. */
static void draw_scenery(Sketch *sketch, Random *random)
{
    for (int lakes = random_between(random, 1, 3); lakes > 0; lakes--) {
        Tile centre = {random_between(random, 4, BOARD_WIDTH - 5), 0};
        centre.y = random_between(random, 3, BOARD_HEIGHT - 4);
        sketch_blot(sketch, random, centre, 6, '~');
    }
    for (int crags = random_between(random, 3, 6); crags > 0; crags--) {
        Tile centre = {random_below(random, BOARD_WIDTH), 0};
        centre.y = random_below(random, 2) ? -1 : BOARD_HEIGHT;
        sketch_blot(sketch, random, centre, 9, '#');
    }
}

static void mirror_way(Way *way)
{
    for (int i = 0; i < way->count; i++)
        way->points[i].x = BOARD_WIDTH - 1 - way->points[i].x;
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
            mirror_way(&sketch->roads[i]);
        mirror_way(&sketch->air);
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

/* From the nearer of the top and the bottom, to a quarter of the way along
 * the walk, and on with it. */
static Way lay_side_road(const Lattice *lattice, const Way *walk)
{
    Way rest = {0};
    for (int i = walk->count / 4; i < walk->count; i++)
        way_add(&rest, walk->points[i]);
    Way way = lay(lattice, &rest, 1, false);
    Tile join = way.points[1];
    way.points[0] =
        (Tile){join.x, join.y < BOARD_HEIGHT / 2 ? -1 : BOARD_HEIGHT};
    return way;
}

static Way reversed(const Way *way)
{
    Way back = {0};
    for (int i = way->count - 1; i >= 0; i--)
        way_add(&back, way->points[i]);
    return back;
}

static void draw_layout(Sketch *sketch, Random *random, SketchLayout layout,
                        int nodes)
{
    Lattice lattice = draw_lattice(random);
    bool rounded = layout <= LAYOUT_FORK && random_below(random, 2);
    Way walk, other = {0};
    do
        walk = walk_across(random, nodes, nodes + 2);
    while (layout == LAYOUT_FORK && !walk_otherwise(&walk, &other));
    sketch->roads[0] = lay(&lattice, &walk, 1, rounded);
    sketch->air = lay(&lattice, &walk, 3, false);
    sketch->road_count = layout == LAYOUT_ROAD ? 1 : 2;
    if (layout == LAYOUT_FORK) {
        sketch->roads[1] = lay(&lattice, &other, 1, rounded);
    } else if (layout == LAYOUT_SIDE_ROAD) {
        sketch->roads[1] = lay_side_road(&lattice, &walk);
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

static void write_way(const Way *way, FILE *out)
{
    for (int i = 0; i < way->count; i++)
        fprintf(out, "%s[%d, %d]", i ? ", " : "(", way->points[i].x,
                way->points[i].y);
    fputs(");\n", out);
}

void sketch_write(const Sketch *sketch, FILE *out)
{
    fputs("terrain = (", out);
    for (int y = 0; y < BOARD_HEIGHT; y++)
        fprintf(out, "%s\"%.*s\"", y ? ",\n" : "", BOARD_WIDTH,
                sketch->terrain[y]);
    fputs(");\nair = ", out);
    write_way(&sketch->air, out);
    if (sketch->road_count == 0)
        fprintf(out, "entry = [%d, %d];\nexit = [%d, %d];\n", sketch->entry.x,
                sketch->entry.y, sketch->exit.x, sketch->exit.y);
    for (int i = 0; i < sketch->road_count; i++) {
        fputs(i ? ", { points = " : "routes = ({ points = ", out);
        write_way(&sketch->roads[i], out);
        fputs(i + 1 < sketch->road_count ? "}" : "});\n", out);
    }
}
