/* Two players' copies of a tiny game, whose moves take time to travel. Each
 * move claims a plot, and the first to claim one keeps it. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { PLOTS = 12, MOVES = 2 * PLOTS, MOVE_EVERY = 10 };

typedef struct {
    int player, plot;
    int sent; /* the scene's tick */
} Claim;

typedef struct {
    char plots[PLOTS];
    bool has_had[MOVES];
} Copy;

typedef struct {
    Claim log[MOVES];
    int count;
    Copy copies[2];
} Pair;

static void claim_plot(Copy *copy, const Claim *claim)
{
    if (!copy->plots[claim->plot])
        copy->plots[claim->plot] = (char)('A' + claim->player);
}

/* WRONG: a player's own move counts at once, and so jumps the queue. */
static bool arrives_with_no_log(const Claim *claim, int player, int age,
                                int lag)
{
    return claim->player == player || age >= lag;
}

/* Every move, your own too, counts when it comes back from the one log. */
static bool arrives_by_the_log(int age, int lag)
{
    return age >= lag;
}

/* They take turns, and each goes for the first plot that it sees free. */
static void make_move(Pair *pair, int tick)
{
    int player = pair->count % 2, plot = 0;
    while (plot < PLOTS && pair->copies[player].plots[plot])
        plot++;
    if (plot < PLOTS)
        pair->log[pair->count++] = (Claim){player, plot, tick};
}

static bool deliver(Scene *scene, int player)
{
    Pair *pair = scene->state;
    Copy *copy = &pair->copies[player];
    bool is_up_to_date = true;
    for (int i = 0; i < pair->count; i++) {
        const Claim *claim = &pair->log[i];
        int age = scene->ticks - claim->sent, lag = scene->dials.lag;
        bool arrives = scene->dials.flaw == FLAW_NO_LOG
                           ? arrives_with_no_log(claim, player, age, lag)
                           : arrives_by_the_log(age, lag);
        if (arrives && !copy->has_had[i])
            claim_plot(copy, claim);
        copy->has_had[i] = arrives;
        is_up_to_date &= arrives;
    }
    return is_up_to_date;
}

static void tick_copies(Scene *scene)
{
    Pair *pair = scene->state;
    int before = pair->count;
    bool may_move = scene->ticks % MOVE_EVERY == 0;
    if (may_move && pair->count < MOVES)
        make_move(pair, scene->ticks);
    bool first = deliver(scene, 0), second = deliver(scene, 1);
    scene->resting += scene->resting ||
                      (first && second && may_move && pair->count == before);
}

static void draw_copies(Scene *scene, Easel *easel)
{
    enum { LOG_SHOWN = 8 };
    const Pair *pair = scene->state;
    Ui *ui = scene->ui;
    Box box = box_centred(easel->picture, 3 * PLOTS + 4, 8);
    int quarrels = 0;
    for (int player = 0; player < 2; player++) {
        Pen pen = pen_frame(&ui->canvas, ui->look,
                            (Box){box.x, box.y + 4 * player, box.width, 3},
                            player ? "B's copy" : "A's copy");
        for (int plot = 0; plot < PLOTS; plot++) {
            char own = pair->copies[player].plots[plot],
                 other = pair->copies[1 - player].plots[plot];
            bool differs = own && other && own != other;
            quarrels += differs && player;
            pen_write(&pen,
                      differs      ? INK_BAD
                      : own == 'A' ? INK_GOLD
                      : own        ? INK_HINT
                                   : INK_DIM,
                      differs ? "!%c " : " %c ", own ? own : '.');
        }
    }
    Pen *pen = &easel->panel;
    pen_wrap(pen, quarrels ? INK_BAD : INK_GOOD,
             "Squares that they disagree on: %d", quarrels);
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "The moves, as they were sent");
    for (int i = MAX(pair->count - LOG_SHOWN, 0); i < pair->count; i++)
        facts_row(pen,
                  phrase(" %c takes square %d", 'A' + pair->log[i].player,
                         pair->log[i].plot + 1)
                      .text,
                  pair->copies[0].has_had[i] && pair->copies[1].has_had[i]
                      ? ""
                      : "on its way");
}

const Demo COPIES_DEMO = {sizeof(Pair), true, tick_copies,
                          .draw = draw_copies};
