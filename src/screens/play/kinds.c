#include "screens/play/kinds.h"

#include "screens/play/hud.h"
#include "screens/play/sidebar.h"
#include "screens/sortie/hud.h"
#include "screens/together/halves.h"

static void draw_defence(Stage *stage)
{
    hud_draw_status(stage);
    stage_draw(stage);
    halves_draw_warnings(stage);
    sidebar_draw(stage);
}

static const Appearance DEFENCE_APPEARANCE = {
    .round = "wave",
    .stars = 3,
    .winnable = true,
    .scope = IN_GAME,
    .pause = ACTION_PAUSE,
    .commands =
        "build TOWER X Y, upgrade X Y a, sell X Y, wave, wait N, run...",
    .draw = draw_defence,
    .draw_preview = hud_draw_preview};

static const Appearance SORTIE_APPEARANCE = {
    .round = "level",
    .stars = 1,
    .scope = IN_SORTIE,
    .pause = ACTION_SORTIE_PAUSE,
    .commands = "move DX DY, fire, auto on|off, wait N, run",
    .draw = sortie_hud_draw,
    .draw_preview = sortie_hud_draw_preview};

const Appearance *appearance_of(GameKind kind)
{
    switch (kind) {
    case SORTIE: return &SORTIE_APPEARANCE;
    case DEFENCE:
    case GAME_KINDS: break;
    }
    return &DEFENCE_APPEARANCE;
}

Phrase difficulty_of(const Summary *game)
{
    if (game->battle)
        return phrase("rank %d", game->rank);
    return phrase("%s", appearance_of(game->kind)->winnable
                            ? DIFFICULTY_NAMES[game->difficulty]
                            : "");
}

Phrase billing_of(const Summary *game)
{
    Phrase difficulty = difficulty_of(game);
    Phrase challenge = phrase(", challenge %d", game->challenge);
    return phrase("%s%s%s%s%s%s", game->name,
                  game->seats ? phrase(" for %d", game->seats).text : "",
                  *difficulty.text ? ", on " : "", difficulty.text,
                  game->challenge ? challenge.text : "",
                  game->modified ? ", with cards" : "");
}
