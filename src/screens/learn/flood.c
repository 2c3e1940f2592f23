/* Breadth-first search in slow motion. It numbers the tiles in order of
 * distance. So its result, shown only up to some number, is a picture of the
 * search at that moment. */
#include "base/plural.h"
#include "render/overlays.h"
#include "render/terrain.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { TICKS_PER_STEP = 8 };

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
    int distance = scene->ticks / TICKS_PER_STEP;
    *ticks_after +=
        count_at(&scene_world(scene)->maze, distance, distance) == 0;
    scene->idle_ticks = *ticks_after;
}

static void step(Scene *scene)
{
    for (int i = 0; i < TICKS_PER_STEP; i++)
        scene_tick(scene);
}

static void draw(Scene *scene, SceneArea *area)
{
    const World *world = scene_world(scene);
    const Maze *maze = &world->maze;
    int distance = scene->ticks / TICKS_PER_STEP;
    int path_length = maze_steps(maze, world->map->entry);
    Board board = play_draw(&scene->play, area);
    if (distance < path_length)
        terrain_draw(&board, world->map, &world->land, &(Region){0}, NULL);
    overlay_distances(&board, maze, distance);

    Pen *pen = &area->panel;
    int queued = count_at(maze, distance, distance);
    if (queued > 0)
        facts_row(pen, "Now writing the number", "%d", distance);
    else
        pen_wrap(pen, INK_TEXT, "The queue is empty, so it is done.");
    facts_row(pen, "Tiles in the queue", "%d", queued);
    facts_row(pen, "Tiles numbered so far", "%d",
              count_at(maze, 0, distance));
    pen_next_row(pen);
    if (distance >= path_length)
        pen_wrap(pen, INK_GOOD,
                 "It has reached the entry: the shortest path is %s.",
                 counted(path_length, "step").text);
}

const Demo FLOOD_DEMO = {sizeof(int), .tick = tick, .step = step,
                         .draw = draw};
