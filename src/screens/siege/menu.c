#include "screens/siege/menu.h"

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
} SiegeMenu;

void siege_play(Ui *ui, Session *session)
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

void siege_play_daily(Ui *ui)
{
    siege_play(ui, must_have(siege_begin("daily", 0, &(Problems){0})));
}

static void draw_ranks(const SiegeMenu *menu, Pen *pen)
{
    section(pen, "Each rank has the rules of those below it");
    for (int rank = 1; rank <= MIN(menu->open_rank + 1, RANK_TOP); rank++) {
        pen_write(pen, rank <= menu->rank ? INK_GOLD : INK_DIM, "%3d  ",
                  rank);
        pen_wrap(pen, rank <= menu->rank ? INK_TEXT : INK_DIM, "%s",
                 rank <= menu->open_rank
                     ? plan_rank(rank)->about
                     : phrase("Win at rank %d to open it. The last is %d.",
                              rank - 1, RANK_TOP)
                           .text);
    }
}

static Phrase state_of_daily(const SiegeMenu *menu)
{
    Phrase state = phrase(
        "%s", menu->is_under_way ? "Your ranked try is under way."
              : menu->has_tried  ? "You have had your ranked try."
                                 : "One seed for all, and one ranked try.");
    if (menu->streak > 0)
        phrase_append(&state, " ", phrase("Streak: %d.", menu->streak));
    return state;
}

static void write_choice(const SiegeMenu *menu, Pen *pen, int choice)
{
    enum { ABOUT_AT = 22 };
    Phrase labels[] = {phrase("New run, at rank %d", menu->rank),
                       {"Today's siege"},
                       {"Cards"}};
    pen_write(pen, INK_STRONG, "%s", labels[choice].text);
    pen_tab(pen, ABOUT_AT);
    pen_write(pen, INK_TEXT, "%s",
              choice == NEW_RUN
                  ? "It saves itself, so leave it whenever you like."
              : choice == DAILY ? state_of_daily(menu).text
                                : "Those that you have met, and won with.");
}

static void draw(Screen *screen, Ui *ui)
{
    SiegeMenu *menu = (SiegeMenu *)screen;
    title_bar(ui, "Siege");
    Pen pen = ui_pen(ui, ui->layout.page);
    pen_next_row(&pen);
    pen_wrap(&pen, INK_TEXT,
             "Hold eight short battles on one pool of lives. You start with "
             "three towers and a power. After each battle, take one card of "
             "three, and choose the next front. There is no rewind.");
    pen_next_row(&pen);
    for (int i = -1; list_row(ui, &menu->list, &pen, &i);)
        write_choice(menu, &pen, i);
    pen_next_row(&pen);
    draw_ranks(menu, &pen);
    pen = key_bar(ui);
    button(ui, &pen, ACTION_SELECT, "choose");
    if (menu->open_rank > 0) {
        button(ui, &pen, ACTION_LEFT, "");
        button(ui, &pen, ACTION_RIGHT, "rank");
    }
    button(ui, &pen, ACTION_CANCEL, "back");
}

static void act(Screen *screen, Ui *ui, Act act)
{
    SiegeMenu *menu = (SiegeMenu *)screen;
    screen->closed = act.action == ACTION_CANCEL;
    menu->rank =
        clamp(menu->rank + action_step(act.action).x, 0, menu->open_rank);
    switch (list_act(&menu->list, act) ? menu->list.chosen : CHOICES) {
    case NEW_RUN: siege_play(ui, siege_begin_fresh(menu->rank)); break;
    case DAILY: siege_play_daily(ui); break;
    case CARDS: collection_open(ui); break;
    default: break;
    }
}

void siege_menu_open(Ui *ui)
{
    static const ScreenOps OPS = {IN_MENU, .draw = draw, .act = act};
    SiegeMenu *menu = ui_push(ui, &OPS, sizeof *menu);
    char today[DATE_SIZE] = "";
    date_tidy(NULL, today);
    Career career = career_load(ui->store);
    menu->list.count = CHOICES;
    menu->rank = menu->open_rank = career_rank(&career);
    menu->streak = career_streak(&career, today);
    menu->has_tried = career_has(&career, FACT_TRIED, today);
    names_free(&career);
    Folder saves = folder_list(ui->store, PLACE_SAVES);
    menu->is_under_way =
        progress_find_try(&saves, phrase(SIEGE_PREFIX "%s", today).text);
    folder_free(&saves);
}
