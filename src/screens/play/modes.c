/* A row for each mode. mode_screen.h explains the columns. */
#include "screens/menus/maps.h"
#include "screens/play/controls.h"
#include "screens/play/hud.h"
#include "screens/play/mode_screen.h"
#include "screens/play/sidebar.h"
#include "screens/play/stage_picture.h"
#include "screens/play/wave_results.h"
#include "screens/siege/menu.h"
#include "screens/siege/offer.h"
#include "screens/siege/recap_page.h"
#include "screens/sortie/sortie.h"
#include "screens/together/players.h"
#include "screens/together/versus.h"
#include "sim/defence/offer.h"

static void draw_defence(Stage *stage)
{
    hud_draw_speed(stage, hud_draw_figures(stage));
    stage_draw(stage);
    sidebar_draw(stage);
}

static void draw_versus(Stage *stage)
{
    hud_draw_speed(stage, versus_draw_status(stage));
    stage_draw(stage);
    sidebar_draw(stage);
}

/* On a board of letters, the mark takes the place of the tower's tier. */
static void mark_veteran(const Stage *stage)
{
    const Tower *tower = veteran_tower(stage_world(stage));
    if (!tower || tower->stunned)
        return;
    const Board *board = &stage->board;
    Box box = board_tile_box(board, tower->tile);
    board_mark_cell(board, box.x + box.width - 1, box.y,
                    look_glyph(board->look, GLYPH_VETERAN), INK_GOLD);
}

static void open_offer_or_recap(Game *game)
{
    if (offer_is_open(stage_world(&game->stage)))
        offer_open(game);
    else
        recap_page_open(game);
}

static const char *const SEATS[] = {"Seat 1", "Seat 2", "Seat 3", "Seat 4"};
static const char *const HALVES[] = {"Left", "Right"};
static const char DEFENCE_HINT[] =
    "build TOWER X Y, upgrade X Y a, sell X Y, wave, wait N, run...";

#define DEFENCE_SCREEN \
    .controls = &DEFENCE_CONTROLS, .scope = IN_GAME, .pause = ACTION_PAUSE, \
    .prompt_hint = DEFENCE_HINT, .draw_preview = hud_draw_preview

const ModeScreen MODE_SCREENS[MODE_COUNT] = {
    [MODE_SOLO] = {DEFENCE_SCREEN, .seat_names = SEATS, .draw = draw_defence,
                   .open_results = wave_results_open,
                   .open_pack = pack_page_open_of},
    [MODE_COOP] = {DEFENCE_SCREEN, .seat_names = SEATS, .draw = draw_defence,
                   .mark_board = players_mark_board,
                   .draw_players = players_draw,
                   .open_results = wave_results_open},
    [MODE_VERSUS] = {DEFENCE_SCREEN, .seat_names = HALVES,
                     .draw = draw_versus, .mark_board = versus_draw_warnings,
                     .open_results = versus_results_open},
    [MODE_SIEGE] = {DEFENCE_SCREEN, .seat_names = SEATS, .draw = draw_defence,
                    .mark_board = mark_veteran,
                    .open_results = open_offer_or_recap,
                    .open_another = siege_choose_and_play},
    [MODE_SORTIE] = {.controls = &SORTIE_CONTROLS,
                     .scope = IN_SORTIE,
                     .pause = ACTION_SORTIE_PAUSE,
                     .prompt_hint =
                         "move DX DY, fire, auto on|off, wait N, run",
                     .seat_names = SEATS,
                     .draw = sortie_hud_draw,
                     .draw_preview = sortie_hud_draw_preview,
                     .open_results = sortie_results_open},
};
