/* A run as a game like any other: offers, the record, the save, undo. */
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "content/write.h"
#include "match/match.h"
#include "match/siege.h"
#include "match/siege_bot.h"
#include "session/replay.h"
#include "session/state.h"
#include "session/trace.h"
#include "siege/journey.h"
#include "store/record.h"
#include "support/games.h"

static void assert_same_map(const Map *a, const Map *b)
{
    char *first = map_write(a), *second = map_write(b);
    ck_assert(strcmp(first, second) == 0);
    free(first);
    free(second);
}

TEST(it_starts_with_three_towers_and_a_power)
{
    Session *run = begin("1", 0);
    ck_assert_int_eq(run->map->towers.count, 3);
    ck_assert_int_eq(run->map->powers.count, 1);
    ck_assert_int_eq(take(run, 1), REFUSED_CHOICE);
    session_free(run);
}

TEST(a_name_is_a_number_or_a_day)
{
    static const char *const BAD[] = {"", "-1", "x", "2026-02-30", "1.5"};
    for (int i = 0; i < LENGTH(BAD); i++) {
        Problems problems = {0};
        ck_assert(!siege_begin(BAD[i], 0, NULL, &problems));
        assert_contains(problems.lines[0], "whole number");
        problems_clear(&problems);
    }
    Session *today = begin("daily", 0);
    Session *dated = begin(today->map->id + strlen(SIEGE_PREFIX), 0);
    ck_assert(siege_is_daily(today->map->id));
    assert_same_map(today->map, dated->map);
    session_free(today);
    session_free(dated);
}

TEST(only_a_choice_on_offer_is_accepted)
{
    Session *run = begin("1", 0);
    fight(run);
    ck_assert_int_eq(session_do(run, (Command){.type = COMMAND_WAVE}),
                     REFUSED_OFFER);
    ck_assert_int_eq(take(run, 0), REFUSED_CHOICE);
    ck_assert_int_eq(take(run, 5), REFUSED_CHOICE);
    ck_assert_int_eq(take(run, 3), ACCEPTED);
    ck_assert_int_eq(run->world.outcome, OPEN);
    session_free(run);
}

TEST(the_trace_tells_of_offers_and_the_end_is_the_runs)
{
    Session *run = begin("1", 0);
    Writer writer;
    FILE *out = writer_open(&writer);
    run->listener = trace_listener(out, true);
    fight(run);
    const RunChoice *cards = offer_pending(&run->world)->choices.items;
    answer(run, 2);
    go_on(run);
    trace_end(out, &run->world);
    char *trace = writer_close(&writer);
    char *offer =
        text_format(" event=offer what=card choices=%s,%s,%s,none\n",
                    cards[0].name, cards[1].name, cards[2].name);
    char *taken = text_format(" event=take choice=%s\n", cards[1].name);
    assert_contains(trace, offer);
    assert_contains(trace, taken);
    assert_contains(trace, " event=offer what=map choices=");
    assert_contains(trace, " event=end outcome=open wave=4 ");
    assert_contains(trace, " battle=2\n");
    free(offer), free(taken), free(trace);
    session_free(run);
}

TEST(lives_and_score_carry_over_but_gold_and_towers_do_not)
{
    Session *run = approach("1", STOP_BATTLE);
    run->world.lives = 7;
    run->world.score = 1234;
    run->world.gold += 5000;
    run->world.auto_start = true;
    go_on(run);
    ck_assert_int_eq(run->world.lives, 7 + run->before->map->balance.respite);
    ck_assert_int_eq(run->world.score, 1234);
    ck_assert_int_eq(run->world.gold, run->map->balance.gold);
    ck_assert_int_eq(run->world.towers.count, 0);
    ck_assert(run->world.auto_start);
    session_free(run);
}

TEST(a_respite_fills_no_more_than_the_pool)
{
    Session *run = approach("1", STOP_BATTLE);
    run->map->balance.respite = 4;
    run->world.lives -= 1;
    go_on(run);
    ck_assert_int_eq(run->world.lives, world_starting_lives(&run->world));
    session_free(run);
}

TEST(coins_become_gold_in_the_last_battle_alone)
{
    Session *session = begin("1", 0);
    Run run = run_at_start(session->map);
    for (int last = 0; last < 2; last++) {
        const Front *front =
            &run.siege.stops.items[last * (run.siege.stops.count - 1)].front;
        Map *poor = run_battle(&run, front);
        run.siege.coins += 50;
        Map *rich = run_battle(&run, front);
        ck_assert_int_eq(rich->balance.gold - poor->balance.gold,
                         last * 50 * siege_plan()->last_gold);
        map_free(poor);
        map_free(rich);
    }
    run_free(&run);
    session_free(session);
}

