/* A dot wherever a shot stood at the end of a tick, and a count of hits. */
#include "render/effects.h"
#include "render/pieces.h"
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { DOTS_KEPT = 512, DOT_TICKS = 36, ANGLES_KEPT = 9 };

typedef struct {
    Vec at;
    int fades; /* the scene's tick at which it disappears */
} Dot;

typedef struct {
    Dot dots[DOTS_KEPT];
    int next;
    int64_t fired, hits;
    int angles[ANGLES_KEPT], angle_count; /* of the last volley */
} Trails;

static void count_events(Trails *trails, const World *world)
{
    int volley = 0;
    EACH (const Event, event, world->events) {
        trails->hits += event->type == EVENT_HIT;
        trails->fired += event->type == EVENT_FIRE;
        if (event->type == EVENT_FIRE && volley < ANGLES_KEPT) {
            trails->angles[volley] = (int)event->amount;
            trails->angle_count = ++volley;
        }
    }
}

static void tick(Scene *scene)
{
    Trails *trails = scene->state;
    const World *world = scene_world(scene);
    count_events(trails, world);
    EACH (const Shot, shot, world->shots) {
        trails->dots[trails->next] =
            (Dot){shot->at, scene->ticks + DOT_TICKS};
        trails->next = (trails->next + 1) % DOTS_KEPT;
    }
}

static void draw(Scene *scene, SceneArea *area)
{
    const Trails *trails = scene->state;
    const World *world = scene_world(scene);
    Board board = play_draw(&scene->play, area);
    for (const Dot *dot = trails->dots; dot < trails->dots + DOTS_KEPT; dot++)
        if (dot->fades > scene->ticks)
            board_mark_point(
                &board, dot->at,
                board.look.unicode ? look_glyph(board.look, GLYPH_WAY) : '.',
                INK_STRONG);
    pieces_draw(&board, world);
    effects_draw_over(&scene->play.flashes, &board);

    Pen *pen = &area->panel;
    pen_wrap(pen, INK_STRONG, "Tick %s", figure(world->tick).text);
    facts_row(pen, "Shots fired", "%s", figure(trails->fired).text);
    facts_row(pen, "Hits", "%s", figure(trails->hits).text);
    if (world->towers.count > 0)
        facts_row(pen, "Tiles flown in a tick", "%.2f",
                  (double)world->towers.items->stats->gun.shot.speed / TILE);
    pen_next_row(pen);
    pen_wrap(pen, INK_DIM, "The angles of the last shots:");
    for (int i = 0; i < trails->angle_count; i++)
        pen_write(pen, INK_TEXT, " %d",
                  (trails->angles[i] + DEGREE / 2) / DEGREE % 360);
    pen->y++;
    pen_next_row(pen);
    pen_wrap(pen, INK_HINT,
             "Each dot is where a shot was at the end of a tick.");
}

const Demo TRAILS_DEMO = {sizeof(Trails), .tick = tick, .draw = draw};
