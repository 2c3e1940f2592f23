/* Seeded random keys, clicks and resizes, on whatever screen they lead to.
 * GLACIS_MONKEY=N makes each run N inputs long. */
#include "match/siege.h"
#include "screens/play/start.h"
#include "sim/defence/offer.h"
#include "support/games.h"
#include "ui/desk.h"

static int random_key(Random *random)
{
    Action action = (Action)random_below(random, ACTIONS);
    switch (random_below(random, 8)) {
    case 0: return PRESS_ENTER;
    case 1: return PRESS_DOWN;
    case 2:
        return random_below(random, 50) ? random_below(random, 128) : L'界';
    default: return action == ACTION_QUIT ? 'n' : ACTION_INFO[action].keys[0];
    }
}

static void poke(Random *random)
{
    int x = random_below(random, desk.display.width + 2) - 1;
    int y = random_below(random, desk.display.height + 2) - 1;
    int dice = random_below(random, 100);
    bool small = desk.display.width < 80 || desk.display.height < 24;
    if (small) {
        resize(80, 24);
    } else if (dice < 60) {
        press(random_key(random));
    } else if (dice < 85) {
        mouse((InputType)(INPUT_POINT + dice % 4), x, y);
    } else if (dice < 87) {
        resize(random_below(random, 170), random_below(random, 60));
    } else if (dice < 89) {
        desk.display.best = (Palette)random_below(random, PALETTES);
        desk.display.unicode = dice % 2;
    } else if (dice < 90) {
        ui_input(&desk, (Input){.type = INPUT_SUSPEND});
    } else {
        run_ticks(random_below(random, 300));
    }
}

static bool is_allowed(Paint paint)
{
    return paint == PAINT_OWN || desk.look.palette == RICH ||
           (desk.look.palette == PLAIN && paint < 8);
}

static void assert_fit_to_show(const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Cell cell = canvas->cells[i];
        bool fit =
            (cell.glyph ? text_is_shown(cell.glyph) : canvas->unicode) &&
            (cell.glyph <= '~' || canvas->unicode) &&
            is_allowed(cell.style.fore) && is_allowed(cell.style.back);
        if (!fit)
            ck_abort_msg("cell %d of:\n%.3000s", i, screen());
    }
}

/* At its first offer, which no monkey would reach. */
static void open_siege(int seed)
{
    Session *run =
        siege_begin(phrase("%d", seed).text, 0, NULL, &(Problems){0});
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_GREEDY, 1);
    while (!offer_is_open(&run->world) && pilot_steer(&pilot, run))
        session_tick(run);
    pilot_stop(&pilot);
    game_open(&desk, run, NULL);
}

TEST_EACH(no_input_breaks_a_screen_or_a_save, 13)
{
    const char *length = getenv("GLACIS_MONKEY");
    Random random = {(uint64_t)_i};
    desk_open();
    if (_i >= 11)
        game_open_map(&desk,
                      game_map(_i == 11 ? "campaign:coppice" : "campaign:18"),
                      NORMAL);
    else if (_i >= 8)
        open_siege(_i);
    else if (_i >= 6)
        sortie_open(&desk);
    else if (_i % 2)
        desk_play(ROAD_MAP);
    for (long left = length ? strtol(length, NULL, 10) : 1500; left > 0;
         left--) {
        poke(&random);
        if (!ui_update_stack(&desk)) {
            ck_assert_int_eq(desk.exit_errors.count, 0);
            desk_open();
            ui_update_stack(&desk);
        }
        assert_fit_to_show(ui_draw(&desk));
    }
    desk_open();
    for (Location location = STORE_SAVES; location <= STORE_REPLAYS;
         location++) {
        Folder folder = folder_list(desk.store, location);
        EACH (const Listing, listing, folder) {
            Problems problems = {0};
            Session *session = record_load(listing->path, &problems);
            ck_assert_msg(session, "%s", problems.lines[0]);
            session_free(session);
        }
        folder_free(&folder);
    }
}
END_TEST
