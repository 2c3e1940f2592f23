#include "screens/menus/records.h"

#include "screens/menus/resume.h"
#include "screens/play/kinds.h"
#include "screens/play/replay.h"
#include "session/trace.h"
#include "ui/dialog.h"
#include "ui/widgets.h"

enum {
    WAVE_AT = 33,
    LIVES_AT = 39,
    SCORE_AT = 46,
    DATE_AT = 54,
    MARKS_AT = 66
};

typedef struct {
    Screen screen;
    Place place;
    Folder folder;
    List list;
} Records;

void records_write_headings(Pen *pen, GameKind kind)
{
    pen_tab(pen, WAVE_AT - 1);
    pen_write(pen, INK_DIM, "%5s", title_of(appearance_of(kind)->round).text);
    pen_tab(pen, LIVES_AT);
    pen_write(pen, INK_DIM, "Lives");
    pen_tab(pen, SCORE_AT);
    pen_write(pen, INK_DIM, " Score");
    pen_tab(pen, DATE_AT);
    pen_write(pen, INK_DIM, "Date");
    pen_next_row(pen);
}

void records_write_result(Pen *pen, const Summary *game, int64_t time)
{
    pen_tab(pen, RESULT_COLUMN);
    if (game->seats && game->outcome == OPEN)
        pen_write(pen, INK_DIM, "for %d", game->seats);
    else if (game->seats && !game->stars)
        pen_write(pen, game->outcome == WON ? INK_GOOD : INK_BAD, "%s",
                  game->outcome == DRAWN ? "draw"
                                         : OUTCOME_NAMES[game->outcome]);
    else if (game->stars)
        pen_meter(pen, INK_GOLD, GLYPH_STAR, game->stars,
                  appearance_of(game->kind)->stars);
    else if (game->outcome == LOST && appearance_of(game->kind)->winnable)
        pen_write(pen, INK_BAD, "lost");
    pen_tab(pen, WAVE_AT);
    pen_write(pen, INK_TEXT, "%4d", game->wave);
    pen_tab(pen, LIVES_AT);
    pen_write(pen, INK_TEXT, "%5s", figure(game->lives).text);
    pen_tab(pen, SCORE_AT);
    pen_write(pen, INK_TEXT, "%6s", figure(game->score).text);
    char date[32] = "";
    struct tm parts;
    if (localtime_r(&(time_t){(time_t)time}, &parts))
        strftime(date, sizeof date, "%Y-%m-%d", &parts);
    pen_tab(pen, DATE_AT);
    pen_write(pen, INK_DIM, "%s", date);
    pen_tab(pen, MARKS_AT);
    for (int mark = 0; mark < SESSION_MARKS; mark++)
        if (has_bit(game->marks, mark))
            pen_write(pen, INK_DIM, "%s ", MARK_NAMES[mark]);
}

static void write_listing(Pen *pen, const Listing *listing)
{
    enum { DIFFICULTY_AT = 20 };
    const Summary *game = &listing->summary;
    bool good = listing->condition == RECORD_GOOD;
    Pen name = pen_column(pen, 1, DIFFICULTY_AT - 2);
    pen_write(&name, INK_TEXT, "%s", *game->name ? game->name : listing->id);
    pen_tab(pen, DIFFICULTY_AT);
    if (good) {
        pen_write(pen, INK_DIM, "%s", difficulty_of(game).text);
        records_write_result(pen, game, listing->written / 1000000000);
        pen_write(pen, INK_BAD, "%s", listing->holder ? "in use" : "");
    } else if (listing->condition == RECORD_NEWER) {
        pen_write(pen, INK_BAD, "from a newer glacis");
    } else {
        pen_write(pen, INK_BAD, "damaged%s",
                  listing->has_copy ? ", but an earlier copy is good" : "");
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Records *records = (Records *)screen;
    bool saves = records->place == PLACE_SAVES;
    Pen pen = title_bar(ui, saves ? "Saved games" : "Replays");
    if (!saves)
        pen_right(&pen, INK_DIM, "The last %d games are kept", REPLAYS_KEPT);
    pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    if (records->folder.count > 0) {
        pen_write(&pen, INK_DIM, " Map");
        records_write_headings(
            &pen, (GameKind)records->folder.items[records->list.chosen]
                      .summary.kind);
    } else {
        pen_write(&pen, INK_TEXT, "No game is %s.",
                  saves ? "unfinished" : "finished yet");
    }
    for (int i = -1; list_row(ui, &records->list, &pen, &i);)
        write_listing(&pen, &records->folder.items[i]);
    pen = key_bar(ui);
    if (records->folder.count > 0) {
        button(ui, &pen, ACTION_SELECT, saves ? "continue" : "watch");
        button(ui, &pen, ACTION_DELETE, "delete");
    }
    button(ui, &pen, ACTION_CANCEL, "back");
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

static void discard(Screen *screen, Ui *ui, int confirmed)
{
    const Records *records = (Records *)screen;
    Problems problems = {0};
    if (confirmed &&
        !folder_discard(ui->store, records->place,
                        records->folder.items[records->list.chosen].id,
                        &problems))
        dialog_report(ui, "Not deleted", "", &problems);
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Records *records = (Records *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    bool chosen = list_act(&records->list, act);
    if (records->folder.count == 0)
        return;
    const Listing *listing = &records->folder.items[records->list.chosen];
    if (chosen && records->place == PLACE_SAVES) {
        resume_listed(ui, listing);
    } else if (chosen) {
        records_watch(ui, listing->path);
    } else if (act.action == ACTION_DELETE) {
        const char *name = listing->summary.name;
        Dialog *dialog =
            dialog_open(ui, screen, "Delete",
                        phrase("Delete this game of %s for good?",
                               *name ? name : listing->id)
                            .text,
                        discard);
        dialog_add(dialog, false, "Keep it");
        dialog_add(dialog, true, "Delete it");
    }
}

static void close_records(Screen *screen, Ui *ui)
{
    (void)ui;
    folder_free(&((Records *)screen)->folder);
}

static void on_top(Screen *screen, Ui *ui)
{
    Records *records = (Records *)screen;
    folder_free(&records->folder);
    records->folder = folder_list(ui->store, records->place);
    records->list.count = records->folder.count;
    records->list.chosen =
        clamp(records->list.chosen, 0, MAX(records->list.count - 1, 0));
}

static void open_place(Ui *ui, Place place)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act,
                                  .on_top = on_top, .close = close_records};
    ((Records *)ui_push(ui, &OPS, sizeof(Records)))->place = place;
}

void saves_open(Ui *ui)
{
    open_place(ui, PLACE_SAVES);
}

void replays_open(Ui *ui)
{
    open_place(ui, PLACE_REPLAYS);
}
