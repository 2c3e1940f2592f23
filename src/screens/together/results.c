#include "screens/together/results.h"

#include "base/plural.h"
#include "match/shared.h"
#include "screens/together/talk.h"
#include "sim/defence/versus.h"
#include "sim/wave.h"
#include "store/ladder.h"
#include "ui/dialog.h"

enum { REMATCH, CHAT, TITLE };

static void choose(Screen *screen, Ui *ui, int choice)
{
    (void)ui;
    (choice == REMATCH ? game_play_again
     : choice == CHAT  ? talk_ask
                       : game_leave)((Game *)screen);
}

static Phrase rating_of(const Ladder *ladder, const char *player)
{
    for (int i = 0; i < ladder->count; i++)
        if (text_same(ladder->items[i].player, player))
            return phrase(" Rated %.0f, number %d.", ladder->items[i].rating,
                          i + 1);
    return (Phrase){""};
}

void versus_results_open(Game *game)
{
    const Stage *stage = &game->stage;
    const World *world = stage_world(stage);
    SharedStatus status = shared_status(&game->match);
    Ladder ladder =
        status.is_duel ? ladder_load(stage->ui->store) : (Ladder){0};
    int seconds = world->clock / TICKS_PER_SECOND;
    Phrase text = phrase("It lasted %d:%02d, to wave %d.\n", seconds / 60,
                         seconds % 60, world->wave);
    for (int seat = 0; seat < SIDES; seat++)
        text =
            phrase("%s\n%s: %s, income %s.%s", text.text, stage->names[seat],
                   counted(MAX(world->lives_of[seat], 0), "life").text,
                   figure(wave_income(world, seat, world->wave)).text,
                   rating_of(&ladder, stage->names[seat]).text);
    ARRAY_FREE(ladder);
    Outcome outcome = outcome_for(world, stage->seat);
    Dialog *dialog = dialog_open(stage->ui, &game->screen,
                                 outcome == WON    ? "Victory"
                                 : outcome == LOST ? "Defeat"
                                                   : "A draw",
                                 text.text, choose);
    if (match_is_shared(&game->match) && !status.has_program)
        dialog_add(dialog, REMATCH, "Rematch");
    if (status.is_duel)
        dialog_add(dialog, CHAT, "Chat");
    dialog_add(dialog, TITLE, "Title menu");
}
