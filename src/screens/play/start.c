#include "screens/play/start.h"

#include "content/catalog.h"
#include "content/embedded.h"
#include "screens/play/controls.h"
#include "screens/sortie/controls.h"

static const Controls *controls_of(const Map *map)
{
    switch (map->kind) {
    case SORTIE: return &SORTIE_CONTROLS;
    case DEFENCE:
    case GAME_KINDS: break;
    }
    return &DEFENCE_CONTROLS;
}

Game *game_open(Ui *ui, Session *session, const Pilot *pilot)
{
    return game_push(ui, controls_of(session->map), session,
                     match_fresh_save(ui->store, session), pilot);
}

Game *game_reopen(Ui *ui, Session *session, const Save *save)
{
    Game *game =
        game_push(ui, controls_of(session->map), session, *save, NULL);
    game->stage.paused = true;
    return game;
}

void game_open_map(Ui *ui, Map *map, Difficulty difficulty)
{
    game_open(ui, session_new(map, difficulty, match_fresh_seed(map)), NULL);
}

void game_open_trial(Ui *ui, Map *map, Difficulty difficulty)
{
    game_push(ui, controls_of(map),
              session_new(map, difficulty, match_fresh_seed(map)), (Save){0},
              NULL);
}

void sortie_open(Ui *ui)
{
    Problems none = {0};
    game_open_map(ui, must_have(catalog_open(SORTIE_FILES[0].name, &none)),
                  NORMAL);
}
