#include "screens/menus/records.h"

#include "screens/menus/game_label.h"
#include "screens/play/replay.h"
#include "screens/play/start.h"
#include "session/trace.h"
#include "ui/dialog.h"

typedef struct {
    Page page;
    Location location;
    Folder folder;
} Records;

void records_name_rounds(Page *page, const Summary *game)
{
    enum { WAVE_COLUMN = 3 };
    page->type.headings[WAVE_COLUMN] = summary_mode(game)->round;
}

static void write_outcome(Pen *pen, const Summary *game)
{
    if (game->seats && game->outcome == OPEN)
        pen_write(pen, INK_DIM, "for %d", game->seats);
    else if (game->seats && !game->stars)
        pen_write(pen, game->outcome == WON ? INK_GOOD : INK_BAD, "%s",
                  game->outcome == DRAWN ? "draw"
                                         : OUTCOME_NAMES[game->outcome]);
    else if (game->stars)
        pen_meter(pen, INK_GOLD, GLYPH_STAR, game->stars,
                  summary_mode(game)->stars);
    else if (game->outcome == LOST && !summary_mode(game)->is_endless)
        pen_write(pen, INK_BAD, "lost");
}

void records_write_result(Row *row, const Summary *game, int64_t time)
{
    write_outcome(cell_pen(row), game);
    cell_right(row, INK_TEXT, "%d", game->wave);
    cell_right(row, INK_TEXT, "%s", figure(game->lives).text);
    cell_right(row, INK_TEXT, "%s", figure(game->score).text);
    char date[32] = "";
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)time}, &parts))
        strftime(date, sizeof date, "%Y-%m-%d", &parts);
    Pen *pen = cell_pen(row);
    pen_write(pen, INK_DIM, "%s", date);
    for (int mark = 0; mark < SESSION_MARKS; mark++)
        if (has_bit(game->marks, mark))
            pen_write(pen, INK_DIM, " %s", MARK_NAMES[mark]);
}

static const char *name_of(const Listing *listing)
{
    return *listing->summary.name ? listing->summary.name : listing->id;
}

static void write_row(const void *self, Row *row)
{
    const Listing *listing =
        &((const Records *)self)->folder.items[row->index];
    const Summary *game = &listing->summary;
    cell(row, INK_TEXT, "%s", name_of(listing));
    if (listing->condition == RECORD_NEWER) {
        cell_to_end(row, INK_BAD, "from a newer glacis");
    } else if (listing->condition != RECORD_GOOD) {
        cell_to_end(row, INK_BAD,
                    listing->has_copy ? "damaged, but an earlier copy is good"
                                      : "damaged");
    } else {
        cell(row, INK_DIM, "%s", difficulty_of(game).text);
        records_write_result(row, game, listing->written / 1000000000);
        if (listing->holder)
            cell(row, INK_BAD, "in use");
    }
}

static const Listing *chosen_of(const Records *records)
{
    return &records->folder.items[records->page.list.chosen];
}

static void show_choice(void *self)
{
    records_name_rounds(self, &chosen_of(self)->summary);
}

void records_watch(Ui *ui, const char *path)
{
    Problems problems = {0};
    Session *session = record_load(path, &problems);
    if (session)
        replay_screen_open(ui, session);
    else
        dialog_report(ui, "Can't open that replay", "", &problems);
}

static void open_chosen(void *self)
{
    const Records *records = self;
    if (records->location == STORE_SAVES)
        resume_listed(records->page.ui, chosen_of(records));
    else
        records_watch(records->page.ui, chosen_of(records)->path);
}

static void delete_chosen(void *self, int confirmed)
{
    const Records *records = self;
    Problems problems = {0};
    if (confirmed &&
        !folder_discard(records->page.ui->store, records->location,
                        chosen_of(records)->id, &problems))
        dialog_report(records->page.ui, "Not deleted", "", &problems);
}

