/* The first tower's cooldown, as a graph over the last few seconds. */
#include "render/overlays.h"
#include "render/pieces.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { TICKS_KEPT = 60, GRAPH_ROWS = 5 };

typedef struct {
    int cooldown;
    bool fired;
} Beat;

typedef struct {
    Beat beats[TICKS_KEPT]; /* the newest last */
    int volleys;
} Pulse;

static void tick(Scene *scene)
{
    Pulse *pulse = scene->state;
    const World *world = scene_world(scene);
    if (world->towers.count == 0)
        return;
    const Tower *tower = world->towers.items;
    Beat beat = {tower->cooldown, false};
    EACH (const Event, event, world->events)
        beat.fired |= event->type == EVENT_FIRE && event->tower == tower->id;
    memmove(pulse->beats, pulse->beats + 1, (TICKS_KEPT - 1) * sizeof beat);
    pulse->beats[TICKS_KEPT - 1] = beat;
    pulse->volleys += beat.fired;
}

static void write_graph(Pen *pen, const Pulse *pulse, int top)
{
    int first = MAX(TICKS_KEPT - pen->box.width, 0);
    for (int row = GRAPH_ROWS - 1; row >= 0; row--, pen_next_row(pen)) {
        for (int i = first; i < TICKS_KEPT; i++) {
            int64_t height = (int64_t)pulse->beats[i].cooldown * GRAPH_ROWS;
            int eighths = (int)((height * 8 + top - 1) / top) - row * 8;
            pen_put(pen, pulse->beats[i].fired ? INK_GOLD : INK_HINT,
                    look_column(pen->look, clamp(eighths, 0, 8)));
        }
    }
    for (int i = first; i < TICKS_KEPT; i++)
        pen_put(pen, pulse->beats[i].fired ? INK_GOLD : INK_RULE,
                pulse->beats[i].fired
                    ? '*'
                    : look_rule(pen->look, TO_EAST | TO_WEST));
    pen_next_row(pen);
    pen_write(pen, INK_DIM, "a column is a tick, * a shot");
    pen_right(pen, INK_DIM, "now");
}

static void draw(Scene *scene, Easel *easel)
{
    const Pulse *pulse = scene->state;
    const World *world = scene_world(scene);
    Board board = play_draw(&scene->play, easel);
    if (world->towers.count == 0)
        return;
    const Tower *tower = world->towers.items;
    overlay_aims(&board, world, tower);
    pieces_draw(&board, world);
    Pen *pen = &easel->panel;
    pen_wrap(pen, INK_STRONG, "Tick %s", figure(world->tick).text);
    facts_row(pen, "Cooldown", "%d of %d", tower->cooldown, tower->reload);
    facts_row(pen, "Has a target", tower->target ? "yes" : "no");
    facts_row(pen, "Times fired", "%d", pulse->volleys);
    pen_next_row(pen);
    write_graph(pen, pulse, MAX(tower->reload, 1));
}

const Demo COOLDOWN_DEMO = {sizeof(Pulse), .tick = tick, .draw = draw};
