/* Line mode's sentences. */
#include "base/phrase.h"
#include "content/load.h"
#include "lines/line_mode.h"
#include "match/siege.h"
#include "sim/defence/offer.h"
#include "support/seat.h"
#include "ui/desk.h"
#include "words/news.h"

static Store store;
static LineMode mode;
static Writer writer;
static size_t heard;

/* What it has said since the last call. */
static const char *said(void)
{
    fflush(writer.out);
    const char *news = writer.text + heard;
    heard = writer.size;
    return news;
}

static const char *tell(const char *line)
{
    line_mode_hear(&mode, line);
    return said();
}

static void hang_up(void)
{
    Problems problems = {0};
    line_mode_close(&mode, &problems);
    free(writer_close(&writer));
    store_close(&store);
}

static const char *begin_on(const char *map)
{
    Problems none = {0};
    store = store_open(seat_dir(), NULL);
    mode = (LineMode){.out = writer_open(&writer), .is_live = true};
    Session *session = session_new(map_parse(map, &none), NORMAL, 1);
    strcpy(session->map->id, "road");
    line_mode_start(&mode, session, match_fresh_save(&store, session), NULL);
    return said();
}

static const char *begin(void)
{
    return begin_on(ROAD_MAP);
}

static const struct {
    const char *line, *answer;
} EXCHANGES[] = {
    {"status", "Wave 0/3. Lives 3. Gold 60. Score 0. Tick 0.\n"
               "Next wave: 2 imps (each: small).\n"},
    {"  STATUS # why not", "Gold 60"},
    {"\ufeffstatus", "Gold 60"},
    {"map", "Route 1 goes by -1 2, 12 2.\n"},
    {"map", " 2 = = = = = = = = = = = =\n 3 . . G . . . . . . . . .\n"
            " 4 . . ~ ~ . . . . # . . .\n"},
    {"towers", "Gun costs 40, range 2. Goes bang.\n"},
    {"towers", "Gun at 2 3: tiers 0 and 0, target nearest, kills 0.\n"},
    {"look (2, 3)", "Upgrade a is Bigger, for 15.\n"},
    {"look\u00a08 4", "Tile 8 4 is rock.\n"},
    {"look 12 0", "Refused. That tile is off the board.\n"},
    {"look 1", "Not understood: write look X Y\n"},
    /* From beside the road, 2 tiles reach three of its tiles. */
    {"suggest gun", " covers 3 tiles of road"},
    {"xyzzy", "unknown command 'xyzzy'. Type help for a list.\n"},
    {"suggest elephant", "the choices are gun, keep\n"},
    {"suggest gnu", "unknown tower 'gnu'; did you mean 'gun'?\n"},
    {"suggest", "Not understood: write suggest TOWER\n"},
    {"stauts", "did you mean 'status'?"},
    {"bulid gun 1 1", "did you mean 'build'?"},
    {"fire", "unknown command 'fire'"},
    {"\x1b[2J%n", "unknown command '?'"},
    {"build gun 1", "Not understood: too few words; write build TOWER X Y\n"},
    {"build gun 1 2", "Refused. Gun can't stand on road"},
    {"upgrade 2 3 a", "Gun upgraded: Bigger.\nGold 45.\n"},
    {"target 2 3 weak", "It now picks the weak enemy.\n"},
    {"undo", "Undone.\nWave 0/3. Lives 3. Gold 100."},
    {"run", "No wave is under way."},
    {"wait 1000000000", "Tick 1000000000.\n"},
    {"?", "suggest TOWER: "},
};

TEST_EACH(each_line_gets_its_answer, LENGTH(EXCHANGES))
{
    assert_contains(begin(), "glacis: Road, on normal.");
    ck_assert_str_eq(tell("build gun 2 3"), "Gun built at 2 3.\nGold 60.\n");
    const char *answer = tell(EXCHANGES[_i].line);
    assert_contains(answer, EXCHANGES[_i].answer);
    ck_assert_str_eq(tell(" # nothing"), "");
    hang_up();
}
END_TEST

