/* Two players' copies of a tiny game, whose moves take time to travel. Each
 * move claims a square, and the first to claim one keeps it. */
#include "screens/learn/scene.h"
#include "screens/play/facts.h"

enum { SQUARES = 12, MOVES = 2 * SQUARES, MOVE_EVERY = 10 };

typedef struct {
    int player, square;
    int sent; /* the scene's tick */
} Claim;

typedef struct {
    char squares[SQUARES];
    bool has_arrived[MOVES];
} Copy;

typedef struct {
    Claim log[MOVES];
    int count;
    Copy copies[2];
} Copies;

static void claim_plot(Copy *copy, const Claim *claim)
{
    if (!copy->squares[claim->square])
        copy->squares[claim->square] = (char)('A' + claim->player);
}

/* WRONG: a player's own move counts at once, before moves that were sent
 * earlier. */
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

/* They take turns, and each claims the first square that it sees free. */
static void make_move(Copies *both, int tick)
{
    int player = both->count % 2, square = 0;
    while (square < SQUARES && both->copies[player].squares[square])
        square++;
    if (square < SQUARES)
        both->log[both->count++] = (Claim){player, square, tick};
}

static bool deliver(Scene *scene, int player)
{
    Copies *both = scene->state;
    Copy *copy = &both->copies[player];
    bool is_up_to_date = true;
    for (int i = 0; i < both->count; i++) {
        const Claim *claim = &both->log[i];
        int age = scene->ticks - claim->sent, lag = scene->options.lag;
        bool arrives = scene->options.flaw == FLAW_NO_LOG
                           ? arrives_with_no_log(claim, player, age, lag)
                           : arrives_by_the_log(age, lag);
        if (arrives && !copy->has_arrived[i])
            claim_plot(copy, claim);
        copy->has_arrived[i] = arrives;
        is_up_to_date &= arrives;
    }
    return is_up_to_date;
}

static void tick_copies(Scene *scene)
{
    Copies *both = scene->state;
    int before = both->count;
    bool may_move = scene->ticks % MOVE_EVERY == 0;
    if (may_move && both->count < MOVES)
        make_move(both, scene->ticks);
    bool first = deliver(scene, 0), second = deliver(scene, 1);
    scene->idle_ticks += scene->idle_ticks || (first && second && may_move &&
                                               both->count == before);
}

static void draw_copies(Scene *scene, SceneArea *area)
{
    enum { LOG_SHOWN = 8 };
    const Copies *both = scene->state;
    Ui *ui = scene->ui;
    Box box = box_centred(area->picture, 3 * SQUARES + 4, 8);
    int disagreements = 0;
    for (int player = 0; player < 2; player++) {
        Pen pen = pen_frame(&ui->canvas, ui->look,
                            (Box){box.x, box.y + 4 * player, box.width, 3},
                            player ? "B's copy" : "A's copy");
        for (int square = 0; square < SQUARES; square++) {
            char own = both->copies[player].squares[square],
                 other = both->copies[1 - player].squares[square];
            bool differs = own && other && own != other;
            disagreements += differs && player;
            pen_write(&pen,
                      differs      ? INK_BAD
                      : own == 'A' ? INK_GOLD
                      : own        ? INK_HINT
                                   : INK_DIM,
                      differs ? "!%c " : " %c ", own ? own : '.');
        }
    }
    Pen *pen = &area->panel;
    pen_wrap(pen, disagreements ? INK_BAD : INK_GOOD,
             "Squares that they disagree on: %d", disagreements);
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "The moves, as they were sent");
    for (int i = MAX(both->count - LOG_SHOWN, 0); i < both->count; i++)
        facts_row(pen,
                  phrase(" %c takes square %d", 'A' + both->log[i].player,
                         both->log[i].square + 1)
                      .text,
                  both->copies[0].has_arrived[i] &&
                          both->copies[1].has_arrived[i]
                      ? ""
                      : "on its way");
}

const Demo COPIES_DEMO = {sizeof(Copies), true, tick_copies,
                          .draw = draw_copies};
