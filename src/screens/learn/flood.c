/* Breadth-first search in slow motion. It numbers tiles in order of
 * distance, so its result, shown up to a number, is how far it had got. */
#include "base/plural.h"
#include "render/overlays.h"
#include "render/terrain.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { TICKS_A_RING = 8 };

static int count_at(const Maze *maze, int least, int most)
{
    int count = 0;
    for (int y = 0; y < BOARD_HEIGHT; y++)
        for (int x = 0; x < BOARD_WIDTH; x++)
            count += maze->steps[y][x] >= least && maze->steps[y][x] <= most;
    return count;
}

/* The scene lasts until the search is over, whatever its game does. */
static void tick(Scene *scene)
{
    int *ticks_after = scene->state;
    int ring = scene->ticks / TICKS_A_RING;
    *ticks_after += count_at(&scene_world(scene)->maze, ring, ring) == 0;
    scene->resting = *ticks_after;
}

static void step(Scene *scene)
{
    for (int i = 0; i < TICKS_A_RING; i++)
        scene_tick(scene);
}

static void draw(Scene *scene, Easel *easel)
{
    const World *world = scene_world(scene);
    const Maze *maze = &world->maze;
    int ring = scene->ticks / TICKS_A_RING;
    int way = maze_steps(maze, world->map->entry);
    Board board = play_draw(&scene->play, easel);
    if (ring < way)
        terrain_draw(&board, world->map, &world->land, &(Region){0}, NULL);
    overlay_distances(&board, maze, ring);

    Pen *pen = &easel->panel;
    int queued = count_at(maze, ring, ring);
    if (queued > 0)
        facts_row(pen, "Now writing the number", "%d", ring);
    else
        pen_wrap(pen, INK_TEXT, "The queue is empty, so it is done.");
    facts_row(pen, "Tiles in the queue", "%d", queued);
    facts_row(pen, "Tiles numbered so far", "%d", count_at(maze, 0, ring));
    pen_next_row(pen);
    if (ring >= way)
        pen_wrap(pen, INK_GOOD,
                 "It has reached the entry: the shortest path is %s.",
                 counted(way, "step").text);
}

const Demo FLOOD_DEMO = {sizeof(int), .tick = tick, .step = step,
                         .draw = draw};
