#include "screens/sortie/results.h"

#include "screens/play/menu.h"
#include "store/boards.h"
#include "ui/dialog.h"

enum { LEADERS_SHOWN = 5 };

static void choose(Screen *screen, Ui *ui, int again)
{
    (void)ui;
    (again ? game_play_again : game_leave)((Game *)screen);
}

/* The best few, and this game wherever it came. */
static void write_leaders(const Game *game, FILE *out)
{
    const World *world = stage_world(&game->stage);
    Boards boards;
    int own = boards_load_rivals(game->stage.ui->store, world->map,
                                 world->difficulty, game->match.save.finished,
                                 &boards);
    Score score;
    for (int place = 0; place < boards.page.count; place++)
        if ((place < LEADERS_SHOWN || place == own) &&
            boards_read(&boards, place, &score))
            fprintf(out, "\n%3d  %-*s %6s  level %-3d%s", score.place,
                    PLAYER_LENGTH, score.player,
                    figure(score.game.score).text, score.game.wave,
                    place == own ? " this game" : "");
    boards_free(&boards);
}

/* The caller frees it. */
static char *write_result(const Game *game)
{
    const World *world = stage_world(&game->stage);
    int goal = world->map->arcade.goal;
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "Score %s, in level %d.", figure(world->score).text,
            world->wave);
    if (game->stage.best > 0 && world->score > game->stage.best)
        fputs(" Your best yet!", out);
    if (world->stars)
        fprintf(out, "\nYou passed %d: a score to be proud of.\n", goal);
    else
        fprintf(out, "\nThat is %s short of %d.\n",
                figure(goal - world->score).text, goal);
    write_leaders(game, out);
    return writer_close(&writer);
}

void sortie_results_open(Game *game)
{
    char *text = write_result(game);
    Dialog *dialog =
        dialog_open(game->stage.ui, &game->screen, "Game over", text, choose);
    dialog_add(dialog, true, "Play again");
    dialog_add(dialog, false, "Title menu");
    free(text);
}
