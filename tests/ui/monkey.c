/* Seeded random keys, clicks and resizes, on whatever screen they lead to.
 * GLACIS_MONKEY=N makes each run N inputs long. */
#include "content/siege/battle.h"
#include "content/siege/draft.h"
#include "content/siege/plan.h"
#include "match/siege.h"
#include "screens/play/start.h"
#include "screens/siege/menu.h"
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

static void poke_for(long inputs, Random *random)
{
    for (; inputs > 0; inputs--) {
        poke(random);
        if (!ui_update_stack(&desk)) {
            ck_assert_int_eq(desk.exit_errors.count, 0);
            desk_open();
            ui_update_stack(&desk);
        }
        assert_fit_to_show(ui_draw(&desk));
    }
}

static void assert_all_records_load(void)
{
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

static long inputs_wanted(long usual)
{
    const char *length = getenv("GLACIS_MONKEY");
    return length ? strtol(length, NULL, 10) : usual;
}

TEST_EACH(no_input_breaks_a_screen_or_a_save, 10)
{
    Random random = {(uint64_t)_i};
    desk_open();
    if (_i >= 8)
        game_open_map(&desk,
                      game_map(_i == 8 ? "campaign:coppice" : "campaign:18"),
                      NORMAL);
    else if (_i >= 6)
        sortie_open(&desk);
    else if (_i % 2)
        desk_play(ROAD_MAP);
    poke_for(inputs_wanted(1500), &random);
    assert_all_records_load();
}

/* The rest starts at screens that no monkey would reach. The first places are
 * the kinds of offer. */
enum {
    IN_A_WAVE = OFFER_OF_EVENT + 1,
    RUN_WON,
    RUN_LOST,
    SIEGE_MENU,
    MUSTER,
    COMMANDERS,
    STORY_ENDING,
    JOURNEY,
    PLACES
};

/* It holds about a third of all relics and curses, and has some towers. Every
 * way from its battle has an event, a market and a camp. */
static Session *rich_run(Random *random)
{
    static const StopKind KINDS[] = {STOP_EVENT, STOP_MARKET, STOP_CAMP};
    const SiegePlan *plan = siege_plan();
    Map *first = siege_first_map(
        phrase("%d", random_below(random, 1000)).text,
        random_below(random, RANK_TOP + 1),
        plan->starts.items[random_below(random, plan->starts.count)].name,
        &(Problems){0});
    Run run = run_at_start(first);
    EACH (const Card, card, plan->game->cards)
        if (card->offered && !has_bit(PIECES, card->kind) &&
            random_below(random, card->rarity == RARE ? 2 : 8) == 0)
            run_gain(&run, card->name);
    EACH (Stop, stop, run.siege.stops)
        if (stop->step >= 1 && stop->step <= LENGTH(KINDS))
            stop->kind = (int)KINDS[stop->step - 1];
    run.siege.coins = random_below(random, 300);
    Session *session =
        session_new(run_battle(&run, &run.siege.front), NORMAL, 1);
    run_free(&run);
    map_free(first);
    const Map *map = session->map;
    session->world.gold += 2000;
    for (int i = 0; i < 20; i++)
        session_do(session, (Command){COMMAND_BUILD,
                                      {random_below(random, map->width),
                                       random_below(random, map->height)},
                                      .value = i % map->towers.count});
    return session;
}

static void win_at_once(World *world)
{
    world->wave = world->map->waves.count;
    world->stars = 3;
    offer_next(world);
}

static void open_run(int place, Random *random)
{
    Session *run = rich_run(random);
    World *world = &run->world;
    if (place == RUN_WON)
        run->map->hand.siege.battles = 1;
    if (place == IN_A_WAVE) {
        for (int i = 0; i < 3; i++)
            session_do(run, (Command){.type = COMMAND_WAVE});
    } else if (place == RUN_LOST) {
        world->lives = 0;
        world->outcome = LOST;
    } else {
        win_at_once(world);
    }
    while (siege_advance(run) && offer_is_open(world) &&
           offer_pending(world)->what != place)
        session_do(run, (Command){COMMAND_TAKE, .value = 1});
    game_open(&desk, run, NULL);
}

static void open_place(int place, Random *random)
{
    if (place <= RUN_LOST) {
        open_run(place, random);
    } else if (place == SIEGE_MENU) {
        siege_menu_open(&desk);
    } else if (place == MUSTER) {
        siege_choose_and_play(&desk, rich_run(random));
    } else if (place == COMMANDERS) {
        game_open_map(&desk, game_map("campaign:18"), NORMAL);
    } else if (place == STORY_ENDING) {
        Session *last = session_new(game_map("campaign:18"), NORMAL, 1);
        win_at_once(&last->world);
        game_open(&desk, last, NULL);
    } else {
        click("Campaign");
    }
    run_ticks(1);
}

/* A monkey soon leaves a screen, so it is put back often. */
TEST_EACH(no_input_breaks_a_screen_of_a_run_or_a_story, PLACES)
{
    enum { VISIT = 60 };
    static const Tile SIZES[] = {{80, 24}, {132, 43}, {81, 60}, {169, 25}};
    Random random = {(uint64_t)_i};
    for (long visit = 0; visit < inputs_wanted(4L * VISIT) / VISIT; visit++) {
        desk_open();
        resize(SIZES[visit % 4].x, SIZES[visit % 4].y);
        open_place(_i, &random);
        poke_for(VISIT, &random);
    }
    assert_all_records_load();
}
