#include "screens/siege/menu.h"

#include "base/date.h"
#include "base/plural.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "match/progress.h"
#include "match/siege.h"
#include "screens/menus/records.h"
#include "screens/play/start.h"
#include "screens/siege/card_face.h"
#include "screens/siege/start_page.h"
#include "store/career.h"
#include "ui/page.h"

/* Every card of Siege, and which of them the player has seen and won with. */

typedef struct {
    Card card; /* its name and rule are hidden until the player has seen it */
    bool has_won;
} Collected;

typedef struct {
    Page page;
    ARRAY(Collected) entries;
    int seen, won;
} Collection;

static void write_entry(const void *self, Row *row)
{
    const Collected *entry =
        &((const Collection *)self)->entries.items[row->index];
    pen_meter(cell_pen(row), INK_GOLD, GLYPH_STAR, entry->has_won, 1);
    Face face = face_of_card(&entry->card);
    face_write_cells(row, &face);
}

static void draw_chosen(const void *self, Pen *pen)
{
    const Collection *collection = self;
    Face face = face_of_card(
        &collection->entries.items[collection->page.list.chosen].card);
    face_draw_wide(pen, &face, NULL);
}

static void close_collection(void *self)
{
    ARRAY_FREE(((Collection *)self)->entries);
}

static const PageType COLLECTION = {
    .title = "The cards of Siege",
    .write_row = write_entry,
    .draw_below = draw_chosen,
    .footer_rows = CARD_PICTURE_ROWS,
    .keys = {{ACTION_CANCEL, "back", .run = page_close}},
    .close = close_collection,
};

/* The cards that the player has seen come first. */
static void add_entry(Collection *collection, const Career *career,
                      const Card *card)
{
    Collected entry = {*card, career_has(career, FACT_WON_WITH, card->name)};
    bool is_seen = career_has(career, FACT_MET, card->name);
    if (!is_seen)
        entry.card = (Card){"?", "Not seen yet.", .kind = card->kind,
                            .rarity = card->rarity, .offered = true};
    int row = is_seen ? collection->seen++ : collection->entries.count;
    ARRAY_INSERT(collection->entries, row, entry);
    collection->won += entry.has_won;
}

static void collection_open(Ui *ui)
{
    Collection *collection = page_open(ui, &COLLECTION, sizeof *collection);
    Career career = career_load(ui->store);
    EACH (const Card, card, siege_plan()->game->cards)
        if (card_is_drafted(card) && card->offered)
            add_entry(collection, &career, card);
    names_free(&career);
    collection->page.list.count = collection->entries.count;
    collection->page.type.note =
        phrase("You have seen %d of %d, and won with %d", collection->seen,
               collection->entries.count, collection->won);
}

/* The menu. */

enum { NEW_RUN, DAILY, CARDS, CHOICES };

typedef struct {
    Page page;
    int rank, highest_rank; /* that the player has unlocked */
    int streak;
    bool has_tried, is_unfinished; /* today's siege */
} SiegeMenu;

static void begin(Ui *ui, Session *session)
{
    game_open(ui, session, NULL);
    ui_say_lasting(ui, INK_HINT, "%s",
                   has_bit(session->marks, MARK_PRACTICE)
                       ? progress_why_practice(ui->store, session)
                       : session->map->about);
}

/* Frees the session if the player's ranked try goes on in its place. */
static bool resume_ranked_try(Ui *ui, Session *session)
{
    Folder saves = folder_list(ui->store, STORE_SAVES);
    const Listing *begun = progress_find_ranked_run(&saves, session->map->id);
    bool resumes = begun != NULL;
    if (resumes) {
        session_free(session);
        resume_listed(ui, begun);
    }
    folder_free(&saves);
    return resumes;
}

void siege_play(Ui *ui, Session *session)
{
    if (!resume_ranked_try(ui, session))
        begin(ui, session);
}

void siege_choose_and_play(Ui *ui, Session *session)
{
    if (!resume_ranked_try(ui, session))
        start_page_open(ui, session, begin);
}

