/* Four searches for a way, which differ only in which tile they try next.
 * Here water can be waded, slowly, though no enemy of the game does that. */
#include "render/terrain.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { WADING = 5, UNSEEN = 0, QUEUED, SETTLED };

typedef struct {
    int state;
    int cost, steps; /* of the best way to it that is known */
    Tile from;
} Waystone;

typedef struct {
    Waystone stones[SCENE_HEIGHT][SCENE_WIDTH];
    const Map *map;
    Method method;
    int settled;
    bool is_done;
} Hunt;

static Waystone *stone_at(Hunt *hunt, Tile tile)
{
    return &hunt->stones[tile.y][tile.x];
}

/* The search tries the queued tile for which this is least. */
static int priority_of(Hunt *hunt, Tile tile)
{
    const Waystone *stone = stone_at(hunt, tile);
    Tile away = tile_sub(hunt->map->exit, tile);
    int guess = abs(away.x) + abs(away.y); /* never more than the truth */
    switch (hunt->method) {
    case BREADTH_FIRST: return stone->steps;
    case DIJKSTRA: return stone->cost;
    case A_STAR: return stone->cost + guess;
    case GREEDY_SEARCH: return guess;
    }
    return 0;
}

/* Of equals, the one that has come farther. */
static Tile most_promising(Hunt *hunt)
{
    Tile best = hunt->map->exit;
    int least = INT_MAX;
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        Tile tile = {i % SCENE_WIDTH, i / SCENE_WIDTH};
        int priority =
            WHOLE * priority_of(hunt, tile) - stone_at(hunt, tile)->steps;
        if (stone_at(hunt, tile)->state == QUEUED && priority < least) {
            best = tile;
            least = priority;
        }
    }
    return best;
}

/* Queues a neighbour, or notes a cheaper way to one that is queued. */
static void reach_for(Hunt *hunt, Tile from, Tile to)
{
    if (!map_has_tile(hunt->map, to) || map_terrain(hunt->map, to) == ROCK)
        return;
    Waystone *here = stone_at(hunt, from), *there = stone_at(hunt, to);
    int cost =
        here->cost + (map_terrain(hunt->map, to) == WATER ? WADING : 1);
    bool is_cheaper = there->state == QUEUED && cost < there->cost &&
                      hunt->method != BREADTH_FIRST;
    if (there->state == UNSEEN || is_cheaper)
        *there = (Waystone){QUEUED, cost, here->steps + 1, from};
}

static void settle_next(Hunt *hunt)
{
    Tile tile = most_promising(hunt);
    stone_at(hunt, tile)->state = SETTLED;
    hunt->settled++;
    hunt->is_done = tile_equal(tile, hunt->map->exit);
    for (int turns = 0; turns < 4 && !hunt->is_done; turns++)
        reach_for(hunt, tile, tile_add(tile, maze_turn((Tile){1, 0}, turns)));
}

static void start_search(Scene *scene)
{
    Hunt *hunt = scene->state;
    hunt->map = scene_world(scene)->map;
    hunt->method = (Method)scene->dials.method;
    stone_at(hunt, hunt->map->entry)->state = QUEUED;
}

/* Its result stays up until a knob is turned. */
static void tick_search(Scene *scene)
{
    Hunt *hunt = scene->state;
    if (!hunt->is_done)
        settle_next(hunt);
    scene->resting = 0;
}

static void mark_stone(const Board *board, Tile tile, int cost, Ink ink)
{
    board_mark_tile(board, tile, cost > 9 ? '0' + cost / 10 % 10 : ' ',
                    '0' + cost % 10, ink);
}

static void draw_search(Scene *scene, Easel *easel)
{
    Hunt *hunt = scene->state;
    const Map *map = hunt->map;
    Board board = play_draw(&scene->play, easel);
    terrain_draw(&board, map, &scene_world(scene)->land, &(Region){0}, NULL);
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        Tile tile = {i % SCENE_WIDTH, i / SCENE_WIDTH};
        const Waystone *stone = stone_at(hunt, tile);
        if (stone->state == SETTLED)
            board_mark_tile(&board, tile, ' ',
                            map_terrain(map, tile) == WATER ? '~' : '+',
                            INK_STRONG);
        else if (stone->state == QUEUED && !hunt->is_done)
            mark_stone(&board, tile, priority_of(hunt, tile), INK_CHOSEN);
    }
    const Waystone *last = stone_at(hunt, map->exit);
    Tile tile = map->exit;
    for (int left = hunt->is_done ? last->steps : -1; left >= 0; left--) {
        mark_stone(&board, tile, stone_at(hunt, tile)->cost,
                   left % 2 ? INK_CHOSEN : INK_GHOST);
        tile = stone_at(hunt, tile)->from;
    }
    Pen *pen = &easel->panel;
    facts_row(pen, "A step on ground costs", "1");
    facts_row(pen, "A step in water costs", "%d", WADING);
    pen_next_row(pen);
    facts_row(pen, "Tiles tried", "%d", hunt->settled);
    if (hunt->is_done) {
        facts_row(pen, "Steps in the path", "%d", last->steps);
        facts_row(pen, "Cost of the path", "%d", last->cost);
    }
    pen_next_row(pen);
    pen_wrap(
        pen, INK_HINT,
        hunt->is_done
            ? "The numbers show the cost so far, along the path that it "
              "found."
            : "Tiles in the queue have numbers. The smallest is tried next.");
}

const Demo SEARCH_DEMO = {sizeof(Hunt), .tick = tick_search,
                          .draw = draw_search, .start = start_search};
