/* Building with few keys: best tiles, the queue, copies and lines. */
#include "bot/sites.h"
#include "content/catalog.h"
#include "ui/desk.h"

static const char FIELD[] =
    "format = 2; name = \"Field\"; gold = 50; lives = 99; reward = 100;\n"
    "raise = 0; interest = 0.0; entry = [0, 2]; exit = [7, 2];\n"
    "terrain = ( \"........\", \"........\", \"........\", \"........\", "
    "\"........\" );\n"
    "enemies = ( { name = \"imp\"; health = 8; speed = 9; } );\n"
    "towers = ( { name = \"brick\"; cost = 10; range = 0; cooldown = 9; shot "
    "= { damage = 0; speed = 1; reach = 1; }; } "
    ");\n"
    "waves = ( { groups = ( { enemy = \"imp\"; count = 1; } ); },\n"
    "          { groups = ( { enemy = \"imp\"; count = 1; } ); } );\n";

static const Tower *tower_at(int x, int y)
{
    return world_tower_at(desk_world(), (Tile){x, y});
}

static int queued(void)
{
    return desk_game()->stage.orders.count;
}

static void set_gold(int gold)
{
    desk_game()->stage.session->world.gold = gold;
}

TEST(tab_goes_through_the_best_tiles_and_round_again)
{
    Stage *stage = &desk_play(ROAD_MAP)->stage;
    Site sites[8];
    ck_assert_int_eq(sites_suggest(desk_world(), 0, sites, 8), 8);
    move_to(0, 5);
    press('1');
    for (int i = 0; i <= 8; i++) {
        press(PRESS_TAB);
        ck_assert(tile_equal(stage->cursor, sites[i % 8].tile));
    }
    press(PRESS_BACK_TAB);
    press(PRESS_ENTER);
    ck_assert_ptr_nonnull(world_tower_at(desk_world(), sites[7].tile));
}

/* With no opponent, and so with no shared log. */
static Stage *open_versus(int seat)
{
    desk_open();
    Session *session =
        session_new(catalog_open("versus:1", &(Problems){0}), NORMAL, 1);
    session->seating.own = seat;
    session->world.gold = 1000;
    return &game_push(&desk, session, (Save){0}, NULL)->stage;
}

TEST_EACH(in_versus_the_best_tiles_are_on_your_own_half, SIDES)
{
    const Stage *stage = open_versus(_i);
    type("1\t");
    assert_shows("Good tile 1 of");
    ck_assert_int_eq(map_side_of(desk_world()->map, stage->cursor), _i);
}

TEST(an_order_is_shown_until_the_gold_comes_and_buys_it)
{
    desk_play(ROAD_MAP);
    type(":build gun 5 3\n:build gun 6 3\n");
    move_to(7, 3);
    type("1\n");
    ck_assert(!tower_at(7, 3) && queued() == 1);
    press('n');
    assert_shows("Queue");
    ck_assert(tile_shows((Tile){7, 3}, '$'));
    run_wave();
    ck_assert(tower_at(7, 3) && queued() == 0);
    ck_assert_int_eq(desk_world()->gold, 0);
    assert_hides("Queue");
}

TEST(the_queue_is_still_there_when_the_game_is_resumed)
{
    desk_play(ROAD_MAP);
    type(":build gun 5 3\n:build gun 6 3\n");
    move_to(7, 3);
    type("1\nu");
    ui_input(&desk, (Input){.type = INPUT_HANG_UP});
    ck_assert(!ui_update_stack(&desk));
    desk_open();
    press(PRESS_ENTER);
    ck_assert_int_eq(queued(), 2);
    set_gold(500);
    press('n');
    ck_assert(tower_at(7, 3)->tiers[0] == 1 && queued() == 0);
    desk_open();
    press(PRESS_ENTER);
    ck_assert_int_eq(queued(), 0);
}

TEST(the_queue_keeps_its_order_and_holds_no_more_upgrades_than_there_are)
{
    desk_play(ROAD_MAP);
    set_gold(0);
    move_to(5, 3);
    type("1\nUuu");
    ck_assert_int_eq(queued(), 3);
    set_gold(59);
    press('n');
    ck_assert(tower_at(5, 3) && queued() == 2);
    ck_assert_int_eq(desk_world()->gold, 19);
}

