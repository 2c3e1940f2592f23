/* The smallest game: one ball, and a loop slow enough to watch. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { INPUT, UPDATE, DRAW, STEPS };
enum { TRACK = 16 }; /* places that the ball can be in */

typedef struct {
    /* The game's memory. */
    int x;
    bool leftward;
    /* Its keyboard and its screen. */
    bool key_waiting;
    char screen[TRACK + 1];
    int steps;  /* taken so far */
    int credit; /* toward the next */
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
    return (Flaw)scene->dials.flaw == STEP_TABLE[step].left_out_by;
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
    enum { STEP_COST = TICKS_PER_SECOND * WHOLE };
    Toy *toy = scene->state;
    toy->credit += scene->dials.rate * STEPS;
    for (; toy->credit >= STEP_COST; toy->credit -= STEP_COST)
        step(scene);
}

static void start(Scene *scene)
{
    Toy *toy = scene->state;
    toy->x = TRACK / 3;
    toy_draw(toy);
}

static void poke(Scene *scene)
{
    ((Toy *)scene->state)->key_waiting = true;
}

/* The three steps as boxes in a ring, with the last that ran lit. */
static void draw_ring(const Scene *scene, Box box, int lit)
{
    enum { WIDTH = 10, PITCH = 13 };
    Ui *ui = scene->ui;
    for (int i = 0; i < STEPS; i++) {
        Box frame = {box.x + i * PITCH, box.y, WIDTH, 3};
        Pen pen = pen_frame(&ui->canvas, ui->look, frame, "");
        if (i == lit && !is_left_out(scene, i))
            pen_paper(&pen, (Box){frame.x + 1, pen.y, WIDTH - 2, 1},
                      INK_CHOSEN);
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

static void draw(Scene *scene, Easel *easel)
{
    const Toy *toy = scene->state;
    Ui *ui = scene->ui;
    Box box = box_centred(easel->picture, 2 * TRACK + 4, 10);
    int last = (toy->steps - 1) % STEPS;
    bool is_slow = scene->dials.rate <= 2 * WHOLE || ui_pace(ui) == 0;
    draw_ring(scene, box, is_slow ? last : -1);
    Pen pen = pen_frame(&ui->canvas, ui->look,
                        (Box){box.x, box.y + 6, box.width, 3}, "The screen");
    for (const char *cell = toy->screen; *cell; cell++)
        pen_write(&pen, INK_GOLD, "%s", *cell == 'O' ? "()" : "  ");

    Pen *panel = &easel->panel;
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
                       poke,        draw, start, .runs_on = true};
