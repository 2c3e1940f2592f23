#include "screens/play/results.h"

#include "base/plural.h"
#include "screens/play/advice.h"
#include "screens/play/facts.h"
#include "screens/play/menu.h"
#include "session/review.h"
#include "ui/widgets.h"
#include "words/phrases.h"

typedef enum {
    NEXT,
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
    Phrase next;      /* the name of the map that a win leads to, or "" */
    const Choice *choices;
    List list;
    Losses losses, culprits; /* by wave and kind; by kind alone */
} Results;

enum { BOX_WIDTH = 80, BOX_HEIGHT = 20, LEFT_WIDTH = 36, CHART_ROWS = 3 };

static void draw_verdict(const Results *results, Pen *pen)
{
    const Session *session = results->game->stage.session;
    const World *world = &session->world;
    if (world->outcome == WON)
        pen_write(pen, INK_GOOD, "You survived %s, with %s of %s. ",
                  counted(world->wave, "wave").text,
                  figure(world->lives).text,
                  counted(world_starting_lives(world), "life").text);
    else
        pen_write(pen, INK_BAD, "You lost in wave %d. ", world->wave);
    pen_meter(pen, INK_GOLD, GLYPH_STAR, world->stars, world->stars ? 3 : 0);
    pen_next_row(pen);
    pen_write(pen, INK_STRONG, "Score %s", figure(world->score).text);
    pen_write(pen, INK_DIM, " on %s", DIFFICULTY_NAMES[world->difficulty]);
    if (results->rank)
        pen_write(pen, INK_DIM, ", ranked %d of %d", results->rank,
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

/* How much health they had left tells a near miss from a wrong defence. */
static void draw_culprits(const Results *results, Pen *pen)
{
    enum { SHOWN_MOST = 4 };
    const Map *map = results->game->screen.map;
    const Losses *culprits = &results->culprits;
    if (culprits->count == 0)
        return;
    pen_write(pen, INK_TITLE, "Got through");
    pen_right(pen, INK_DIM, "health left  lives");
    pen_next_row(pen);
    for (int i = 0; i < MIN(culprits->count, SHOWN_MOST); i++) {
        const Loss *loss = &culprits->items[i];
        const EnemyDef *def = &map->enemies.items[loss->kind];
        pen_write(pen, INK_TEXT, "%3s ", figure(loss->count).text);
        facts_enemy_badge(pen, def);
        pen_write(pen, INK_TEXT, "%s", def->name);
        pen_right(pen, INK_TEXT, " %d%%       ", loss_percent_left(loss));
        pen_right(pen, INK_LIVES, "-%s", figure(loss->lives).text);
        pen_next_row(pen);
    }
    if (culprits->count > SHOWN_MOST)
        pen_wrap(pen, INK_DIM, "    and %d more",
                 culprits->count - SHOWN_MOST);
    const EnemyDef *worst = &map->enemies.items[culprits->items[0].kind];
    Phrase advice = advice_after(map, culprits->items);
    if (*advice.text)
        pen_wrap(pen, INK_GOOD, "For the %s: %s", worst->name, advice.text);
    pen_next_row(pen);
}

typedef ARRAY(int64_t) Series;

/* Each life is charged to the wave that sent the enemy, however many were
 * running when it was lost. */
static Series lives_lost(const Results *results)
{
    Series lost = {0};
    lost.count = lost.room = stage_world(&results->game->stage)->wave;
    lost.items = allocate((size_t)lost.count * sizeof *lost.items);
    EACH (const Loss, loss, results->losses)
        if (loss->wave <= lost.count)
            lost.items[loss->wave - 1] += loss->lives;
    return lost;
}

static Series gold_kept(const Session *session)
{
    Series gold = {0};
    EACH (const Keyframe, call, session->keyframes)
        while (gold.count < call->wave)
            ARRAY_PUSH(gold, call->gold);
    return gold;
}

/* A column for each wave. In a long game, it is the highest of several. */
static void draw_chart(Pen *pen, const char *title, Ink ink, Series series)
{
    int64_t most = 0;
    for (int i = 0; i < series.count; i++)
        most = MAX(most, series.items[i]);
    pen_write(pen, INK_TITLE, "%s", title);
    pen_right(pen, INK_DIM, "up to %s", figure(most).text);
    pen_next_row(pen);
    int width = MIN(pen_room(pen), 3 * series.count);
    for (int row = CHART_ROWS - 1; row >= 0; row--, pen_next_row(pen)) {
        for (int x = 0; x < width; x++) {
            int first = x * series.count / width;
            int64_t value = series.items[first];
            for (int i = first; i < (x + 1) * series.count / width; i++)
                value = MAX(value, series.items[i]);
            int eighths =
                most ? (int)((value * CHART_ROWS * 8 + most - 1) / most) : 0;
            if (eighths == 0 && row == 0)
                pen_glyph(pen, INK_DIM, GLYPH_NO_BAR);
            else
                pen_put(
                    pen, ink,
                    look_column(pen->look, clamp(eighths - row * 8, 0, 8)));
        }
    }
    ARRAY_FREE(series);
}

/* Under a chart, the numbers of as many waves as there is room for. */
static void draw_wave_numbers(Pen *pen, int waves)
{
    int width = MIN(pen_room(pen), 3 * waves);
    for (int wave = 1; wave <= waves; wave++) {
        int x = pen->box.x + ((wave - 1) * width + waves - 1) / waves;
        if (x < pen->x + (wave > 1) ||
            pen->box.x + pen->box.width - x < text_width(figure(wave).text))
            continue;
        pen->x = x;
        pen_write(pen, INK_DIM, "%d", wave);
    }
    pen_next_row(pen);
}

static Phrase label_of(Choice choice, const Results *results)
{
    const Game *game = results->game;
    switch (choice) {
    case NEXT: return phrase("On to %s", results->next.text);
    case ENDLESS: return phrase("Go on, with endless waves");
    case RETRY:
        return phrase("Retry wave %d", match_wave_to_retry(&game->match));
    case REBUILD: return phrase("Retry, from before you built for it");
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
    Pen left = pen_column(&pen, 0, LEFT_WIDTH);
    draw_culprits(results, &left);
    pen_wrap(&left, INK_TITLE, "Damage by tower");
    facts_damage(&left, world->map, world->dealt);
    pen = pen_column(&pen, LEFT_WIDTH + 4, BOX_WIDTH);
    draw_chart(&pen, "Lives lost to each wave", INK_LIVES,
               lives_lost(results));
    draw_wave_numbers(&pen, world->wave);
    draw_chart(&pen, "Gold unspent in each", INK_GOLD, gold_kept(session));
    pen_rule(&pen);
    for (int i = -1; list_row(ui, &results->list, &pen, &i);)
        pen_write(&pen, INK_TEXT, "%s",
                  label_of(results->choices[i], results).text);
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
    case NEXT: game_play_next(game); break;
    case ENDLESS: game_do(game, (Command){.type = COMMAND_ENDLESS}); break;
    case RETRY:
        game_do(game, (Command){COMMAND_REWIND, .value = wave});
        break;
    case REBUILD: game_rewind(game, -wave); break;
    case REWIND: game_ask_rewind(game); break;
    case AGAIN: game_play_again(game); break;
    case TITLE: game_leave(game); break;
    default: break;
    }
}

static Topic topic(const Screen *screen)
{
    const Losses *culprits = &((const Results *)screen)->culprits;
    return culprits->count > 0 ? (Topic){TOPIC_ENEMY, culprits->items[0].kind}
                               : (Topic){.kind = TOPIC_NONE};
}

static void close_results(Screen *screen, Ui *ui)
{
    (void)ui;
    ARRAY_FREE(((Results *)screen)->losses);
    ARRAY_FREE(((Results *)screen)->culprits);
}

void results_open(Game *game)
{
    static const ScreenOps OPS = {IN_MENU,        .overlay = true,
                                  .draw = draw,   .act = act,
                                  .topic = topic, .close = close_results};
    static const Choice AFTER_WIN[] = {NEXT, TITLE, ENDLESS, AGAIN, REWIND};
    static const Choice AFTER_LOSS[] = {RETRY, REBUILD, REWIND, AGAIN, TITLE};
    Results *results = ui_push(game->stage.ui, &OPS, sizeof *results);
    results->game = game;
    results->losses = review_losses(game->stage.session);
    results->culprits = losses_by_kind(&results->losses);
    Session *next = match_next(&game->match);
    results->next = phrase("%s", next ? next->map->name : "");
    bool won = stage_world(&game->stage)->outcome == WON;
    results->choices = won ? AFTER_WIN + !next : AFTER_LOSS;
    results->list.count =
        won ? LENGTH(AFTER_WIN) - !next : LENGTH(AFTER_LOSS);
    session_free(next);
    results->rank = game_find_place(game, &results->rivals);
}
