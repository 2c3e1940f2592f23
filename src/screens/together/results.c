#include "screens/together/results.h"

#include "base/plural.h"
#include "match/shared.h"
#include "screens/play/results.h"
#include "sim/wave.h"
#include "store/ladder.h"
#include "words/units.h"

static Phrase rating_of(const Ladder *ladder, const char *player)
{
    for (int i = 0; i < ladder->count; i++)
        if (text_same(ladder->items[i].player, player))
            return phrase(" Rated %.0f, place %d.", ladder->items[i].rating,
                          i + 1);
    return (Phrase){""};
}

void versus_results_open(Game *game)
{
    const Stage *stage = &game->stage;
    const World *world = stage_world(stage);
    Results *results = results_open(game, sizeof *results);
    int seconds = world->clock / TICKS_PER_SECOND;
    results->verdict = phrase("The match ended in wave %d, after %d:%02d.",
                              world->wave, seconds / 60, seconds % 60);
    results->again_label = "Rematch";
    Ladder ladder = shared_status(&game->match).is_duel
                        ? ladder_load(stage->ui->store)
                        : (Ladder){0};
    for (int seat = 0; seat < SIDES; seat++)
        phrase_append(
            &results->details, "\n",
            phrase("%s: %s, income %s.%s", stage->names[seat],
                   counted(MAX(world->lives_of[seat], 0), "life").text,
                   figure(wave_income(world, seat, world->wave)).text,
                   rating_of(&ladder, stage->names[seat]).text));
    ARRAY_FREE(ladder);
}
