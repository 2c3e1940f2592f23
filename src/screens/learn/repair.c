/* A loop with its steps in the wrong order, for the student to fix. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"
#include "ui/list.h"

enum { INPUT, MOVE, WIPE, PAINT, SHOW, STEPS, LANE = 16 };

/* In a list of steps, this marks where the loop ends. */
enum { END_OF_LOOP = STEPS };

typedef struct {
    int x, heading;
    bool key_waiting;
    char picture[LANE + 1]; /* in memory */
    char screen[LANE + 1];  /* what the player sees */
} TinyGame;

typedef struct {
    TinyGame game;
    int order[STEPS + 1];
    int cursor;
    bool is_holding;
} Puzzle;

static void step_input(TinyGame *game)
{
    if (game->key_waiting)
        game->heading = -game->heading;
    game->key_waiting = false;
}

static void step_update(TinyGame *game)
{
    game->x = wrap(game->x + game->heading, LANE);
}

static void step_wipe(TinyGame *game)
{
    memset(game->picture, ' ', LANE);
}

static void step_paint(TinyGame *game)
{
    game->picture[game->x] = 'O';
}

static void step_show(TinyGame *game)
{
    memcpy(game->screen, game->picture, LANE);
}

static const struct {
    const char *name;
    void (*run)(TinyGame *game);
} STEP_TABLE[STEPS] = {{"input: turn, if a key came", step_input},
                       {"update: move the ball", step_update},
                       {"wipe the picture", step_wipe},
                       {"paint the ball on it", step_paint},
                       {"show the picture", step_show}};

static void go_round(const int *order, TinyGame *game)
{
    for (; *order != END_OF_LOOP; order++)
        STEP_TABLE[*order].run(game);
}

static TinyGame new_game(void)
{
    TinyGame game = {.x = LANE / 4, .heading = 1};
    step_wipe(&game);
    step_show(&game);
    return game;
}

/* Runs the steps in this order, and says what goes wrong. NULL if nothing. */
static const char *fault_of(const int *order)
{
    TinyGame game = new_game();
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
    static const int ORDERS[][STEPS + 1] = {
        {INPUT, MOVE, WIPE, PAINT, SHOW, END_OF_LOOP},
        {MOVE, PAINT, WIPE, SHOW, INPUT, END_OF_LOOP},
        {INPUT, MOVE, PAINT, SHOW, END_OF_LOOP, WIPE},
        {MOVE, WIPE, PAINT, SHOW, END_OF_LOOP, INPUT}};
    Puzzle *puzzle = scene->state;
    Flaw flaw = (Flaw)scene->options.flaw;
    int which = flaw == FLAW_DISORDER   ? 1
                : flaw == FLAW_NO_WIPE  ? 2
                : flaw == FLAW_NO_INPUT ? 3
                                        : 0;
    memcpy(puzzle->order, ORDERS[which], sizeof puzzle->order);
    puzzle->game = new_game();
}

/* An imaginary player presses a key now and then. */
static void run_once(Scene *scene)
{
    Puzzle *puzzle = scene->state;
    puzzle->game.key_waiting |=
        puzzle->game.x == (puzzle->game.heading > 0 ? LANE - 3 : 2);
    go_round(puzzle->order, &puzzle->game);
}

static void tick_repair(Scene *scene)
{
    for (int due = scene_steps_due(scene, 1); due > 0; due--)
        run_once(scene);
}

static void pick_up(Scene *scene)
{
    Puzzle *puzzle = scene->state;
    puzzle->is_holding = !puzzle->is_holding;
}

static void move_step(Scene *scene, int step)
{
    Puzzle *puzzle = scene->state;
    int from = puzzle->cursor, to = clamp(from + step, 0, STEPS);
    puzzle->cursor = to;
    if (!puzzle->is_holding)
        return;
    int held = puzzle->order[from];
    puzzle->order[from] = puzzle->order[to];
    puzzle->order[to] = held;
    puzzle->game = new_game();
}

static void draw_repair(Scene *scene, SceneArea *area)
{
    const Puzzle *puzzle = scene->state;
    Ui *ui = scene->ui;
    Box box = box_centred(area->picture, 2 * LANE + 4, STEPS + 6);
    Pen pen = pen_frame(&ui->canvas, ui->look,
                        (Box){box.x, box.y, box.width, STEPS + 3},
                        "Again and again");
    Ink ink = INK_STRONG;
    for (int i = 0; i <= STEPS; i++, pen_next_row(&pen)) {
        bool is_end = puzzle->order[i] == END_OF_LOOP;
        ink = is_end ? INK_DIM : ink;
        if (i == puzzle->cursor)
            mark_choice(pen);
        pen.x += 2;
        pen_write(&pen, ink, "%s%s",
                  i == puzzle->cursor && puzzle->is_holding ? ">> " : "",
                  is_end ? "--- not in the loop: ---"
                         : STEP_TABLE[puzzle->order[i]].name);
    }
    scene_draw_screen(scene, (Box){box.x, box.y + STEPS + 3, box.width, 3},
                      puzzle->game.screen);

    Pen *panel = &area->panel;
    pen_next_row(panel);
    facts_row(panel, "The ball is really at", "%d", puzzle->game.x);
    facts_row(panel, "A key is waiting",
              puzzle->game.key_waiting ? "YES" : "no");
    pen_next_row(panel);
    const char *fault = fault_of(puzzle->order);
    pen_wrap(panel, fault ? INK_BAD : INK_GOOD, "%s",
             fault ? fault : "Fixed! A key press shows in the next picture.");
    pen_next_row(panel);
    pen_wrap(panel, INK_HINT, "%s and %s move; %s %s.",
             ui_key(ui, ACTION_UP).text, ui_key(ui, ACTION_DOWN).text,
             ui_key(ui, ACTION_SELECT).text,
             puzzle->is_holding ? "puts the step down" : "picks a step up");
}

const Demo REPAIR_DEMO = {
    sizeof(Puzzle), true,        tick_repair,  run_once,
    pick_up,        draw_repair, start_repair, .move = move_step};
