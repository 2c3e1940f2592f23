/* Two games in step, and the tick at which their hashes first differ. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"
#include "session/state.h"

#include <inttypes.h>

typedef struct {
    int64_t first_difference; /* a tick, or 0 */
    bool differ;
} Twins;

static void tick(Scene *scene)
{
    Twins *twins = scene->state;
    const World *world = scene_world(scene);
    twins->differ =
        state_hash(world) != state_hash(&scene->twin.session->world);
    if (twins->differ && !twins->first_difference)
        twins->first_difference = world->tick;
}

static void write_last_command(Pen *pen, const Session *session)
{
    if (session->log.count == 0)
        return;
    const Entry *last = ARRAY_LAST(session->log);
    Writer writer;
    command_write(session->map, last->command, writer_open(&writer));
    char *text = writer_close(&writer);
    facts_row(pen, " Last command", "%" PRId64 ": %.*s", last->tick,
              (int)strcspn(text, "\n"), text);
    free(text);
}

static void draw_twin(SceneArea *area, const Play *play, int index)
{
    const Session *session = play->session;
    SceneArea half = *area;
    half.picture.height /= 2;
    half.picture.y += index * half.picture.height;
    Pen label = pen_start(half.panel.canvas, half.panel.look, half.picture);
    pen_write(&label, INK_TITLE, " Game %c", 'A' + index);
    pen_right(&label, INK_DIM, "Tick %" PRId64 " ", session->world.tick);
    half.picture.y++;
    half.picture.height = half.scale * TWIN_HEIGHT;
    play_draw(play, &half);

    Pen *pen = &area->panel;
    pen->y = pen->box.y + index * (SCENE_HEIGHT / 2);
    pen_write(pen, INK_TITLE, "Game %c", 'A' + index);
    pen_end_row(pen, INK_TEXT, "seed %" PRIu64, session->seed);
    facts_row(pen, " Hash", "%016" PRIx64, state_hash(&session->world));
    facts_row(pen, " Lives lost", "%d",
              world_starting_lives(&session->world) - session->world.lives);
    write_last_command(pen, session);
}

static void draw(Scene *scene, SceneArea *area)
{
    const Twins *twins = scene->state;
    draw_twin(area, &scene->play, 0);
    draw_twin(area, &scene->twin, 1);
    Pen *pen = &area->panel;
    pen->y = pen->box.y + SCENE_HEIGHT - 1;
    if (!twins->first_difference)
        pen_write(pen, INK_GOOD, "The same, at every tick so far.");
    else
        pen_write(pen, INK_BAD, "They first differed at tick %" PRId64 "%s.",
                  twins->first_difference,
                  twins->differ ? "" : ", but agree now");
}

const Demo TWINS_DEMO = {sizeof(Twins), .tick = tick, .draw = draw};
