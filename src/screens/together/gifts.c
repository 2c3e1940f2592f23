#include "screens/together/gifts.h"

#include "match/shared.h"
#include "ui/dialog.h"

/* A choice's value is seat + amount * SEATS_MAX. Two amounts are special. */
enum { MUTE = 0, ALL_GOLD = 1000 };

static bool is_muted(const Game *game, int seat)
{
    return has_bit(shared_status(&game->match).muted, seat);
}

static void choose(void *self, int choice)
{
    Game *game = self;
    int seat = choice % SEATS_MAX, amount = choice / SEATS_MAX;
    if (amount == MUTE) {
        shared_request(&game->match,
                       (SharedRequest){REQUEST_MUTE, .value = seat});
        ui_say(game->stage.ui, INK_TEXT,
               is_muted(game, seat) ? "%s is muted."
                                    : "You can hear %s again.",
               game->stage.names[seat]);
        return;
    }
    if (amount == ALL_GOLD)
        amount = (int)MIN(MAX(stage_gold(&game->stage), 1), 1000000000);
    game_do(game, (Command){COMMAND_GIVE, .value = amount, .to = seat});
}

void gifts_open(Game *game)
{
    enum { SOME_GOLD = 50 };
    const Stage *stage = &game->stage;
    Dialog *dialog = dialog_open(stage->ui, game, "Players", "", choose);
    for (int seat = 0; seat < stage->roster->count; seat++) {
        const char *name = stage->names[seat];
        if (seat == stage->seat)
            continue;
        if (command_is_in(game->screen.map, COMMAND_GIVE)) {
            dialog_add(dialog, seat + SOME_GOLD * SEATS_MAX,
                       "Give %s %d gold", name, SOME_GOLD);
            dialog_add(dialog, seat + ALL_GOLD * SEATS_MAX,
                       "Give %s all your gold", name);
        }
        dialog_add(dialog, seat,
                   is_muted(game, seat) ? "Hear %s again" : "Mute %s", name);
    }
}
