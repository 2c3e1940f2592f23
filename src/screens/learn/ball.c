/* The smallest game: one ball, and a loop slow enough to watch. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"
#include "ui/list.h"

enum { INPUT, UPDATE, DRAW, STEPS };
enum { TRACK = 16 }; /* places that the ball can be in */

typedef struct {
    /* The game's memory. */
    int x;
    bool leftward;
    /* Its keyboard and its screen. */
    bool key_waiting;
    char screen[TRACK + 1];
    int steps; /* taken so far */
} Toy;

static void toy_input(Toy *toy)
{
    if (toy->key_waiting)
        toy->leftward = !toy->leftward;
    toy->key_waiting = false;
}

static void toy_update(Toy *toy)
{
    if (toy->x == 0 || toy->x == TRACK - 1)
        toy->leftward = toy->x > 0; /* bounce */
    toy->x += toy->leftward ? -1 : 1;
}

static void toy_draw(Toy *toy)
{
    memset(toy->screen, ' ', TRACK);
    toy->screen[toy->x] = 'O';
}

static const struct {
    const char *name, *about;
    void (*run)(Toy *toy);
    Flaw left_out_by;
} STEP_TABLE[STEPS] = {
    {"input", "Was a key pressed?", toy_input, FLAW_NO_INPUT},
    {"update", "Change the numbers a little.", toy_update, FLAW_NO_UPDATE},
    {"draw", "Make a picture of the numbers.", toy_draw, FLAW_NO_DRAW}};

static bool is_left_out(const Scene *scene, int step)
{
    return (Flaw)scene->options.flaw == STEP_TABLE[step].left_out_by;
}

static void step(Scene *scene)
{
    Toy *toy = scene->state;
    int next = toy->steps++ % STEPS;
    if (!is_left_out(scene, next))
        STEP_TABLE[next].run(toy);
}

static void tick(Scene *scene)
{
    for (int due = scene_steps_due(scene, STEPS); due > 0; due--)
        step(scene);
}

static void start(Scene *scene)
{
    Toy *toy = scene->state;
    toy->x = TRACK / 3;
    toy_draw(toy);
}

static void press_key(Scene *scene)
{
    ((Toy *)scene->state)->key_waiting = true;
}

/* The three steps as boxes in a ring, with a mark on the one that ran last.
 */
static void draw_ring(const Scene *scene, Box box, int lit)
{
    enum { WIDTH = 10, PITCH = 13 };
    Ui *ui = scene->ui;
    for (int i = 0; i < STEPS; i++) {
        Box frame = {box.x + i * PITCH, box.y, WIDTH, 3};
        Pen pen = pen_frame(&ui->canvas, ui->look, frame, "");
        if (i == lit && !is_left_out(scene, i))
            mark_choice(ui_pen(ui, (Box){frame.x + 1, pen.y, WIDTH - 2, 1}));
        pen_write(&pen, is_left_out(scene, i) ? INK_BAD : INK_STRONG, "%s",
                  is_left_out(scene, i) ? " none" : STEP_TABLE[i].name);
        pen =
            ui_pen(ui, (Box){frame.x + WIDTH + 1, frame.y + 1, i < DRAW, 1});
        pen_put(&pen, INK_TEXT, look_arrow(ui->look, 0));
    }
    Pen pen = ui_pen(ui, (Box){box.x + 4, box.y + 3, 2 * PITCH + 1, 2});
    pen_glyph(&pen, INK_TEXT, GLYPH_MORE_ABOVE);
    pen_tab(&pen, 2 * PITCH);
    pen_put(&pen, INK_RULE, look_rule(ui->look, TO_NORTH | TO_SOUTH));
    pen_next_row(&pen);
    for (int i = 0; i <= 2 * PITCH; i++)
        pen_put(&pen, INK_RULE,
                look_rule(ui->look, (i > 0) * TO_WEST |
                                        (i < 2 * PITCH) * TO_EAST |
                                        (i % (2 * PITCH) == 0) * TO_NORTH));
    pen.x = pen.box.x + 10;
    pen_write(&pen, INK_DIM, " again ");
}

static void draw(Scene *scene, SceneArea *area)
{
    const Toy *toy = scene->state;
    Ui *ui = scene->ui;
    Box box = box_centred(area->picture, 2 * TRACK + 4, 10);
    int last = (toy->steps - 1) % STEPS;
    bool is_slow = scene->options.rate <= 2 * WHOLE || ui_pace(ui) == 0;
    draw_ring(scene, box, is_slow ? last : -1);
    scene_draw_screen(scene, (Box){box.x, box.y + 6, box.width, 3},
                      toy->screen);

    Pen *panel = &area->panel;
    pen_next_row(panel);
    pen_wrap(panel, INK_TITLE, "The game's whole memory");
    facts_row(panel, " x", "%d", toy->x);
    facts_row(panel, " moving left", toy->leftward ? "yes" : "no");
    pen_next_row(panel);
    facts_row(panel, "A key is waiting", toy->key_waiting ? "YES" : "no");
    facts_row(panel, "Loops so far", "%d", toy->steps / STEPS);
    pen_next_row(panel);
    if (is_slow && last >= 0 && !is_left_out(scene, last))
        pen_wrap(panel, INK_HINT, "%s: %s", STEP_TABLE[last].name,
                 STEP_TABLE[last].about);
}

const Demo TOY_DEMO = {sizeof(Toy), true, tick,  step,
                       press_key,   draw, start, .keeps_running = true};
