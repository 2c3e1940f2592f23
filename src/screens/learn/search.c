/* Four searches for a path, which differ only in which tile they try next.
 * Here a path can cross water, at a higher cost. In the game it can't. */
#include "render/overlays.h"
#include "render/terrain.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { WATER_COST = 5, UNSEEN = 0, QUEUED, SETTLED };

typedef struct {
    int state;
    int cost, steps; /* of the best path to it found so far */
    Tile from;
} Node;

typedef struct {
    Node nodes[SCENE_HEIGHT][SCENE_WIDTH];
    const Map *map;
    Method method;
    int settled;
    bool is_done;
} PathSearch;

static Node *node_at(PathSearch *search, Tile tile)
{
    return &search->nodes[tile.y][tile.x];
}

/* The search tries the queued tile for which this is least. */
static int priority_of(PathSearch *search, Tile tile)
{
    const Node *node = node_at(search, tile);
    Tile away = tile_sub(search->map->exit, tile);
    int guess = abs(away.x) + abs(away.y); /* never too high */
    switch (search->method) {
    case BREADTH_FIRST: return node->steps;
    case DIJKSTRA: return node->cost;
    case A_STAR: return node->cost + guess;
    case GREEDY_SEARCH: return guess;
    }
    return 0;
}

/* If two tiles tie, it takes the one with the longer path so far. */
static Tile most_promising(PathSearch *search)
{
    Tile best = search->map->exit;
    int least = INT_MAX;
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        Tile tile = {i % SCENE_WIDTH, i / SCENE_WIDTH};
        int priority =
            WHOLE * priority_of(search, tile) - node_at(search, tile)->steps;
        if (node_at(search, tile)->state == QUEUED && priority < least) {
            best = tile;
            least = priority;
        }
    }
    return best;
}

/* Queues a neighbour, or notes a cheaper path to one that is queued. */
static void reach_for(PathSearch *search, Tile from, Tile to)
{
    if (!map_has_tile(search->map, to) ||
        map_terrain(search->map, to) == ROCK)
        return;
    Node *here = node_at(search, from), *there = node_at(search, to);
    int cost =
        here->cost + (map_terrain(search->map, to) == WATER ? WATER_COST : 1);
    bool is_cheaper = there->state == QUEUED && cost < there->cost &&
                      search->method != BREADTH_FIRST;
    if (there->state == UNSEEN || is_cheaper)
        *there = (Node){QUEUED, cost, here->steps + 1, from};
}

static void settle_next(PathSearch *search)
{
    Tile tile = most_promising(search);
    node_at(search, tile)->state = SETTLED;
    search->settled++;
    search->is_done = tile_equal(tile, search->map->exit);
    for (int turns = 0; turns < 4 && !search->is_done; turns++)
        reach_for(search, tile,
                  tile_add(tile, maze_turn((Tile){1, 0}, turns)));
}

static void start_search(Scene *scene)
{
    PathSearch *search = scene->state;
    search->map = scene_world(scene)->map;
    search->method = (Method)scene->options.method;
    node_at(search, search->map->entry)->state = QUEUED;
}

/* Its result stays up until a knob is turned. */
static void tick_search(Scene *scene)
{
    PathSearch *search = scene->state;
    if (!search->is_done)
        settle_next(search);
    scene->idle_ticks = 0;
}

static void draw_search(Scene *scene, SceneArea *area)
{
    PathSearch *search = scene->state;
    const Map *map = search->map;
    Board board = play_draw(&scene->play, area);
    terrain_draw(&board, map, &scene_world(scene)->land, &(Region){0}, NULL);
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        Tile tile = {i % SCENE_WIDTH, i / SCENE_WIDTH};
        const Node *node = node_at(search, tile);
        if (node->state == SETTLED)
            board_mark_tile(&board, tile, ' ',
                            map_terrain(map, tile) == WATER ? '~' : '+',
                            INK_STRONG);
        else if (node->state == QUEUED && !search->is_done)
            overlay_number(&board, tile, priority_of(search, tile),
                           INK_CHOSEN);
    }
    const Node *last = node_at(search, map->exit);
    Tile tile = map->exit;
    for (int left = search->is_done ? last->steps : -1; left >= 0; left--) {
        overlay_number(&board, tile, node_at(search, tile)->cost,
                       left % 2 ? INK_CHOSEN : INK_GHOST);
        tile = node_at(search, tile)->from;
    }
    Pen *pen = &area->panel;
    facts_row(pen, "A step on ground costs", "1");
    facts_row(pen, "A step in water costs", "%d", WATER_COST);
    pen_next_row(pen);
    facts_row(pen, "Tiles tried", "%d", search->settled);
    if (search->is_done) {
        facts_row(pen, "Steps in the path", "%d", last->steps);
        facts_row(pen, "Cost of the path", "%d", last->cost);
    }
    pen_next_row(pen);
    pen_wrap(
        pen, INK_HINT,
        search->is_done
            ? "The numbers show the cost so far, along the path that it "
              "found."
            : "Tiles in the queue have numbers. The smallest is tried next.");
}

const Demo SEARCH_DEMO = {sizeof(PathSearch), .tick = tick_search,
                          .draw = draw_search, .start = start_search};
