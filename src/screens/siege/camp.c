#include "screens/siege/camp.h"

#include "base/date.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "match/progress.h"
#include "match/siege.h"
#include "screens/menus/resume.h"
#include "screens/play/start.h"
#include "screens/siege/collection.h"
#include "ui/widgets.h"
#include "words/units.h"

enum { NEW_RUN, DAILY, CARDS, CHOICES };

typedef struct {
    Screen screen;
    List list;
    int rank, open_rank;
    int streak;
    bool has_tried, is_under_way; /* today's siege */
} Camp;

void camp_begin(Ui *ui, Session *session)
{
    Folder saves = folder_list(ui->store, PLACE_SAVES);
    const Listing *begun = progress_find_try(&saves, session->map->id);
    if (begun) {
        session_free(session);
        resume_listed(ui, begun);
    } else {
        game_open(ui, session, NULL);
        ui_say_lasting(
            ui, INK_HINT,
            has_bit(session->marks, MARK_PRACTICE)
                ? "This is practice: only a first try, on its day, is ranked."
                : session->map->about);
    }
    folder_free(&saves);
}

void camp_begin_daily(Ui *ui)
{
    camp_begin(ui, must_have(siege_begin("daily", 0, &(Problems){0})));
}

static void draw_ranks(const Camp *camp, Pen *pen)
{
    section(pen, "Each rank has the rules of those below it");
    for (int rank = 1; rank <= MIN(camp->open_rank + 1, RANK_TOP); rank++) {
        pen_write(pen, rank <= camp->rank ? INK_GOLD : INK_DIM, "%3d  ",
                  rank);
        pen_wrap(pen, rank <= camp->rank ? INK_TEXT : INK_DIM, "%s",
                 rank <= camp->open_rank
                     ? plan_rank(rank)->about
                     : phrase("Win at rank %d to open it. The last is %d.",
                              rank - 1, RANK_TOP)
                           .text);
    }
}

static Phrase state_of_daily(const Camp *camp)
{
    Phrase state = phrase(
        "%s", camp->is_under_way ? "Your ranked try is under way."
              : camp->has_tried  ? "You have had your ranked try."
                                 : "One seed for all, and one ranked try.");
    if (camp->streak > 0)
        phrase_append(&state, " ", phrase("Streak: %d.", camp->streak));
    return state;
}

static void write_choice(const Camp *camp, Pen *pen, int choice)
{
    enum { ABOUT_AT = 22 };
    Phrase labels[] = {phrase("New run, at rank %d", camp->rank),
                       {"Today's siege"},
                       {"Cards"}};
    pen_write(pen, INK_STRONG, "%s", labels[choice].text);
    pen_tab(pen, ABOUT_AT);
    pen_write(pen, INK_TEXT, "%s",
              choice == NEW_RUN
                  ? "It saves itself, so leave it whenever you like."
              : choice == DAILY ? state_of_daily(camp).text
                                : "Those that you have met, and won with.");
}

static void draw(Screen *screen, Ui *ui)
{
    Camp *camp = (Camp *)screen;
    title_bar(ui, "Siege");
    Pen pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    pen_wrap(&pen, INK_TEXT,
             "Hold eight short battles on one pool of lives. You start with "
             "three towers and a power. After each battle, take one card of "
             "three, and choose the next front. There is no rewind.");
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &camp->list, &pen, &i);)
        write_choice(camp, &pen, i);
    pen_next_row(&pen);
    draw_ranks(camp, &pen);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "choose");
    if (camp->open_rank > 0) {
        button(ui, &pen, ACTION_LEFT, "");
        button(ui, &pen, ACTION_RIGHT, "rank");
    }
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    Camp *camp = (Camp *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    camp->rank =
        clamp(camp->rank + action_step(act.action).x, 0, camp->open_rank);
    switch (list_act(&camp->list, act) ? camp->list.chosen : CHOICES) {
    case NEW_RUN: camp_begin(ui, siege_begin_fresh(camp->rank)); break;
    case DAILY: camp_begin_daily(ui); break;
    case CARDS: collection_open(ui); break;
    default: break;
    }
}

void camp_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act};
    Camp *camp = ui_push(ui, &OPS, sizeof *camp);
    char today[DATE_SIZE] = "";
    date_tidy(NULL, today);
    Career career = career_load(ui->store);
    camp->list.count = CHOICES;
    camp->rank = camp->open_rank = career_rank(&career);
    camp->streak = career_streak(&career, today);
    camp->has_tried = career_has(&career, FACT_TRIED, today);
    names_free(&career);
    Folder saves = folder_list(ui->store, PLACE_SAVES);
    camp->is_under_way =
        progress_find_try(&saves, phrase(SIEGE_PREFIX "%s", today).text);
    folder_free(&saves);
}
