#include "screens/play/results.h"

#include "screens/menus/game_label.h"
#include "screens/play/cards_page.h"
#include "screens/play/menu.h"
#include "screens/play/mode_screen.h"
#include "screens/together/talk.h"
#include "sim/defence/versus.h"
#include "sim/start.h"
#include "store/boards.h"
#include "store/maps.h"

typedef enum {
    NEXT,
    ENDLESS,
    RETRY,
    REBUILD,
    REWIND,
    AGAIN,
    EASIER,
    CHAT,
    PACK,
    TITLE
} Choice;

static bool is_won(const Results *results)
{
    const Stage *stage = &results->game->stage;
    return outcome_for(stage_world(stage), stage->seat) == WON;
}

static void write_score(const Results *results, Pen *pen)
{
    const Stage *stage = &results->game->stage;
    Summary game = summary_of(stage->session);
    Phrase difficulty = difficulty_of(&game);
    pen_write(pen, INK_STRONG, "Score %s", figure(game.score).text);
    if (*difficulty.text)
        pen_write(pen, INK_DIM, " on %s", difficulty.text);
    if (results->place)
        pen_write(pen, INK_DIM, ", place %d of %d", results->place,
                  results->rivals);
    else if (results->kept_score >= game.score)
        pen_write(pen, INK_DIM, ", but your best is %s",
                  figure(results->kept_score).text);
    for (int mark = 0; mark < SESSION_MARKS; mark++)
        if (has_bit(game.marks, mark))
            pen_write(pen, INK_DIM, " (%s)", MARK_NAMES[mark]);
    if (stage->best > 0 && game.score > stage->best)
        pen_write(pen, INK_GOLD, "  Your best yet!");
    pen_next_row(pen);
}

static void write_body(const Results *results, Pen *pen)
{
    const World *world = stage_world(&results->game->stage);
    const Mode *mode = map_mode(world->map);
    bool is_good = mode->is_endless ? world->stars > 0 : is_won(results);
    pen_write(pen, is_good ? INK_GOOD : INK_BAD, "%s ",
              results->verdict.text);
    if (results->shows_stars)
        pen_meter(pen, INK_GOLD, GLYPH_STAR, world->stars, mode->stars);
    pen_next_row(pen);
    if (mode->has_score)
        write_score(results, pen);
    if (results->draw_details) {
        results->draw_details(results, pen);
        return;
    }
    pen_next_row(pen);
    pen_paragraphs(pen, INK_TEXT, results->details.text);
    pen_next_row(pen);
}

static Box frame_box(const Results *results)
{
    enum { LARGE_WIDTH = 80, LARGE_HEIGHT = 20, SMALL_WIDTH = 58 };
    Ui *ui = results->page.ui;
    Box room = ui->layout.board;
    if (results->draw_details) {
        room.width += ui->layout.side.width;
        room.height += results->is_tall;
        return box_centred(room, LARGE_WIDTH,
                           LARGE_HEIGHT + results->is_tall);
    }
    /* A pen with no rows draws nothing, but still counts them. */
    Pen trial = ui_pen(ui, (Box){0, 0, SMALL_WIDTH - 4, 0});
    write_body(results, &trial);
    return box_centred(room, SMALL_WIDTH,
                       trial.y + results->page.list.count + 2);
}

static void draw_frame(void *self, Pen *pen)
{
    enum { BANNER_ROWS = 2 };
    const Results *results = self;
    Ui *ui = results->page.ui;
    Box box = frame_box(results);
    if (is_won(results) && banner(ui, "VICTORY"))
        box.y = MAX(box.y, BANNER_ROWS);
    *pen = pen_frame(&ui->canvas, ui->look, box, results->title);
    write_body(results, pen);
}

static Phrase label_of(const Results *results, Choice choice)
{
    const Match *match = &results->game->match;
    switch (choice) {
    case NEXT: return phrase("On to %s", results->next_map.text);
    case ENDLESS: return phrase("Go on, with endless waves");
    case RETRY: return phrase("Retry wave %d", match_wave_to_retry(match));
    case REBUILD: return phrase("Retry, from before you built");
    case REWIND: return phrase("Rewind to an earlier wave");
    case AGAIN: return phrase("%s", results->again_label);
    case EASIER:
        return phrase(
            "Play it again on %s",
            title_of(DIFFICULTY_NAMES[match->session->world.difficulty - 1])
                .text);
    case PACK: return phrase("%s: choose a map", results->pack.text);
    case CHAT: return phrase("Chat");
    case TITLE: break;
    }
    return phrase(match_is_trial(match) ? "Back to the editor"
                                        : "Title menu");
}

static void write_row(const void *self, Row *row)
{
    const Results *results = self;
    cell(row, INK_TEXT, "%s",
         label_of(results, (Choice)results->choices[row->index]).text);
}

