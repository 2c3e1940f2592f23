#include "screens/play/results.h"

#include "render/pieces.h"
#include "screens/play/facts.h"
#include "screens/play/menu.h"
#include "store/boards.h"
#include "ui/widgets.h"
#include "words/phrases.h"

typedef enum {
    ENDLESS,
    RETRY,
    REBUILD,
    REWIND,
    AGAIN,
    TITLE,
    CHOICES
} Choice;

typedef struct {
    Screen screen;
    Game *game;
    int rank, rivals; /* 0 if its score isn't on file */
    const Choice *choices;
    List list;
} Results;

enum { BOX_WIDTH = 80, BOX_HEIGHT = 20, LEFT_WIDTH = 34, CHART_ROWS = 3 };

static void draw_verdict(const Results *results, Pen *pen)
{
    const Session *session = results->game->stage.session;
    const World *world = &session->world;
    if (world->outcome == WON)
        pen_write(pen, INK_GOOD,
                  "You held all %d waves, with %s of %s lives. ", world->wave,
                  figure(world->lives).text,
                  figure(world_starting_lives(world)).text);
    else
        pen_write(pen, INK_BAD, "You fell in wave %d. ", world->wave);
    pen_meter(pen, INK_GOLD, GLYPH_STAR, world->stars, world->stars ? 3 : 0);
    pen_next_row(pen);
    pen_write(pen, INK_STRONG, "Score %s", figure(world->score).text);
    pen_write(pen, INK_DIM, " on %s", DIFFICULTY_NAMES[world->difficulty]);
    if (results->rank)
        pen_write(pen, INK_DIM, ", number %d of %d", results->rank,
                  results->rivals);
    for (int mark = 0; mark < SESSION_MARKS; mark++)
        if (has_bit(session->marks, mark))
            pen_write(pen, INK_DIM, " (%s)", MARK_NAMES[mark]);
    pen_next_row(pen);
    const CardHand *hand = &world->map->hand;
    if (hand->challenge)
        pen_write(pen, INK_TEXT, "Challenge: %s. ", hand->title);
    if (*hand->cards)
        pen_write(pen, INK_DIM, "With %s", hand->cards);
    pen_next_row(pen);
}

/* The kind that dealt the most, of those not yet in `listed`, or -1. */
static int most_damaging(const World *world, int listed)
{
    int best = -1;
    for (int kind = 0; kind < world->map->towers.count; kind++)
        if (!has_bit(listed, kind) &&
            world->dealt[kind] > (best < 0 ? 0 : world->dealt[best]))
            best = kind;
    return best;
}

static void draw_damage(Pen pen, const World *world)
{
    enum { BAR_WIDTH = 14 };
    pen_wrap(&pen, INK_TITLE, "Damage by tower");
    int top = most_damaging(world, 0);
    if (top < 0)
        pen_wrap(&pen, INK_DIM, "None at all.");
    for (int listed = 0, kind = top; kind >= 0;
         kind = most_damaging(world, listed)) {
        const TowerDef *def = &world->map->towers.items[kind];
        int length =
            (int)(world->dealt[kind] * BAR_WIDTH / world->dealt[top]);
        facts_badge(&pen, def);
        Pen name = pen_column(&pen, 2, 8);
        pen_write(&name, INK_TEXT, "%s", title_of(def->name).text);
        pen_tab(&pen, 11);
        pen_meter(&pen, shot_ink(def), GLYPH_BAR, BAR_WIDTH, MAX(length, 1));
        pen_right(&pen, INK_TEXT, "%s", figure(world->dealt[kind]).text);
        pen_next_row(&pen);
        listed |= 1 << kind;
    }
}

