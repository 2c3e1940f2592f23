#include "store/scores.h"

#include "content/write.h"
#include "store/boards.h"

static bool load(const Store *store, ScoreFilter wanted, Scores *scores,
                 Problems *problems)
{
    Boards boards;
    bool loaded = boards_load(store, wanted, &boards, problems);
    *scores = (Scores){.unread = boards.unread};
    for (int board = 0; board < boards.all.count; board++) {
        boards_select(&boards, board);
        for (int place = 0; place < boards.page.count; place++) {
            Score score;
            if (boards_read(&boards, place, &score))
                ARRAY_PUSH(scores->all, score);
            else
                scores->unread++;
        }
    }
    boards_free(&boards);
    return loaded;
}

bool scores_load(const Store *store, Scores *scores, Problems *problems)
{
    return load(store, (ScoreFilter){0}, scores, problems);
}

bool scores_load_own(const Store *store, Scores *scores, Problems *problems)
{
    return load(store, (ScoreFilter){.player = store->player}, scores,
                problems);
}

void scores_free(Scores *scores)
{
    ARRAY_FREE(scores->all);
}

static bool is_on_board(const Score *score, const Map *map, int difficulty)
{
    return score->game.difficulty == difficulty &&
           score->game.challenge == map->hand.challenge &&
           score->game.modified == summary_is_modified(map) &&
           MAX(score->game.seats, 1) == map_seats(map) &&
           strcmp(summary_board(score->game.map), summary_board(map->id)) ==
               0;
}

int64_t scores_best(const Scores *scores, const char *player, const Map *map,
                    int difficulty)
{
    int64_t best = -1;
    uint64_t terms = 0;
    EACH (const Score, score, scores->all) {
        if (!is_on_board(score, map, difficulty) ||
            !score_is_earned_by(score, player))
            continue;
        /* The terms are slow to work out, and most maps have no score. */
        terms = terms ? terms : map_terms(map, RULES_VERSION);
        if (score->terms == terms)
            best = MAX(best, score->game.score);
    }
    return best;
}

const Score *scores_find(const Scores *scores, const char *record)
{
    EACH (const Score, score, scores->all)
        if (strcmp(score->record, record) == 0)
            return score;
    return NULL;
}

bool scores_know_player(const Scores *scores, const char *player)
{
    EACH (const Score, score, scores->all)
        if (score_is_earned_by(score, player))
            return true;
    return false;
}

Medals medals_of(const Scores *scores, const char *player, const char *map)
{
    Medals medals = {0};
    EACH (const Score, score, scores->all) {
        const Summary *game = &score->game;
        if (game->stars == 0 || !score_is_earned_by(score, player) ||
            strcmp(game->map, map) != 0)
            continue;
        medals.won = true;
        if (game->seats > 1)
            continue;
        if (game->challenge > 0) {
            int *won = &medals.challenges[game->challenge - 1];
            *won = MAX(*won, game->difficulty + 1);
        } else if (!game->modified) {
            for (int i = 0; i <= game->difficulty; i++)
                medals.stars[i] = MAX(medals.stars[i], game->stars);
        }
    }
    return medals;
}