static void choose(void *self)
{
    Results *results = self;
    Game *game = results->game;
    int wave = match_wave_to_retry(&game->match);
    page_close(results);
    switch ((Choice)results->choices[results->page.list.chosen]) {
    case NEXT: game_leave(game, LEAVE_FOR_NEXT); break;
    case ENDLESS: game_do(game, (Command){.type = COMMAND_ENDLESS}); break;
    case RETRY: game_rewind(game, wave); break;
    case REBUILD: game_rewind(game, -wave); break;
    case REWIND: game_ask_rewind(game); break;
    case AGAIN: game_leave(game, LEAVE_FOR_ANOTHER); break;
    case EASIER: game_leave(game, LEAVE_FOR_EASIER); break;
    case PACK: game_leave(game, LEAVE_FOR_PACK); break;
    case CHAT: talk_ask(game); break;
    case TITLE: game_leave(game, LEAVE_FOR_HOME); break;
    }
}

static bool has_cards(const void *self)
{
    return game_has_cards(((const Results *)self)->game->screen.map);
}

static void show_cards(void *self)
{
    const Stage *stage = &((Results *)self)->game->stage;
    cards_page_open(stage->ui, stage_world(stage));
}

static void add_choice(Results *results, Choice choice, bool is_possible)
{
    if (is_possible)
        results->choices[results->page.list.count++] = (int)choice;
}

/* After a map is won, the first choice leads away from it. */
static void add_choices(Results *results)
{
    const Match *match = &results->game->match;
    const World *world = &match->session->world;
    SharedStatus status = shared_status(match);
    /* A new game would not have the program or the bot that played this. */
    bool can_repeat = match_is_shared(match) ? !status.has_program
                                             : map_seats(world->map) == 1;
    bool can_rewind = command_is_in(world->map, COMMAND_REWIND);
    bool is_solo = map_seats(world->map) == 1 && !match_is_trial(match);
    Pack *pack = is_solo && mode_screen(world->map)->open_pack
                     ? store_open_pack_of(match->save.store, world->map)
                     : NULL;
    results->pack = phrase("%s", pack ? pack->name : "");
    pack_free(pack);
    if (world->outcome == WON && command_is_in(world->map, COMMAND_ENDLESS)) {
        Session *next = match_next(match);
        results->next_map = phrase("%s", next ? next->map->name : "");
        add_choice(results, NEXT, next != NULL);
        session_free(next);
        add_choice(results, PACK, *results->pack.text);
        add_choice(results, TITLE, true);
        add_choice(results, ENDLESS, true);
        add_choice(results, AGAIN, can_repeat);
        add_choice(results, REWIND, can_rewind);
        return;
    }
    add_choice(results, RETRY, can_rewind);
    add_choice(results, REBUILD, can_rewind);
    add_choice(results, REWIND, can_rewind);
    add_choice(results, AGAIN, can_repeat);
    add_choice(results, EASIER,
               is_solo && world->outcome == LOST && !world->stars &&
                   world->difficulty > EASY &&
                   map_mode(world->map)->has_difficulty);
    add_choice(results, PACK, *results->pack.text);
    add_choice(results, CHAT, status.is_duel);
    add_choice(results, TITLE, true);
}

static void find_place(Results *results)
{
    const Match *match = &results->game->match;
    const World *world = &match->session->world;
    Boards boards;
    results->place = 1 + boards_load_rivals(results->page.ui->store,
                                            world->map, world->difficulty,
                                            match->save.finished, &boards);
    results->rivals = boards.page.count;
    boards_free(&boards);
    /* A server keeps no score that fails to beat the player's best. */
    results->kept_score = -1;
    if (results->place || !*match->save.finished)
        return;
    Scores own;
    scores_load_own(match->save.store, &own, IGNORE_PROBLEMS);
    results->kept_score = scores_best(&own, match->save.store->player,
                                      world->map, world->difficulty);
    scores_free(&own);
}

void *results_open(Game *game, size_t size)
{
    static const PageType TYPE = {
        .draw_above = draw_frame,
        .write_row = write_row,
        .keys = {{ACTION_SELECT, "choose", .run = choose},
                 {ACTION_CARDS, "your cards", .run = show_cards,
                  .when = has_cards},
                 {ACTION_CANCEL, "see the board", .run = page_close}},
        .screen.overlay = true};
    static const char *const TITLES[] = {
        [WON] = "Victory", [LOST] = "Defeat", [DRAWN] = "A draw"};
    const Stage *stage = &game->stage;
    Results *results = page_open(stage->ui, &TYPE, size);
    results->game = game;
    results->title = TITLES[outcome_for(stage_world(stage), stage->seat)];
    results->again_label = "Play again";
    find_place(results);
    add_choices(results);
    return results;
}