TEST(sell_and_undo_take_orders_back_before_they_touch_a_tower)
{
    desk_play(ROAD_MAP);
    move_to(5, 3);
    type("1\n");
    set_gold(0);
    type("uUs");
    ck_assert(tower_at(5, 3) && queued() == 0);
    type("uUz");
    ck_assert(tower_at(5, 3) && queued() == 1);
    type(":undo\n");
    ck_assert(!tower_at(5, 3) && queued() == 0);
}

TEST(an_order_that_has_become_impossible_goes_with_all_for_its_tile)
{
    desk_play(ROAD_MAP);
    move_to(5, 3);
    type("2\n");
    type(":build gun 5 3\n");
    set_gold(500);
    type(":target 5 3 last\n");
    ck_assert_int_eq(queued(), 0);
    assert_shows("Dropped from the queue");
    ck_assert_int_eq(desk_world()->gold, 500);
}

TEST(a_copy_has_the_upgrades_and_the_targeting)
{
    desk_play(ROAD_MAP);
    move_to(5, 3);
    type("1\nuUtC");
    assert_shows("with 2 upgrades. It costs 75 gold.");
    set_gold(60);
    type("l\n");
    ck_assert(tower_at(6, 3)->tiers[0] == 1 && queued() == 2);
    set_gold(100);
    press('n');
    ck_assert_int_eq(tower_at(6, 3)->tiers[1], 1);
    ck_assert_int_eq(tower_at(6, 3)->targeting, tower_at(5, 3)->targeting);
    type("l1\n");
    ck_assert_int_eq(tower_at(7, 3)->tiers[0], 0);
}

TEST(a_line_leaves_the_path_open_and_queues_what_it_cannot_pay_for)
{
    desk_play(FIELD);
    move_to(2, 0);
    type("1Bjjjj\n");
    ck_assert(desk_world()->towers.count == 4 && !tower_at(2, 4));
    move_to(4, 4);
    type("Bkkk\n");
    ck_assert(tower_at(4, 4) && queued() == 3);
    press('n');
    run_wave();
    ck_assert(tower_at(4, 1) && queued() == 0);
}

TEST(the_mouse_draws_a_line_and_one_undo_takes_its_orders_back)
{
    desk_play(FIELD);
    press('1');
    click("line");
    mouse_on_tile(INPUT_CLICK, (Tile){0, 0});
    ck_assert_int_eq(desk_world()->towers.count, 0);
    mouse_on_tile(INPUT_CLICK, (Tile){7, 0});
    ck_assert(desk_world()->towers.count == 5 && queued() == 3);
    click("Queue");
    ck_assert(desk_world()->towers.count == 5 && queued() == 0);
}

TEST(a_send_has_a_key_of_its_own)
{
    open_versus(0);
    press('n');
    press('!');
    ck_assert_int_eq(desk_world()->coming_sends.count, 1);
    ck_assert_int_eq(desk_world()->coming_sends.items[0].send, 0);
}

TEST(a_command_typed_over_the_send_panel_sends_nothing)
{
    open_versus(0);
    press('n');
    type("o:sell 1 1\n");
    ck_assert_int_eq(desk_world()->coming_sends.count, 0);
    press('1');
    ck_assert_int_eq(desk_world()->coming_sends.count, 1);
}

TEST(news_goes_after_a_few_seconds_of_play)
{
    desk_play("format = 1; name = \"Long\"; routes = ({ points = ([0, 0], "
              "[29, 0]); });"
              "enemies = ({ name = \"imp\"; health = 8; speed = 1; });"
              "waves = ({ groups = ({ enemy = \"imp\"; count = 1; }); });");
    type("n:build dart 9 9\n:sell 9 9\n");
    run_ticks(3 * TICKS_PER_SECOND);
    ck_assert_str_ne(desk.message.text, "");
    run_ticks(3 * TICKS_PER_SECOND);
    ck_assert_str_eq(desk.message.text, "");
}

/* The bend of the top road has the best tiles. */
TEST(tab_leads_to_the_road_that_has_no_tower_yet)
{
    Stage *stage =
        &desk_play(
             "format = 2; name = \"m\"; gold = 900; towers = ({ name = "
             "\"dart\"; });"
             "routes = ({ points = ([-1, 1], [20, 1], [20, 3], [-1, 3]); },"
             "          { points = ([-1, 16], [30, 16]); });"
             "waves = ({ groups = ({ enemy = \"walker\"; count = 1; }); });")
             ->stage;
    move_to(0, 9);
    type("1\t\n");
    ck_assert_int_lt(stage->cursor.y, 9);
    press(PRESS_TAB);
    ck_assert_int_gt(stage->cursor.y, 9);
}
