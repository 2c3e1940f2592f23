/* The first tower's cooldown, as a graph over the last few seconds. */
#include "render/overlays.h"
#include "render/pieces.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"
#include "ui/widgets.h"

enum { TICKS_KEPT = 60, GRAPH_ROWS = 5 };

typedef struct {
    GraphBar bars[TICKS_KEPT]; /* the newest last; gold if the tower fired */
    int times_fired;
} History;

static void tick(Scene *scene)
{
    History *history = scene->state;
    const World *world = scene_world(scene);
    if (world->towers.count == 0)
        return;
    const Tower *tower = world->towers.items;
    bool fired = false;
    EACH (const Event, event, world->events)
        fired |= event->type == EVENT_FIRE && event->tower == tower->id;
    memmove(history->bars, history->bars + 1,
            (TICKS_KEPT - 1) * sizeof(GraphBar));
    history->bars[TICKS_KEPT - 1] =
        (GraphBar){tower->cooldown, fired ? INK_GOLD : INK_HINT};
    history->times_fired += fired;
}

static void write_graph(Pen *pen, const History *history, int top)
{
    graph_draw(pen, history->bars, TICKS_KEPT, top, GRAPH_ROWS);
    for (int i = MAX(TICKS_KEPT - pen->box.width, 0); i < TICKS_KEPT; i++) {
        if (history->bars[i].ink == INK_GOLD)
            pen_put(pen, INK_GOLD, '*');
        else
            pen_put(pen, INK_RULE, look_rule(pen->look, TO_EAST | TO_WEST));
    }
    pen_next_row(pen);
    pen_write(pen, INK_DIM, "a column is a tick, * a shot");
    pen_right(pen, INK_DIM, "now");
}

static void draw(Scene *scene, SceneArea *area)
{
    const History *history = scene->state;
    const World *world = scene_world(scene);
    Board board = play_draw(&scene->play, area);
    if (world->towers.count == 0)
        return;
    const Tower *tower = world->towers.items;
    overlay_aims(&board, world, tower);
    pieces_draw(&board, world);
    Pen *pen = &area->panel;
    pen_wrap(pen, INK_STRONG, "Tick %s", figure(world->tick).text);
    facts_row(pen, "Cooldown", "%d of %d", tower->cooldown, tower->reload);
    facts_row(pen, "Has a target", tower->target ? "yes" : "no");
    facts_row(pen, "Times fired", "%d", history->times_fired);
    pen_next_row(pen);
    write_graph(pen, history, tower->reload);
}

const Demo COOLDOWN_DEMO = {sizeof(History), .tick = tick, .draw = draw};
