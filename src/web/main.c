/* glacis in a web page: the same screens and the same loop as in a terminal.
 * The page's links and files take the place of the command line. */
#include "app/loop.h"
#include "content/siege/battle.h"
#include "match/siege.h"
#include "screens/learn/load.h"
#include "screens/learn/menu.h"
#include "screens/learn/page.h"
#include "screens/menus/records.h"
#include "screens/menus/title.h"
#include "screens/play/replay.h"
#include "screens/play/start.h"
#include "screens/siege/menu.h"
#include "store/maps.h"
#include "ui/dialog.h"
#include "ui/preferences.h"
#include "web/browser.h"
#include "web/files.h"

/* page/storage.js keeps this folder. */
#define FOLDER "/glacis"

static Store store;
static Ui ui;

static bool newest_save_is_of(const Map *map)
{
    Folder folder = folder_list_newest(&store, STORE_SAVES, 1);
    bool is_of =
        folder.count > 0 && strcmp(folder.items->summary.map, map->id) == 0;
    folder_free(&folder);
    return is_of;
}

static Session *new_game(const char *name, Problems *problems)
{
    problems->file = name;
    if (siege_is_name(name))
        return siege_begin(siege_which(name), 0, NULL, problems);
    Map *map = store_open_map(&store, name, problems);
    return map ? session_new(map, NORMAL, match_fresh_seed(map)) : NULL;
}

static void open_map(const char *name, bool resumes, Problems *problems)
{
    Session *session = new_game(name, problems);
    if (session && resumes && newest_save_is_of(session->map)) {
        session_free(session);
        resume_newest(&ui);
    } else if (session && siege_is_name(name)) {
        siege_choose_and_play(&ui, session);
    } else if (session) {
        game_open(&ui, session, NULL);
    }
}

/* "time:3" means page 3 of "time". */
static void open_lesson(const char *link, Problems *problems)
{
    const char *colon = strrchr(link, ':');
    int64_t page = 1;
    Phrase name = colon && text_to_number(colon + 1, &page)
                      ? phrase("%.*s", (int)(colon - link), link)
                      : phrase("%s", link);
    lesson_menu_open(&ui);
    Lesson *lesson = *link ? lesson_open(name.text, problems) : NULL;
    if (lesson && (page < 1 || page > lesson->pages.count)) {
        problem(problems, 0, "its pages are 1 to %d", lesson->pages.count);
        lesson_free(lesson);
    } else if (lesson) {
        lesson_page_open(&ui, lesson, lesson_find(name.text), (int)page - 1);
    }
    problems->file = NULL;
}

static void open_replay(const char *path, Problems *problems)
{
    Session *session = record_load(path, problems);
    if (session)
        replay_screen_open(&ui, session);
}

void web_open(const char *kind, const char *text)
{
    Problems problems = {0};
    ui.now = clock_now();
    ui_go_home(&ui);
    ui_update_stack(&ui);
    if (text_same(kind, "play") || text_same(kind, "resume"))
        open_map(text, text_same(kind, "resume"), &problems);
    else if (text_same(kind, "learn"))
        open_lesson(text, &problems);
    else if (text_same(kind, "replay"))
        open_replay(text, &problems);
    else if (text_same(kind, "file"))
        files_take(&ui, text, &problems);
    else
        problem_in(&problems, NULL, "%s", text);
    if (problems.count > 0)
        dialog_report(&ui, "Can't open that", "", &problems);
    ui_update_stack(&ui);
}

/* A page can't close itself, so quitting leads back to the title. */
int main(void)
{
    text_setup();
    store = store_open(FOLDER, NULL);
    store.is_alone = true;
    ui_start(&ui, &store);
    ui.rang_at = ui.now = clock_now();
    preferences_load(&ui, &ui.exit_errors);
    for (;;) {
        title_open(&ui);
        title_offer(&ui,
                    (MenuItem){"Files",
                               "Download your records and maps, or open one.",
                               .open = files_open});
        if (ui.exit_errors.count > 0)
            dialog_report(&ui, "A problem", "", &ui.exit_errors);
        loop_run(&ui);
    }
}