/* A column for each wave and one for the end, or a sample of a long game. */
static void draw_chart(Pen *pen, const Session *session, bool gold)
{
    ARRAY(int64_t) values = {0};
    EACH (const Keyframe, then, session->keyframes)
        if (then->wave > 0)
            ARRAY_PUSH(values, gold ? then->gold : then->lives);
    ARRAY_PUSH(values, gold ? session->world.gold : session->world.lives);
    int points = values.count;
    int64_t most = 1;
    EACH (const int64_t, value, values)
        most = MAX(most, *value);
    pen_write(pen, INK_TITLE, "%s by wave", gold ? "Gold" : "Lives");
    pen_right(pen, INK_DIM, "up to %s", figure(most).text);
    pen_next_row(pen);
    int width = MIN(pen_room(pen), 3 * points);
    for (int row = CHART_ROWS - 1; row >= 0; row--, pen_next_row(pen)) {
        for (int x = 0; x < width; x++) {
            int point = points - (width - 1 - x) * points / width;
            int64_t value = values.items[point - 1];
            int eighths = (int)((value * CHART_ROWS * 8 + most - 1) / most);
            pen_put(pen, gold ? INK_GOLD : INK_LIVES,
                    look_column(pen->look, clamp(eighths - row * 8, 0, 8)));
        }
    }
    ARRAY_FREE(values);
}

static Phrase label_of(Choice choice, const Game *game)
{
    switch (choice) {
    case ENDLESS: return phrase("Go on, with endless waves");
    case RETRY:
        return phrase("Retry wave %d", match_wave_to_retry(&game->match));
    case REBUILD: return phrase("Retry, and build for it afresh");
    case REWIND: return phrase("Rewind to an earlier wave");
    case AGAIN: return phrase("Play this map again");
    default:
        return phrase(match_is_trial(&game->match) ? "Back to the editor"
                                                   : "Title menu");
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Results *results = (Results *)screen;
    const Session *session = results->game->stage.session;
    const World *world = &session->world;
    Box room = ui->layout.board;
    room.width += ui->layout.side.width;
    Pen pen = pen_frame(&ui->canvas, ui->look,
                        box_centred(room, BOX_WIDTH, BOX_HEIGHT),
                        world->outcome == WON ? "Victory" : "Defeat");
    draw_verdict(results, &pen);
    draw_damage(pen_column(&pen, 0, LEFT_WIDTH), world);
    pen = pen_column(&pen, LEFT_WIDTH + 4, BOX_WIDTH);
    draw_chart(&pen, session, false);
    pen_next_row(&pen);
    draw_chart(&pen, session, true);
    pen_rule(&pen);
    for (int i = -1; list_row(ui, &results->list, &pen, &i);)
        pen_write(&pen, INK_TEXT, "%s",
                  label_of(results->choices[i], results->game).text);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "choose");
    button(ui, &pen, ACTION_CANCEL, "see the board");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Results *results = (Results *)screen;
    Game *game = results->game;
    int wave = match_wave_to_retry(&game->match);
    bool chosen = list_act(&results->list, act);
    screen->closed = chosen || act.action == ACTION_CANCEL;
    switch (chosen ? results->choices[results->list.chosen] : CHOICES) {
    case ENDLESS: game_do(game, (Command){.type = COMMAND_ENDLESS}); break;
    case RETRY:
        game_do(game, (Command){COMMAND_REWIND, .value = wave});
        break;
    case REBUILD: game_rebuild_for(game, wave); break;
    case REWIND: game_ask_rewind(game); break;
    case AGAIN: game_play_again(game); break;
    case TITLE: game_leave(game); break;
    default: break;
    }
}

static void find_rank(Results *results, const Store *store)
{
    const World *world = stage_world(&results->game->stage);
    Boards boards;
    results->rank =
        1 + boards_load_rivals(store, world->map, world->difficulty,
                               results->game->match.save.finished, &boards);
    results->rivals = boards.page.count;
    boards_free(&boards);
}

void results_open(Game *game)
{
    static const ScreenOps OPS = {IN_MENU, .overlay = true, .draw = draw,
                                  .act = act};
    static const Choice AFTER_WIN[] = {TITLE, ENDLESS, AGAIN, REWIND};
    static const Choice AFTER_LOSS[] = {RETRY, REBUILD, REWIND, AGAIN, TITLE};
    Results *results = ui_push(game->stage.ui, &OPS, sizeof *results);
    results->game = game;
    bool won = stage_world(&game->stage)->outcome == WON;
    results->choices = won ? AFTER_WIN : AFTER_LOSS;
    results->list.count = won ? LENGTH(AFTER_WIN) : LENGTH(AFTER_LOSS);
    find_rank(results, game->stage.ui->store);
}
