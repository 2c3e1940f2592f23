#include "screens/sortie/results.h"

#include "screens/play/results.h"
#include "store/boards.h"
#include "words/units.h"

enum { LEADERS_SHOWN = 5 };

/* The best few games, and this one wherever it came. */
static Phrase list_leaders(const Game *game)
{
    const World *world = stage_world(&game->stage);
    Boards boards;
    int own = boards_load_rivals(game->stage.ui->store, world->map,
                                 world->difficulty, game->match.save.finished,
                                 &boards);
    Phrase list = {""};
    Score score;
    for (int place = 0; place < boards.page.count; place++)
        if ((place < LEADERS_SHOWN || place == own) &&
            boards_read(&boards, place, &score))
            phrase_append(&list, "\n",
                          phrase("%3d  %-*s %6s  level %-3d%s", score.place,
                                 PLAYER_LENGTH, score.player,
                                 figure(score.game.score).text,
                                 score.game.wave,
                                 place == own ? " this game" : ""));
    boards_free(&boards);
    return list;
}

void sortie_results_open(Game *game)
{
    const World *world = stage_world(&game->stage);
    int goal = world->map->arcade.goal;
    Results *results = results_open(game, sizeof *results);
    results->title = "Game over";
    results->verdict =
        world->stars
            ? phrase("You reached level %d, and the goal of %d.", world->wave,
                     goal)
            : phrase("You reached level %d. The goal is a score of %d.",
                     world->wave, goal);
    results->details = list_leaders(game);
}