TEST(a_suggestion_begins_with_a_command_that_works)
{
    begin();
    char *line = strdup(tell("suggest gun"));
    *strstr(line, " covers") = '\0';
    const char *answer = tell(line);
    assert_contains(answer, "Gun built");
    free(line);
    hang_up();
}
END_TEST

static int count_scores(int marks)
{
    Scores scores;
    Problems none = {0};
    scores_load(&store, &scores, &none);
    int count = 0;
    EACH (const Score, score, scores.all)
        count += score->game.marks == marks;
    scores_free(&scores);
    return count;
}

TEST(a_retry_is_offered_from_the_first_wave_that_was_running)
{
    begin();
    for (int wave = 1; wave <= 3; wave++)
        tell("wave");
    assert_contains(tell("run"), "Type rewind 1 to try again");
    hang_up();
}
END_TEST

TEST(a_game_is_lost_rewound_and_won_and_each_ending_is_scored)
{
    begin();
    tell("auto on");
    tell("wave");
    const char *answer = tell("run");
    assert_contains(answer, "An imp got through with 8 of 8 health left.\n");
    assert_contains(answer, "Killed 0, and 3 got through.\n");
    assert_contains(answer, "The game is lost");
    ck_assert_int_eq(count_scores(0), 1);
    ck_assert_str_eq(tell("run"), "Refused. The game is over.\n");

    tell("rewind 1");
    tell("build gun 2 3");
    tell("build gun 6 3");
    tell("wave");
    answer = tell("run");
    assert_contains(answer, "Killed 6, and 0 got through.\n");
    assert_contains(answer, "The game is won");
    ck_assert_int_eq(count_scores(1 << MARK_REWOUND), 1);
    hang_up();
}
END_TEST

TEST_EACH(the_mark_of_a_boss_stops_time_only_for_one_who_can_answer, 2)
{
    begin_on("format = 2; name = \"x\"; entry = [0, 5]; exit = [29, 5];"
             "enemies = ({ name = \"imp\"; health = 999; speed = 3;"
             "  boss = true; dives = 3; rests = 2; attack = { cooldown = 900;"
             "  warning = 60; razes = true; }; });"
             "waves = ({ groups = ({ enemy = \"imp\"; count = 1; }); });");
    mode.is_live = _i;
    tell("build dart 5 3");
    tell("wave");
    const char *heard_now = tell("run");
    ck_assert_ptr_nonnull(
        strstr(heard_now, "The imp aims at tile 5 3. In 2s it destroys "
                          "the tower there.\n"));
    ck_assert_int_eq(!strstr(heard_now, "Dart at 5 3 was destroyed."), _i);
    if (mode.is_live)
        ck_assert_ptr_nonnull(
            strstr(tell("enemies"),
                   "goes underground for 3 tiles when hurt (then stays up "
                   "for 2), marks 1 group of towers and after 2s "
                   "destroys the tower there.\n"
                   "The imp aims at tile 5 3"));
    hang_up();
}

TEST(a_siege_tells_its_offers_in_numbers_and_takes_a_choice)
{
    store = store_open(seat_dir(), NULL);
    mode = (LineMode){.out = writer_open(&writer)};
    Session *run = siege_begin("1", 0, NULL, &(Problems){0});
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_GREEDY, 1);
    while (!offer_is_open(&run->world) && pilot_steer(&pilot, run))
        session_tick(run);
    pilot_stop(&pilot);
    Phrase news = phrase_event(&run->world, &(Event){.type = EVENT_WIN});
    ck_assert_str_eq(news.text, "The battle is won.");
    siege_advance(run);
    strcpy(run->map->hand.siege.offers.items->choices.items->gains, "dowry");
    int gold = run->map->balance.gold;
    line_mode_start(&mode, run, match_fresh_save(&store, run), NULL);
    const char *opening = said();
    assert_contains(opening, "Card 1 is dowry, a relic.");
    assert_contains(opening, phrase("Starting gold: %d to", gold).text);
    ck_assert(strncmp(tell("take 5"), "Refused.", 8) == 0);
    const char *next = "";
    while (run->map->hand.siege.battle == 1)
        next = tell("take 1");
    assert_contains(next, "Battle 2 of ");
    const char *cards = tell("cards");
    assert_contains(cards, "You hold dowry");
    hang_up();
}

