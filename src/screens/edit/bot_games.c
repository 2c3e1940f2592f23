#include "screens/edit/bot_games.h"

#include "bot/bot.h"
#include "ui/widgets.h"
#include "words/phrases.h"

#include <time.h>

enum {
    SEEDS = 5,
    BOTS = 2,
    GAMES = BOTS * DIFFICULTIES * SEEDS,
    SLICES_PER_SECOND = 40, /* of the processor's time */
    BOX_WIDTH = 60,
    BOX_HEIGHT = 15,
};

static const BotKind KINDS[BOTS] = {BOT_GREEDY, BOT_RANDOM};
static const char *const BOT_TITLES[BOTS] = {
    "The greedy bot buys what looks best, like a beginner",
    "The random bot builds anything anywhere"};

/* One bot's games on one difficulty. */
typedef struct {
    int played, won;
    int64_t lives;   /* the share kept, in thousandths, over the wins */
    int first, last; /* the waves in which it fell */
} Showing;

typedef struct {
    Screen screen;
    const Draft *draft;
    int played;
    Session *session; /* or NULL between games */
    Pilot pilot;
    Showing showings[BOTS][DIFFICULTIES];
} BotGames;

static int bot_of(int game)
{
    return game / SEEDS / DIFFICULTIES;
}

static void begin_game(BotGames *games)
{
    int game = games->played;
    uint64_t seed = (uint64_t)(game % SEEDS + 1);
    games->session =
        session_new(draft_copy(games->draft),
                    (Difficulty)(game / SEEDS % DIFFICULTIES), seed);
    bot_board(&games->pilot, KINDS[bot_of(game)], seed);
}

static void drop_game(Screen *screen, Ui *ui)
{
    (void)ui;
    BotGames *games = (BotGames *)screen;
    pilot_stop(&games->pilot);
    session_free(games->session);
    games->session = NULL;
}

static void count_game(BotGames *games)
{
    const World *world = &games->session->world;
    Showing *showing =
        &games->showings[bot_of(games->played++)][world->difficulty];
    showing->played++;
    if (world->outcome == WON) {
        showing->won++;
        showing->lives +=
            (int64_t)world->lives * WHOLE / world_starting_lives(world);
    } else {
        showing->first =
            showing->first ? MIN(showing->first, world->wave) : world->wave;
        showing->last = MAX(showing->last, world->wave);
    }
}

/* The clock decides only where a slice ends, and never how a game goes. */
static void tick(Screen *screen, Ui *ui)
{
    BotGames *games = (BotGames *)screen;
    clock_t end = clock() + CLOCKS_PER_SEC / SLICES_PER_SECOND;
    while (games->played < GAMES && clock() < end) {
        if (!games->session)
            begin_game(games);
        for (int i = 0; i < TICKS_PER_SECOND; i++)
            if (pilot_steer(&games->pilot, games->session))
                session_tick(games->session);
        if (games->session->world.outcome != OPEN) {
            count_game(games);
            drop_game(screen, ui);
        }
    }
}

static int pace(const Screen *screen)
{
    return ((const BotGames *)screen)->played < GAMES ? PACE_NORMAL : 0;
}

static void draw_showing(Pen *pen, const Showing *showing,
                         Difficulty difficulty)
{
    pen_write(pen, INK_TEXT, "%s",
              title_of(DIFFICULTY_NAMES[difficulty]).text);
    pen_tab(pen, 7);
    if (showing->played > 0)
        pen_write(pen, INK_STRONG, "won %d of %d", showing->won,
                  showing->played);
    if (showing->won > 0)
        pen_write(pen, INK_GOOD, ", kept %d%% lives",
                  (int)(showing->lives / showing->won / 10));
    if (showing->last > 0)
        pen_write(pen, INK_BAD, ", fell in wave %d", showing->first);
    if (showing->last > showing->first)
        pen_write(pen, INK_BAD, "-%d", showing->last);
    pen_next_row(pen);
}

static const char *conclusion(const BotGames *games)
{
    const Showing *greedy = games->showings[0];
    if (games->showings[1][NORMAL].won > SEEDS / 2)
        return "Very easy: even random towers win. Raise the toughness, on "
               "the Details page.";
    if (greedy[HARD].won > SEEDS / 2)
        return "Easy: a beginner wins even on hard. Try more toughness, or "
               "a shorter road.";
    if (greedy[NORMAL].won > SEEDS / 2)
        return "Fair: a beginner wins on normal, and hard takes a plan.";
    if (greedy[EASY].won + greedy[NORMAL].won > 0)
        return "Hard: normal takes a plan.";
    return "Very hard. Lower the toughness, on the Details page, or ask "
           "'glacis solve' if it can be won at all.";
}

static void draw(Screen *screen, Ui *ui)
{
    const BotGames *games = (BotGames *)screen;
    Pen pen = pen_frame(&ui->canvas, ui->look,
                        box_centred(ui->layout.board, BOX_WIDTH, BOX_HEIGHT),
                        "How hard is it?");
    for (int bot = 0; bot < BOTS; bot++, pen_next_row(&pen)) {
        pen_wrap(&pen, INK_TITLE, "%s", BOT_TITLES[bot]);
        for (Difficulty level = 0; level < DIFFICULTIES; level++)
            draw_showing(&pen, &games->showings[bot][level], level);
    }
    pen_rule(&pen);
    ui_rest_cursor(ui, pen.x, pen.y);
    if (games->played == GAMES) {
        pen_wrap(&pen, INK_STRONG, "%s", conclusion(games));
    } else {
        pen_write(&pen, INK_TEXT, "Playing ");
        pen_meter(&pen, INK_GOLD, GLYPH_BAR, games->played, GAMES);
    }
    pen = key_bar(ui);
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    screen->closed =
        act.action == ACTION_CANCEL || act.action == ACTION_SELECT;
}

void bot_games_open(Ui *ui, const Draft *draft)
{
    static const ScreenOps OPS = {
        IN_MENU,      .overlay = true, .draw = draw,      .act = act,
        .pace = pace, .tick = tick,    .close = drop_game};
    BotGames *games = ui_push(ui, &OPS, sizeof *games);
    games->draft = draft;
}
