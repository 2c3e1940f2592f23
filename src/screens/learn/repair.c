/* A loop with its steps in a muddle, for the student to put right. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { LISTEN, MOVE, WIPE, PAINT, SHOW, CHORES, LANE = 16 };

/* In the order of the steps, it marks where the loop ends. */
enum { END_OF_LOOP = CHORES };

typedef struct {
    int x, heading;
    bool key_waiting;
    char picture[LANE + 1]; /* in memory */
    char screen[LANE + 1];  /* what the player sees */
} Machine;

typedef struct {
    Machine machine;
    int order[CHORES + 1];
    int cursor;
    bool is_holding;
    int credit; /* toward the next time round */
} Workbench;

static void step_input(Machine *game)
{
    if (game->key_waiting)
        game->heading = -game->heading;
    game->key_waiting = false;
}

static void step_update(Machine *game)
{
    game->x = wrap(game->x + game->heading, LANE);
}

static void step_wipe(Machine *game)
{
    memset(game->picture, ' ', LANE);
}

static void step_paint(Machine *game)
{
    game->picture[game->x] = 'O';
}

static void step_show(Machine *game)
{
    memcpy(game->screen, game->picture, LANE);
}

static const struct {
    const char *name;
    void (*run)(Machine *game);
} CHORE_TABLE[CHORES] = {{"input: turn, if a key came", step_input},
                         {"update: move the ball", step_update},
                         {"wipe the picture", step_wipe},
                         {"paint the ball on it", step_paint},
                         {"show the picture", step_show}};

static void go_round(const int *order, Machine *game)
{
    for (; *order != END_OF_LOOP; order++)
        CHORE_TABLE[*order].run(game);
}

static Machine new_machine(void)
{
    Machine game = {.x = LANE / 4, .heading = 1};
    step_wipe(&game);
    step_show(&game);
    return game;
}

/* What is wrong with an order, found by trying it; or NULL. */
static const char *fault_of(const int *order)
{
    Machine game = new_machine();
    go_round(order, &game);
    go_round(order, &game);
    int before = game.x;
    game.key_waiting = true;
    go_round(order, &game);
    const char *ball = strchr(game.screen, 'O');
    if (!ball)
        return "No ball is ever seen.";
    if (game.x == LANE / 4)
        return "The ball never moves.";
    if (strchr(ball + 1, 'O'))
        return "The ball leaves a trail.";
    if (game.key_waiting)
        return "A key does nothing.";
    if (ball - game.screen != game.x)
        return "Nearly: the screen shows where the ball was a frame ago.";
    return game.x > before ? "Nearly: a key works a frame late." : NULL;
}

static void start_repair(Scene *scene)
{
    static const int ORDERS[][CHORES + 1] = {
        {LISTEN, MOVE, WIPE, PAINT, SHOW, END_OF_LOOP},
        {MOVE, PAINT, WIPE, SHOW, LISTEN, END_OF_LOOP},
        {LISTEN, MOVE, PAINT, SHOW, END_OF_LOOP, WIPE},
        {MOVE, WIPE, PAINT, SHOW, END_OF_LOOP, LISTEN}};
    Workbench *bench = scene->state;
    Flaw flaw = (Flaw)scene->dials.flaw;
    int which = flaw == FLAW_DISORDER   ? 1
                : flaw == FLAW_NO_WIPE  ? 2
                : flaw == FLAW_NO_INPUT ? 3
                                        : 0;
    memcpy(bench->order, ORDERS[which], sizeof bench->order);
    bench->machine = new_machine();
}

/* An unseen player taps a key now and then. */
static void run_once(Scene *scene)
{
    Workbench *bench = scene->state;
    bench->machine.key_waiting |=
        bench->machine.x == (bench->machine.heading > 0 ? LANE - 3 : 2);
    go_round(bench->order, &bench->machine);
}

static void tick_repair(Scene *scene)
{
    enum { COST = TICKS_PER_SECOND * WHOLE };
    Workbench *bench = scene->state;
    for (bench->credit += scene->dials.rate; bench->credit >= COST;
         bench->credit -= COST)
        run_once(scene);
}

static void pick_up(Scene *scene)
{
    Workbench *bench = scene->state;
    bench->is_holding = !bench->is_holding;
}

static void move_step(Scene *scene, int step)
{
    Workbench *bench = scene->state;
    int from = bench->cursor, to = clamp(from + step, 0, CHORES);
    bench->cursor = to;
    if (!bench->is_holding)
        return;
    int held = bench->order[from];
    bench->order[from] = bench->order[to];
    bench->order[to] = held;
    bench->machine = new_machine();
}

static void draw_repair(Scene *scene, Easel *easel)
{
    const Workbench *bench = scene->state;
    Ui *ui = scene->ui;
    Box box = box_centred(easel->picture, 2 * LANE + 4, CHORES + 6);
    Pen pen = pen_frame(&ui->canvas, ui->look,
                        (Box){box.x, box.y, box.width, CHORES + 3},
                        "Again and again");
    Ink ink = INK_STRONG;
    for (int i = 0; i <= CHORES; i++, pen_next_row(&pen)) {
        bool is_end = bench->order[i] == END_OF_LOOP;
        ink = is_end ? INK_DIM : ink;
        if (i == bench->cursor)
            pen_paper(&pen, pen_row(&pen), INK_CHOSEN);
        pen_write(&pen, ink, "%s%s",
                  i == bench->cursor && bench->is_holding ? "  >> " : "",
                  is_end ? "--- not in the loop: ---"
                         : CHORE_TABLE[bench->order[i]].name);
    }
    pen = pen_frame(&ui->canvas, ui->look,
                    (Box){box.x, box.y + CHORES + 3, box.width, 3},
                    "The screen");
    for (const char *cell = bench->machine.screen; *cell; cell++)
        pen_write(&pen, INK_GOLD, "%s", *cell == 'O' ? "()" : "  ");

    Pen *panel = &easel->panel;
    pen_next_row(panel);
    facts_row(panel, "The ball is really at", "%d", bench->machine.x);
    facts_row(panel, "A key is waiting",
              bench->machine.key_waiting ? "YES" : "no");
    pen_next_row(panel);
    const char *fault = fault_of(bench->order);
    pen_wrap(panel, fault ? INK_BAD : INK_GOOD, "%s",
             fault ? fault : "Fixed! A key press shows in the next picture.");
    pen_next_row(panel);
    pen_wrap(panel, INK_HINT, "%s and %s move; %s %s.",
             ui_key(ui, ACTION_UP).text, ui_key(ui, ACTION_DOWN).text,
             ui_key(ui, ACTION_SELECT).text,
             bench->is_holding ? "puts the step down" : "picks a step up");
}

const Demo REPAIR_DEMO = {
    sizeof(Workbench), true,        tick_repair,  run_once,
    pick_up,           draw_repair, start_repair, .move = move_step};