static void ask_to_delete(void *self)
{
    Records *records = self;
    Phrase text = phrase("Delete this game of %s? This can't be undone.",
                         name_of(chosen_of(records)));
    Dialog *dialog = dialog_open(records->page.ui, self, "Delete", text.text,
                                 delete_chosen);
    dialog_add(dialog, false, "Keep it");
    dialog_add(dialog, true, "Delete it");
}

static void close_records(void *self)
{
    folder_free(&((Records *)self)->folder);
}

static int load(void *self)
{
    Records *records = self;
    folder_free(&records->folder);
    records->folder = folder_list(records->page.ui->store, records->location);
    return records->folder.count;
}

static const PageType SAVES = {
    .title = "Saved games",
    .headings = {"Map", "", RESULT_HEADINGS},
    .write_row = write_row,
    .empty = "No game is unfinished.",
    .keys = {{ACTION_SELECT, "continue", .run = open_chosen},
             {ACTION_DELETE, "delete", .run = ask_to_delete},
             {ACTION_CANCEL, "back", .run = page_close}},
    .load = load,
    .show_choice = show_choice,
    .close = close_records,
};

void saves_open(Ui *ui)
{
    Records *records = page_open(ui, &SAVES, sizeof *records);
    records->location = STORE_SAVES;
}

/* The same page, with other words. */
void replays_open(Ui *ui)
{
    Records *records = page_open(ui, &SAVES, sizeof *records);
    PageType *type = &records->page.type;
    records->location = STORE_REPLAYS;
    type->title = "Replays";
    if (ui->store->policy)
        type->note = phrase("The last %d games are kept", REPLAYS_KEPT);
    type->empty = "No game is finished yet.";
    type->keys[0].label = "watch";
}

/* Remembers which save the open dialog is about. */
typedef struct {
    Screen screen;
    Ui *ui;
    char id[ID_SIZE];
} Question;

static void open_game(Ui *ui, const Listing *listing)
{
    Problems problems = {0};
    Save save;
    Session *session = save_open(&save, ui->store, listing, &problems);
    if (session)
        game_reopen(ui, session, &save);
    else
        dialog_report(ui, "Can't open that game", "", &problems);
}

static void answer(void *self, int confirmed)
{
    Question *question = self;
    Ui *ui = question->ui;
    question->screen.closed = true;
    Folder folder = folder_list(ui->store, STORE_SAVES);
    EACH (const Listing, listing, folder) {
        if (!confirmed || strcmp(listing->id, question->id) != 0)
            continue;
        if (listing->holder)
            save_take_over(ui->store, listing);
        open_game(ui, listing);
    }
    folder_free(&folder);
}

static void ask(Ui *ui, const Listing *listing, const char *title,
                Phrase text, Phrase offer)
{
    Question *question = dialog_asker(ui, sizeof *question);
    question->ui = ui;
    memcpy(question->id, listing->id, ID_SIZE);
    Dialog *dialog = dialog_open(ui, question, title, text.text, answer);
    if (*offer.text)
        dialog_add(dialog, true, "%s", offer.text);
    dialog_add(dialog, false, "Cancel");
}

void resume_listed(Ui *ui, const Listing *listing)
{
    if (listing->condition != RECORD_GOOD)
        ask(ui, listing,
            listing->condition == RECORD_NEWER ? "Newer save"
                                               : "Damaged save",
            phrase("%s\n\nThe file will not be changed.", listing->fault),
            listing->has_copy
                ? phrase("Open the previous good copy, at %s %d",
                         summary_mode(&listing->summary)->round,
                         listing->summary.wave)
                : (Phrase){""});
    else if (listing->holder)
        ask(ui, listing, "Game in use",
            phrase("This game is open in another terminal, or on a "
                   "connection that has dropped."),
            phrase("Save and close it there, and play here"));
    else
        open_game(ui, listing);
}

bool resume_newest(Ui *ui)
{
    Folder folder = folder_list_newest(ui->store, STORE_SAVES, 1);
    bool found = folder.count > 0;
    if (found)
        resume_listed(ui, &folder.items[0]);
    folder_free(&folder);
    return found;
}