void siege_play_daily(Ui *ui)
{
    siege_choose_and_play(
        ui, must_have(siege_begin("daily", 0, NULL, IGNORE_PROBLEMS)));
}

static void draw_ranks(const void *self, Pen *pen)
{
    const SiegeMenu *menu = self;
    pen_next_row(pen);
    section(pen, "Each rank adds one rule, and keeps the earlier ones");
    for (int rank = 1; rank <= MIN(menu->highest_rank + 1, RANK_TOP);
         rank++) {
        pen_write(pen, rank <= menu->rank ? INK_GOLD : INK_DIM, "%3d  ",
                  rank);
        if (rank <= menu->highest_rank)
            pen_wrap(pen, rank <= menu->rank ? INK_TEXT : INK_DIM, "%s",
                     plan_rank(rank)->about);
        else
            pen_wrap(pen, INK_DIM,
                     "Win at rank %d to unlock it. The highest rank is %d.",
                     rank - 1, RANK_TOP);
    }
}

static void write_row(const void *self, Row *row)
{
    const SiegeMenu *menu = self;
    if (row->index == NEW_RUN) {
        cell(row, INK_STRONG, "New run, at rank %d", menu->rank);
        cell(row, INK_TEXT, "It saves itself, so you can stop at any time.");
    } else if (row->index == DAILY) {
        cell(row, INK_STRONG, "Today's siege");
        Pen *pen = cell_pen(row);
        pen_write(pen, INK_TEXT, "%s",
                  menu->is_unfinished ? "Your first try is not finished."
                  : menu->has_tried   ? "You have played it today."
                                      : "Same for everyone. One try counts.");
        if (menu->streak > 0)
            pen_write(pen, INK_GOLD, " Streak: %s.",
                      counted(menu->streak, "day").text);
    } else {
        cell(row, INK_STRONG, "Cards");
        cell(row, INK_TEXT, "The cards that you have seen so far.");
    }
}

static void choose(void *self)
{
    const SiegeMenu *menu = self;
    Ui *ui = menu->page.ui;
    switch (menu->page.list.chosen) {
    case NEW_RUN:
        siege_choose_and_play(
            ui, siege_begin_fresh(menu->rank, NULL, IGNORE_PROBLEMS));
        break;
    case DAILY: siege_play_daily(ui); break;
    default: collection_open(ui); break;
    }
}

static bool has_ranks(const void *self)
{
    return ((const SiegeMenu *)self)->highest_rank > 0;
}

static void change_rank(void *self, int step)
{
    SiegeMenu *menu = self;
    menu->rank = clamp(menu->rank + step, 0, menu->highest_rank);
}

static const PageType SIEGE_MENU = {
    .title = "Siege",
    .intro = "Choose a commander, and cross two regions with one set of "
             "lives. Win cards in battles, buy them at markets, and pick "
             "your own way to each region's boss. You can't rewind.",
    .write_row = write_row,
    .draw_below = draw_ranks,
    .keys = {{ACTION_SELECT, "choose", .run = choose},
             {ACTION_RIGHT, "rank", .turn = change_rank, .when = has_ranks},
             {ACTION_CANCEL, "back", .run = page_close}},
};

void siege_menu_open(Ui *ui)
{
    SiegeMenu *menu = page_open(ui, &SIEGE_MENU, sizeof *menu);
    Date today = date_today();
    Career career = career_load(ui->store);
    menu->page.list.count = CHOICES;
    menu->rank = menu->highest_rank = career_rank(&career);
    menu->streak = career_streak(&career, today.text);
    menu->has_tried = career_has(&career, FACT_TRIED, today.text);
    names_free(&career);
    Folder saves = folder_list(ui->store, STORE_SAVES);
    menu->is_unfinished = progress_find_ranked_run(
        &saves, phrase(SIEGE_PREFIX "%s", today.text).text);
    folder_free(&saves);
}