TEST(there_is_no_rewind_and_undo_stops_at_the_call)
{
    Session *run = begin("1", 0);
    Pilot bot = {0};
    bot_attach(&bot, BOT_GREEDY, 1);
    Command build = bot.think(bot.bot, &run->world);
    Command undo = {.type = COMMAND_UNDO};
    ck_assert_int_eq(session_do(run, build), ACCEPTED);
    ck_assert_int_eq(session_do(run, undo), ACCEPTED);
    session_do(run, build);
    session_do(run, (Command){.type = COMMAND_WAVE});
    ck_assert_int_eq(session_do(run, undo), REFUSED_PAST);
    session_run_to(run, 10);
    session_do(run, (Command){COMMAND_SELL, .tile = build.tile});
    ck_assert_int_eq(session_do(run, undo), ACCEPTED);
    session_do(run, (Command){COMMAND_SELL, .tile = build.tile});
    session_tick(run);
    ck_assert_int_eq(session_do(run, undo), REFUSED_PAST);
    ck_assert_int_eq(session_do(run, (Command){COMMAND_REWIND, .value = 1}),
                     REFUSED_GAME);
    ck_assert_int_eq(session_do(run, (Command){.type = COMMAND_ENDLESS}),
                     REFUSED_GAME);
    ck_assert(!session_step_back(run));
    ck_assert_int_eq(run->marks, 0);
    pilot_stop(&bot);
    session_free(run);
}

TEST(one_record_holds_every_battle_and_each_replays)
{
    Session *run = begin("3", 0);
    Pilot pilot = {0};
    siege_bot_attach(&pilot, BOT_ACE, BOT_RANDOM, 3);
    siege_finish(&pilot, run);
    pilot_stop(&pilot);
    Session *read = reopened(run);
    Summary was = summary_of(run), is = summary_of(read);
    ck_assert(summary_equal(&was, &is));
    ck_assert_int_ge(is.battle, 3);
    int battle = is.battle;
    for (Session *each = read; each; each = each->before) {
        ck_assert_int_eq(each->map->hand.siege.battle, battle--);
        Replay replay;
        replay_start(&replay, each);
        replay_run_to(&replay, replay_last_tick(&replay));
        ck_assert_int_eq(replay.mismatches, 0);
    }
    ck_assert_int_eq(battle, 0);
    session_free(read);
    session_free(run);
}

TEST(a_script_may_name_every_tower_and_power_of_a_run)
{
    Map *all = siege_all_kinds();
    ck_assert_int_ge(map_find_tower(all, "wall"), 0);
    EACH (const Card, card, siege_plan()->game->cards)
        ck_assert_msg((card->kind != CARD_TOWER ||
                       map_find_tower(all, card->name) >= 0) &&
                          (card->kind != CARD_POWER ||
                           map_find_power(all, card->name) >= 0),
                      "%s is missing", card->name);
    map_free(all);
}

TEST(a_script_may_name_a_tower_that_the_run_has_not_got)
{
    Session *run = begin("1", 0);
    Pilot pilot = {.script_map = siege_all_kinds()};
    Problems problems = {0};
    ck_assert(script_parse(pilot.script_map,
                           "build icicle 0 0\npower hex 1 1", 1,
                           &pilot.script, &problems));
    Writer writer;
    run->listener = trace_listener(writer_open(&writer), false);
    siege_finish(&pilot, run);
    char *trace = writer_close(&writer);
    assert_contains(trace, "why=lacked command=build");
    assert_contains(trace, "why=lacked command=power");
    free(trace);
    pilot_stop(&pilot);
    session_free(run);
}

/* A page for the offer would stop the game, and the bot with it. */
TEST(the_player_is_not_asked_about_an_offer_that_a_bot_will_answer)
{
    Session *run = siege_begin("7", 0, NULL, &(Problems){0});
    Pilot bot = {0};
    bots_attach(&bot, run, BOT_GREEDY, 1);
    Match match;
    match_start(&match, run, match_fresh_save(NULL, run), &bot);
    while (!match.ended && !match_take_news(&match, MATCH_NEXT_BATTLE)) {
        match_tick(&match);
        ck_assert(!match_take_news(&match, MATCH_OFFER));
    }
    ck_assert_int_eq(run->map->hand.siege.battle, 2);
    ck_assert(match_close(&match, &(Problems){0}));
}

TEST(a_match_goes_on_to_the_next_battle_and_does_not_end)
{
    Session *run = begin("1", 0);
    fight(run);
    Match match;
    match_start(&match, run, match_fresh_save(NULL, run), NULL);
    while (offer_is_open(&run->world))
        ck_assert(match_do(&match, (Command){COMMAND_TAKE, .value = 1}));
    ck_assert_int_eq(run->map->hand.siege.battle, 2);
    ck_assert(match_take_news(&match, MATCH_NEXT_BATTLE));
    ck_assert(!match_take_news(&match, MATCH_ENDED));
    Session *again = match_again(&match, NORMAL);
    ck_assert_int_eq(again->map->hand.siege.battle, 1);
    session_free(again);
    ck_assert(match_close(&match, &(Problems){0}));
}

TEST(the_leaderboard_outlasts_new_wording_but_not_new_numbers)
{
    SiegePlan plan = *siege_plan();
    Army *army = plan.armies.items;
    Card *card = (Card *)plan_card("rank-1");
    char *text = card->text;
    strcpy(army->about, "other words.");
    strcpy(plan.grounds.items->about, "Other words");
    char *about = strstr(text, "about = \"");
    about[strlen("about = \"")] ^= 1;
    ck_assert_uint_eq(plan_terms(&plan), plan.terms);

    plan.troops.items->toughness++;
    ck_assert_uint_ne(plan_terms(&plan), plan.terms);
    plan.troops.items->toughness--;
    card->text = text_format("%s tiers = 1;", text);
    ck_assert_uint_ne(plan_terms(&plan), plan.terms);
    free(text);
}
END_TEST
