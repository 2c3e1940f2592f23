/* A run of Siege on the screen: offers, the story, the daily, the career. */
#include "match/siege.h"

#include "content/siege/atlas.h"
#include "content/siege/plan.h"
#include "content/siege/run.h"
#include "host/limits.h"
#include "match/siege_bot.h"
#include "screens/menus/records.h"
#include "screens/play/replay.h"
#include "screens/siege/menu.h"
#include "sim/defence/offer.h"
#include "store/career.h"
#include "ui/desk.h"

#include <signal.h>
#include <sys/resource.h>

static const Siege *siege(void)
{
    return &desk_world()->map->hand.siege;
}

static void begin(const char *which)
{
    desk_open();
    siege_play(&desk, siege_begin(which, 0, NULL, &(Problems){0}));
}

/* A bot gives the commands as a player would, so the run is unmarked. It has
 * gold to spare, so that no tuning of the data can make it lose. */
static void win_battle(void)
{
    Game *game = desk_game();
    World *world = &game->stage.session->world;
    Pilot bot = {0};
    bot_attach(&bot, BOT_GREEDY, 1);
    world->gold += 400 * siege()->battle * siege()->battle;
    while (world->outcome == OPEN && !offer_is_open(world)) {
        Command command = bot.think(bot.bot, world);
        bool waits =
            command.type == COMMAND_WAIT || command.type == COMMAND_RUN;
        if (waits)
            run_ticks(MAX(command.value, 1));
        else
            ck_assert(game_do(game, command));
    }
    pilot_stop(&bot);
    run_ticks(1000);
}

static void lose(void)
{
    while (desk_world()->outcome == OPEN) {
        type("n");
        run_wave();
    }
    run_ticks(1000);
}

static bool career_holds(Fact fact, const char *value)
{
    Career career = career_load(desk.store);
    bool has = career_has(&career, fact, value);
    names_free(&career);
    return has;
}

static const char *on_offer(int choice)
{
    return offer_pending(desk_world())->choices.items[choice].name;
}

static void take_the_first_of_all(void)
{
    for (int i = 0; offer_is_open(desk_world()); i++) {
        ck_assert_int_lt(i, OFFERS_MAX);
        type("1\n");
    }
}

TEST(a_won_battle_offers_cards_and_then_goes_on)
{
    begin("1");
    win_battle();
    Phrase first = card_title(on_offer(0)), second = card_title(on_offer(1));
    assert_shows(first.text);
    type("2\n");
    take_the_first_of_all();
    assert_shows(phrase("2/%d", siege()->battles).text);
    type("d");
    assert_shows(second.text);
    assert_hides(first.text);
}

TEST(an_offer_comes_back_after_a_look_at_the_board_or_a_hang_up)
{
    begin("1");
    win_battle();
    char *offer = must_have(strdup(screen()));
    press(PRESS_ESCAPE);
    assert_shows("Enter choose");
    type("\n");
    ck_assert_str_eq(screen(), offer);
    desk_open();
    ck_assert(resume_newest(&desk));
    ck_assert_str_eq(screen(), offer);
    free(offer);
    mouse_on_text(INPUT_POINT, card_title(on_offer(2)).text);
    click(card_title(on_offer(2)).text);
    ck_assert_int_eq(desk_world()->taken[0], 3);
}

TEST(a_card_says_what_it_would_do_to_these_towers)
{
    begin("1");
    Map *map = desk_game()->stage.session->map;
    win_battle();
    strcpy(map->hand.siege.offers.items->choices.items->gains, "masons");
    press(PRESS_ESCAPE);
    type("\n1");
    int cost = map->towers.items[0].cost;
    assert_shows(phrase("%d to %d", cost, (3 * cost + 2) / 4).text);
}

/* On the map, it takes the way that has the most battles. */
static void take_the_longest_way(void)
{
    for (const RunOffer *offer; (offer = offer_pending(desk_world()));) {
        int best = 0;
        const RunChoice *choices = offer->choices.items;
        for (int i = 1; offer->what == OFFER_OF_MAPS && i < offer_size(offer);
             i++)
            if (atlas_fights_from(siege(), choices[i].stop) >
                atlas_fights_from(siege(), choices[best].stop))
                best = i;
        if (offer->what == OFFER_OF_MARKET)
            mouse_on_text(INPUT_POINT, "Leave");
        else
            type(phrase("%d", best + 1).text);
        type("\n");
    }
}

TEST(a_won_run_tells_its_story_and_opens_the_next_rank)
{
    begin("2");
    while (desk_world()->outcome == OPEN) {
        desk_game()->stage.session->world.lives = 1000;
        win_battle();
        take_the_longest_way();
    }
    assert_shows("You won all 9 battles");
    assert_shows(
        phrase("1  %s", plan_army(siege()->stops.items->front.army)->title)
            .text);
    assert_shows(phrase("9  %s", plan_army(siege()->front.army)->title).text);
    assert_shows("Title menu");
    assert_shows("glacis siege 2 --commander marshal");
    assert_shows("The Marshal marched with ");
    assert_contains(desk.exit_message.text, siege()->veteran.name);
    assert_contains(desk.exit_message.text, " was beaten at ");
    assert_lacks(desk.exit_message.text, "%");
    assert_shows("Rank 1 is unlocked");
    char tower[NAME_SIZE];
    memcpy(tower, desk_world()->map->towers.items[0].name, NAME_SIZE);
    ck_assert(career_holds(FACT_WON_WITH, tower));
    type("\n\n");
    ck_assert_int_eq(siege()->rank, 1);
    desk_open();
    siege_menu_open(&desk);
    assert_shows("New run, at rank 1");
    type("ll");
    assert_shows("New run, at rank 1");
    type("jj\n");
    assert_shows(phrase("★ %s", title_of(tower).text).text);
}

