#include "screens/play/start.h"

#include "content/catalog.h"
#include "content/embedded.h"
#include "screens/menus/commanders.h"
#include "screens/together/waiting.h"

Game *game_open(Ui *ui, Session *session, const Pilot *pilot)
{
    bool is_piloted = pilot && (pilot->think || pilot->script.count > 0);
    if (map_seats(session->map) == 1 || is_piloted)
        return game_push(ui, session, match_fresh_save(ui->store, session),
                         pilot);
    Problems problems = {0};
    waiting_open_or_report(
        ui, meeting_open(ui->store, session, "", &problems), &problems);
    return NULL;
}

void game_reopen(Ui *ui, Session *session, const Save *save)
{
    if (map_seats(session->map) == 1) {
        game_push(ui, session, *save, NULL)->stage.paused = true;
        return;
    }
    Problems problems = {0};
    save_unlock(ui->store, save->id);
    waiting_open_or_report(
        ui, meeting_resume(ui->store, save->id, session, &problems),
        &problems);
}

static void open_by_hand(Ui *ui, Session *session, void *context)
{
    (void)context;
    game_open(ui, session, NULL);
}

void game_open_map(Ui *ui, Map *map, Difficulty difficulty)
{
    commanders_choose(ui, session_new(map, difficulty, match_fresh_seed(map)),
                      open_by_hand, NULL);
}

void game_open_trial(Ui *ui, Session *session)
{
    game_push(ui, session, (Save){0}, NULL);
}

void sortie_open(Ui *ui)
{
    game_open_map(
        ui, must_have(catalog_open(SORTIE_FILES[0].name, IGNORE_PROBLEMS)),
        NORMAL);
}
