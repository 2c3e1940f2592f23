/* The campaign's page: locks, medals, challenges and modifiers. */
#include "content/catalog.h"
#include "match/siege_bot.h"
#include "store/scores.h"
#include "ui/desk.h"

/* Files a win, as if it had been played. */
static void file_win(const char *name, Summary game)
{
    static int filed;
    Problems problems = {0};
    Session *session =
        session_new(must_have(catalog_open(name, &problems)), NORMAL, 1);
    Score score =
        score_of(session, desk.store->player, phrase("won-%d", filed++).text);
    memcpy(game.map, score.game.map, sizeof game.map);
    game.outcome = WON;
    score.game = game;
    ck_assert(scores_add(desk.store, &score, &problems));
    session_free(session);
}

static bool is_playing(const char *name)
{
    Problems problems = {0};
    Map *map = must_have(catalog_open(name, &problems));
    bool same = strcmp(desk_world()->map->id, map->id) == 0;
    map_free(map);
    return same;
}

TEST(a_new_player_is_in_the_first_wave_within_four_keys)
{
    desk_open();
    type("\n\nxn");
    ck_assert(is_playing("campaign:1"));
    ck_assert(world_in_wave(desk_world()));
}
END_TEST

TEST(a_new_player_can_build_where_the_cursor_starts)
{
    desk_open();
    type("\n\nx1\nn");
    ck_assert_int_eq(desk_world()->towers.count, 1);
    run_wave();
    ck_assert_int_ge(desk_world()->towers.items[0].kills, 5);
}
END_TEST

TEST(a_map_is_locked_until_the_one_before_is_won_by_hand)
{
    desk_open();
    file_win("campaign:1", (Summary){.stars = 3, .marks = 1 << MARK_BOT});
    type("\nj\n");
    assert_shows("It is locked");
    press(PRESS_ESCAPE);
    file_win("campaign:1", (Summary){.stars = 1, .difficulty = EASY});
    type("\nj\n");
    assert_shows("It is locked");
    type("k\n");
    ck_assert(is_playing("campaign:2"));
}
END_TEST

TEST(a_medal_counts_for_easier_difficulties_and_not_for_harder)
{
    desk_open();
    file_win("campaign:1", (Summary){.stars = 2, .difficulty = NORMAL});
    file_win("campaign:1",
             (Summary){.stars = 3, .difficulty = HARD, .modified = true});
    file_win("campaign:1",
             (Summary){.stars = 3, .difficulty = EASY, .challenge = 2});
    type("\nm");
    assert_shows("★★·   ★★·     ···");
    assert_shows("4 of ");
    assert_shows(" stars, 1 of ");
}
END_TEST

TEST(a_challenge_and_modifiers_are_chosen_for_a_map)
{
    desk_open();
    type("\nc\nj\n");
    click("Swift");
    click("Fog");
    click("Sturdy");
    click("Fog");
    type("\033");
    assert_shows("sturdy,swift");
    type("\n");
    const CardHand *hand = &desk_world()->map->hand;
    ck_assert_int_eq(hand->challenge, 2);
    ck_assert_str_eq(hand->cards, "sturdy,swift");
}
END_TEST

TEST(a_skirmish_map_takes_modifiers_which_stay_on_for_the_next)
{
    desk_open();
    click("Skirmish");
    type("c");
    click("Swift");
    type("\033j");
    assert_shows("Score x1.15  swift");
    type("\n");
    ck_assert(is_playing("meander"));
    ck_assert_str_eq(desk_world()->map->hand.cards, "swift");
}
END_TEST

TEST(a_win_leads_to_the_next_map_on_the_same_difficulty)
{
    Problems problems = {0};
    Pilot pilot = {0};
    Session *session =
        session_new(catalog_open("campaign:1", &problems), EASY, 1);
    bots_attach(&pilot, session, BOT_GREEDY, 1);
    desk_open();
    game_open(&desk, session, &pilot);
    run_ticks(100000);
    assert_shows("Victory");
    desk_game()->stage.pace = 4 * PACE_NORMAL;
    type("\nx");
    assert_shows("Speed 1x");
    ck_assert(is_playing("campaign:2"));
    ck_assert_int_eq(desk_world()->difficulty, EASY);
    assert_shows(desk_world()->map->about);
}
END_TEST