TEST(the_runs_of_a_rank_share_a_leaderboard)
{
    begin("1");
    lose();
    assert_shows("place 1 of 1");
    begin("2");
    lose();
    assert_shows(" of 2");
}

TEST(a_server_says_why_a_worse_game_has_no_place)
{
    static HostConfig config;
    int scores[2];
    for (int i = 0; i < LENGTH(scores); i++) {
        begin("1");
        ck_assert(host_config_load(desk.store, &config, &(Problems){0}));
        limits_apply(desk.store, &config);
        desk_game()->stage.session->world.score = 200 - 100 * i;
        lose();
        scores[i] = (int)desk_world()->score;
    }
    assert_shows(
        phrase("%d on rank 0, but your best is %d", scores[1], scores[0])
            .text);
}

TEST(a_step_back_is_refused_with_the_true_reason)
{
    begin("1");
    type("n..,");
    assert_shows("This game never goes back in time.");
    ck_assert_int_eq(desk_world()->tick, 2);
}

TEST(no_hint_offers_to_try_a_wave_again)
{
    begin("1");
    World *world = &desk_game()->stage.session->world;
    world->gold += 1000;
    /* Advice about an enemy would come first. */
    EACH (EnemyDef, def, desk_game()->stage.session->map->enemies) {
        *def->counter = '\0';
        def->resists = 0;
    }
    type("1\t\n");
    press(PRESS_ESCAPE);
    type("uyn");
    run_wave();
    world->lives--;
    desk.message = (Message){0};
    assert_shows("Spend your gold");
}

static bool is_practice(void)
{
    return has_bit(desk_game()->stage.session->marks, MARK_PRACTICE);
}

TEST(quitting_the_daily_goes_back_to_the_same_try)
{
    begin("daily");
    type("n");
    run_ticks(10);
    begin("daily");
    ck_assert(!is_practice());
    ck_assert_int_eq(desk_world()->wave, 1);
}

TEST(neither_an_ending_nor_a_discard_gives_the_ranked_try_back)
{
    begin("daily");
    desk_open();
    Folder saves = folder_list(desk.store, STORE_SAVES);
    ck_assert_int_eq(saves.count, 1);
    ck_assert(folder_discard(desk.store, STORE_SAVES, saves.items[0].id,
                             &(Problems){0}));
    folder_free(&saves);
    begin("daily");
    ck_assert(is_practice());
    lose();
    assert_shows("(practice)");
}

TEST(a_daily_at_a_higher_rank_is_practice_on_the_days_own_board)
{
    desk_open();
    siege_play(&desk, siege_begin("daily", 1, NULL, &(Problems){0}));
    ck_assert(is_practice());
    lose();
    begin("daily");
    ck_assert(!is_practice());
    lose();
    assert_shows("1 of 2");
}

TEST(a_full_disk_does_not_cost_the_ranked_try)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    desk_open();
    Session *run = siege_begin("daily", 0, NULL, &(Problems){0});
    /* There is room for a line of the career, but not for a save. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    siege_play(&desk, run);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_shows("You still have your ranked try.");
    begin("daily");
    ck_assert(!is_practice());
}

TEST(a_finished_daily_counts_for_the_streak_and_a_past_one_is_practice)
{
    begin("daily");
    lose();
    desk_open();
    siege_menu_open(&desk);
    assert_shows("You have played it today. Streak: 1 day.");
    begin("2026-01-01");
    ck_assert(is_practice());
}

static int battle_shown(void)
{
    return replay_screen_stage(&desk)->session->map->hand.siege.battle;
}

TEST(a_replay_goes_through_every_battle)
{
    desk_open();
    Session *run = siege_begin("3", 0, NULL, &(Problems){0});
    Pilot pilot = {0};
    siege_bot_attach(&pilot, BOT_GREEDY, BOT_GREEDY, 1);
    siege_finish(&pilot, run);
    pilot_stop(&pilot);
    int battles = run->map->hand.siege.battle;
    ck_assert_int_gt(battles, 2);
    replay_screen_open(&desk, run);
    ck_assert_int_eq(battle_shown(), 1);
    int waves = replay_screen_stage(&desk)->session->map->waves.count;
    type(phrase("gwave %d\n", waves + 1).text);
    ck_assert_int_eq(battle_shown(), 2);
    type("[");
    ck_assert_int_eq(battle_shown(), 1);
    while (battle_shown() == 1)
        run_ticks(1);
    assert_shows("Chosen: ");
    run_ticks(INT_MAX);
    ck_assert_int_eq(battle_shown(), battles);
    assert_shows("The end of the replay");
    assert_hides("recorded state");
}