TEST(units_take_orders_and_are_told_of)
{
    const char *start = begin_on(
        "format = 2; name = \"Post\"; post = [3, 4];"
        "routes = ( { points = ([0, 2], [9, 2]); } );"
        "commanders = ( { name = \"knight\"; shot = { damage = 1; }; } );");
    assert_contains(start, "Knight at 3 4: health 100 of 100, standing.\n");
    ck_assert_str_eq(tell("march 1 0"), "The knight is at 1 0.\n");
    assert_contains(tell("map"), " 0 . @ . ");
    tell("wave");
    ck_assert_str_eq(tell("march 5 2"), "The knight marches to 5 2.\n");
    assert_contains(tell("units"), "marching to 5 2.");
    ck_assert_str_eq(tell("ability"), "Refused. Knight has no ability.\n");
    hang_up();
}

TEST(rules_that_only_some_maps_have_are_told)
{
    begin_on(
        "format = 2; name = \"Rules\"; gold = 600; move_time = 9;"
        "tower_limit = 1; hoard = 0.1; power_price = 1; laps = 1;"
        "routes = ( { points = ([0, 2], [9, 2]); } );"
        "towers = ( { name = \"dart\"; cost = 100; road_health = 2; } );"
        "waves = ( { groups = ( { enemy = \"flyer\"; count = 1; } ); } );");
    tell("build dart 4 2");
    assert_contains(tell("look 4 2"), "with 200 of 200 health");
    assert_contains(tell("relocate 4 2 20 9"), "Dart moved to 20 9.");
    assert_contains(tell("build dart 1 1"), "Refused. You can have only 1");
    assert_contains(tell("status"), "Your gold adds 50% to towers' damage.");
    assert_contains(tell("powers"), "Each use costs 30 gold.");
    tell("wave");
    assert_contains(tell("run"), "A flyer got through, and starts again");
    hang_up();
}

TEST(look_tells_of_the_special_rules)
{
    begin_on("format = 2; name = \"Special\"; gold = 999;"
             "routes = ( { points = ([0, 2], [29, 2]); } );"
             "towers = ( \"glue\", { name = \"dart\"; special = { wire = 4; "
             "duet = true; lone = 5; }; } );");
    tell("build dart 4 1");
    assert_contains(tell("look 4 1"), "reaches the whole board.");
    tell("build dart 4 4");
    assert_contains(tell("look 4 2"), "A wire crosses this tile.");
    tell("build glue 4 5");
    assert_contains(tell("look 4 4"),
                    "The glue at 4 5 fires its shots too.\nIt holds 1 wire.");
    hang_up();
}

TEST(a_commander_can_be_chosen_until_the_first_command)
{
    assert_contains(begin_on("format = 2; name = \"Two\";"
                             "routes = ( { points = ([0, 2], [29, 2]); } );"
                             "commanders = ( \"marshal\", \"witch\" );"),
                    "Type commander witch to choose the witch. Walkers");
    assert_contains(tell("commander wizard"), "no such commander");
    line_mode_save(&mode); /* as happens before the first prompt */
    assert_contains(tell("commander Witch"), "Witch at ");
    tell("wave");
    assert_contains(tell("commander marshal"), "Refused. It is too late");
    tell("rewind 1");
    assert_contains(tell("units"), "Witch at ");
    hang_up();
}

TEST(a_wave_says_where_it_comes_from)
{
    begin_on("format = 2; name = \"Fork\";"
             "routes = ({ points = ([-1, 5], [2, 5], [2, 9], [9, 9]); },"
             "          { points = ([-1, 5], [2, 5], [2, 1], [9, 1]); });"
             "waves = ({ groups = ("
             "  { enemy = \"walker\"; count = 1; route = 2; }); });");
    assert_contains(tell("waves"), ", from the top road.");
    hang_up();
}
