#include "store/medals.h"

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
