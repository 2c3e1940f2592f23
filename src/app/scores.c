/* glacis scores: every finished game, by map, difficulty and place.
 * glacis ladder: the ratings of versus. */
#include "app/app.h"
#include "session/trace.h"
#include "store/boards.h"
#include "store/ladder.h"

#include <inttypes.h>

static void print_score(const Score *score)
{
    const Summary *game = &score->game;
    char date[32] = "unknown";
    struct tm day;
    if (localtime_r(&(time_t){(time_t)score->time}, &day))
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    printf("%s difficulty=%s rank=%d player=%s score=%" PRId64
           " stars=%d outcome=%s wave=%d lives=%d marks=",
           game->map, DIFFICULTY_NAMES[game->difficulty], score->place,
           score->player, game->score, game->stars,
           OUTCOME_NAMES[game->outcome], game->wave, game->lives);
    words_write(MARK_NAMES, game->marks, stdout);
    printf(" date=%s record=%s terms=%016" PRIx64, date, score->record,
           score->terms);
    if (game->challenge)
        printf(" challenge=%d", game->challenge);
    if (game->seats)
        printf(" seats=%d", game->seats);
    puts(game->modified ? " modified=1" : "");
}

/* A NULL `player` is everyone. Returns how many could not be read. */
static int print_page(const Boards *boards, const char *player)
{
    int unread = 0;
    for (int place = 0; place < boards->page.count; place++) {
        Score score;
        if (!boards_read(boards, place, &score))
            unread++;
        else if (!player || text_same(score.player, player))
            print_score(&score);
    }
    return unread;
}

int run_scores(const Options *options)
{
    Problems problems = {0};
    Boards boards;
    ScoreFilter wanted = {.map = app_operand(options, NULL)};
    bool loaded = boards_load(options->store, wanted, &boards, &problems);
    const char *player =
        option_given(options, OPTION_PLAYER) ? options->store->player : NULL;
    for (int board = 0; board < boards.all.count; board++) {
        boards_select(&boards, board);
        boards.unread += print_page(&boards, player);
    }
    if (boards.unread > 0)
        problem_in(&problems, store_path(options->store, STORE_SCORES).text,
                   "lines skipped, because they are damaged or from a newer "
                   "glacis: %d",
                   boards.unread);
    app_warn(&problems);
    boards_free(&boards);
    return loaded ? STATUS_OK : STATUS_FAILED;
}

int run_ladder(const Options *options)
{
    Ladder ladder = ladder_load(options->store);
    for (int i = 0; i < ladder.count; i++) {
        const LadderEntry *it = &ladder.items[i];
        printf("%s place=%d rating=%.0f won=%d drawn=%d lost=%d\n",
               it->player, i + 1, it->rating, it->won, it->drawn, it->lost);
    }
    ARRAY_FREE(ladder);
    return STATUS_OK;
}
