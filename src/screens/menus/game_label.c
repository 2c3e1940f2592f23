#include "screens/menus/game_label.h"

Phrase difficulty_of(const Summary *game)
{
    if (game->battle)
        return phrase("rank %d", game->rank);
    return phrase("%s", summary_mode(game)->has_difficulty
                            ? DIFFICULTY_NAMES[game->difficulty]
                            : "");
}

Phrase game_label(const Summary *game)
{
    Phrase difficulty = difficulty_of(game);
    Phrase challenge = phrase(", challenge %d", game->challenge);
    return phrase("%s%s%s%s%s%s", game->name,
                  game->seats ? phrase(" for %d", game->seats).text : "",
                  *difficulty.text ? ", on " : "", difficulty.text,
                  game->challenge ? challenge.text : "",
                  game->modified ? ", with cards" : "");
}
