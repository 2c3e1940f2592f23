/* The pages between the battles of Siege, in every look. */
#include "content/cards/hand.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "content/story.h"
#include "lines/answers.h"
#include "match/siege.h"
#include "screens/menus/records.h"
#include "screens/siege/menu.h"
#include "sim/defence/offer.h"
#include "store/maps.h"
#include "support/games.h"
#include "support/seat.h"
#include "ui/desk.h"
#include "words/choices.h"
#include "words/parties.h"
#include "words/siege.h"

#include <unistd.h>

enum { OFFER_KINDS = OFFER_OF_EVENT + 1 };

static Siege *siege(void)
{
    return &desk_game()->stage.session->map->hand.siege;
}

static const RunOffer *offer(void)
{
    return must_have((void *)offer_pending(desk_world()));
}

/* Wins the first battle, and takes first choices as far as this kind of
 * offer. Every stop of the next step is made to lead to it. */
static void open_offer(OfferKind kind)
{
    static const StopKind STOPS[OFFER_KINDS] = {
        [OFFER_OF_MARKET] = STOP_MARKET,
        [OFFER_OF_CAMP] = STOP_CAMP,
        [OFFER_OF_EVENT] = STOP_EVENT};
    desk_open();
    Session *run = siege_begin("1", 0, "marshal", &(Problems){0});
    EACH (Stop, stop, run->map->hand.siege.stops)
        if (stop->step == 1 && STOPS[kind]) {
            stop->kind = (int)STOPS[kind];
            snprintf(stop->front.name, NAME_SIZE, "%s",
                     STOP_NAMES[stop->kind]);
        }
    run->world.gold += 1000;
    Pilot pilot = {0};
    bot_attach(&pilot, BOT_GREEDY, 1);
    while (!offer_is_open(&run->world) && pilot_steer(&pilot, run))
        session_tick(run);
    pilot_stop(&pilot);
    /* With fewer upgraded towers, no veteran would be offered. */
    EACH (Tower, tower, run->world.towers)
        tower->tiers[0] += !tower->tiers[0] && tower->def->tiers[0];
    game_open(&desk, run, NULL);
    for (int i = 0; offer()->what != (int)kind; i++) {
        ck_assert_int_lt(i, OFFER_KINDS);
        type("1\n");
    }
}

/* Puts this card first in the open offer, and opens its page again. */
static void put_on_offer(const char *card)
{
    snprintf(offer()->choices.items->gains, NAME_SIZE, "%s", card);
    press(PRESS_ESCAPE);
    type("\n1");
}

static Face face_of_first(const char *card)
{
    put_on_offer(card);
    Run run = run_now(desk_world());
    Map *battle = run_battle(&run, &run.siege.front);
    Face face =
        face_of_choice(desk_world(), battle, offer(), offer()->choices.items);
    map_free(battle);
    run_free(&run);
    return face;
}

TEST_EACH(every_offer_shows_the_run_and_comes_back_whole,
          (OFFER_KINDS * PALETTES))
{
    open_offer((OfferKind)(_i % OFFER_KINDS));
    Display display = {80, 24, (Palette)(_i / OFFER_KINDS),
                       .unicode = _i / OFFER_KINDS != MONO};
    desk.display = display;
    Run run = run_now(desk_world());
    assert_shows(phrase("Lives %d of", desk_world()->lives).text);
    assert_shows(phrase("Coins %d", run.siege.coins).text);
    assert_shows("barracks");
    assert_shows(offer()->what == OFFER_OF_MAPS
                     ? plan_region(0)->title
                     : phrase_offer_title(offer()).text);
    run_free(&run);
    char *before = must_have(strdup(screen()));
    desk_open();
    desk.display = display;
    ck_assert(resume_newest(&desk));
    ck_assert_str_eq(screen(), before);
    free(before);
    type("d");
    assert_shows("Cards in play");
}
END_TEST

TEST_EACH(a_key_or_a_click_for_the_last_page_takes_nothing, OFFER_KINDS)
{
    open_offer((OfferKind)_i);
    int answered = offers_answered(desk_world());
    const Map *map = desk_world()->map;
    type("\n\n");
    screen();
    Clickable row = {0};
    EACH (const Clickable, each, desk.clickables)
        if (each->action == ACTION_ROW && !row.box.width)
            row = *each;
    mouse(INPUT_CLICK, row.box.x, row.box.y);
    ck_assert_ptr_eq(desk_world()->map, map);
    ck_assert_int_eq(offers_answered(desk_world()), answered);
    mouse(INPUT_CLICK, row.box.x, row.box.y);
    ck_assert(desk_world()->map != map || *desk.message.text ||
              offers_answered(desk_world()) == answered + 1);
}
END_TEST

TEST_EACH(line_mode_says_every_choice_that_can_be_taken, OFFER_KINDS)
{
    open_offer((OfferKind)_i);
    Writer writer;
    answer_offer(writer_open(&writer), desk_world());
    char *said = writer_close(&writer);
    for (int i = 1; i <= offer_size(offer()); i++)
        assert_contains(said, phrase(" %d is", i).text);
    assert_contains(said, " coins.");
    if (_i == OFFER_OF_MAPS)
        assert_contains(said, "; then the boss, ");
    free(said);
}
END_TEST

TEST(a_card_names_the_pieces_that_will_use_it)
{
    open_offer(OFFER_OF_CARDS);
    ck_assert_str_eq(face_of_first("ricochet").use.text,
                     "Your dart will use this.");
    assert_shows("Your dart will use");
    ck_assert_str_eq(face_of_first("hourglass").use.text,
                     "Your barrage will use this.");
    ck_assert_str_eq(face_of_first("firewalk").use.text,
                     "Your marshal will use this.");
    ck_assert_str_eq(face_of_first("wagons").use.text,
                     "It works on all your towers.");
    assert_contains(face_of_first("zap").use.text, "Your card Hold the line");
}

/* A page that is too small would cut the rule short, or write over it. */
TEST(every_card_has_a_picture_and_its_words_fit)
{
    open_offer(OFFER_OF_CARDS);
    const Story *story = story_standard();
    EACH (const Card, card, siege_plan()->game->cards) {
        if (!card_is_drafted(card))
            continue;
        const Picture *picture = story_picture(story, card->name);
        ck_assert_msg(picture, "%s has no picture", card->name);
        ck_assert(picture->portrait.width && picture->sketch.width);
        if (card->rarity == RARE && card->kind == CARD_RELIC)
            ck_assert_msg(picture->of.count == 1, "%s shares", card->name);
        if (!card->offered)
            continue;
        Face face = face_of_first(card->name);
        assert_shows(face.title.text);
        assert_shows(strrchr(face.about.text, ' '));
        if (*face.use.text)
            assert_shows(strrchr(face.use.text, ' '));
    }
    EACH (const Army, army, siege_plan()->armies)
        ck_assert_msg(!*army->boss || story_picture(story, army->boss), "%s",
                      army->boss);
}

TEST(a_market_refuses_what_the_run_cannot_pay_for)
{
    open_offer(OFFER_OF_MARKET);
    RunChoice *last = ARRAY_LAST(offer()->choices);
    *last = (RunChoice){"crown", "Buy the crown", -5000, .too_dear = true};
    press(PRESS_ESCAPE);
    type("\n");
    int answered = offers_answered(desk_world());
    type("k\n");
    assert_shows("(pay 5000 coins)");
    assert_shows("more coins.");
    ck_assert_int_eq(offers_answered(desk_world()), answered);
}

TEST(a_market_keeps_its_rows_still)
{
    open_offer(OFFER_OF_MARKET);
    siege()->coins = 1000;
    type("6\n"); /* a new stock, all of which the run can now pay for */
    Phrase names[4];
    for (int i = 0; i < LENGTH(names); i++)
        names[i] = phrase("%s", offer()->choices.items[i].gains);
    type("1\n");
    assert_contains(screen_row(8), " sold ");
    int answered = offers_answered(desk_world());
    type("1\n");
    ck_assert_int_eq(offers_answered(desk_world()), answered);
    for (int i = 0; i < LENGTH(names); i++)
        assert_contains(screen_row(8 + i), card_title(names[i].text).text);
    type("3\n");
    ck_assert_str_eq(offer_answer(desk_world(), answered)->gains,
                     names[2].text);
}

TEST(a_camp_says_in_each_row_what_improving_would_do)
{
    open_offer(OFFER_OF_CAMP);
    assert_contains(screen_row(9), "more damage");
    assert_shows("Damage to held: +");
}

TEST(the_only_veteran_with_an_upgrade_is_taken_without_a_question)
{
    open_offer(OFFER_OF_CARDS);
    World *world = &desk_game()->stage.session->world;
    const TowerDef *upgraded = ARRAY_LAST(world->towers)->def;
    EACH (Tower, tower, world->towers) {
        tower->tiers[0] = tower->def == upgraded;
        tower->tiers[1] = 0;
    }
    type("1\n");
    ck_assert_int_eq(offer()->what, OFFER_OF_MAPS);
    ck_assert_int_gt(siege()->offers.items[1].choices.count, 1);
    assert_shows(
        phrase("your veteran: it will be the first %s", upgraded->name).text);
}

TEST(the_map_names_its_boss_and_shows_any_stop_ahead)
{
    open_offer(OFFER_OF_MAPS);
    const Stop *boss = siege()->stops.items;
    while (boss->kind != STOP_BOSS)
        boss++;
    const char *name = plan_army(boss->front.army)->title;
    assert_shows(phrase("%s  ", name).text);
    type("l");
    assert_shows("Enter march");
    type("l");
    assert_hides("Enter march");
    type("llllllllw");
    assert_shows(phrase("1 %s", plan_army(boss->front.army)->boss).text);
    type("w");
    assert_shows("Health");
}

TEST(the_map_gives_the_strength_of_powers_for_the_stop_that_it_shows)
{
    open_offer(OFFER_OF_MAPS);
    EACH (Stop, stop, siege()->stops)
        if (stop->step == 1) {
            stop->kind = STOP_BATTLE;
            stop->front = siege()->front;
        }
    press(PRESS_ESCAPE);
    type("\n");
    Phrase times = phrase("do %d times", plan_battle(1)->might);
    assert_hides(times.text);
    type("1");
    assert_shows(times.text);
    Run run = {0};
    run_gain(&run, "dart");
    run_gain(&run, "overdrive");
    Map *map = run_battle(&run, &siege()->front);
    ck_assert_int_eq(map->powers.count, 1);
    ck_assert_str_eq(phrase_stop_rule(siege()->stops.items, map).text, "");
    map_free(map);
    run_free(&run);
}

/* A boss's lives and a card's come only with the next battle. */
TEST(the_pages_say_what_lives_the_next_battle_starts_with)
{
    open_offer(OFFER_OF_CARDS);
    Session *session = desk_game()->stage.session;
    session->world.lives = 5;
    session->map->balance.respite = 10;
    put_on_offer("ramparts");
    assert_shows("Lives 5, next battle 15");
    type("\n");
    Run run = run_now(desk_world());
    Map *battle = run_battle(&run, &run.siege.front);
    int lives = 15 + battle->balance.lives - session->map->balance.lives;
    map_free(battle);
    run_free(&run);
    ck_assert_int_gt(lives, 15);
    assert_shows(phrase("Lives 5, next battle %d", lives).text);
    Writer writer;
    answer_offer(writer_open(&writer), desk_world());
    char *said = writer_close(&writer);
    assert_contains(said, phrase("starts with %d lives.", lives).text);
    free(said);
}

/* This is all that a watcher sees of an offer. */
TEST_EACH(the_board_names_every_choice_of_an_open_offer, OFFER_KINDS)
{
    open_offer((OfferKind)_i);
    EACH (RunChoice, choice, offer()->choices)
        snprintf(choice->about, ABOUT_SIZE,
                 "Say a great many long words, number-%d",
                 (int)(choice - offer()->choices.items));
    press(PRESS_ESCAPE);
    static const Tile SIZES[] = {{80, 24}, {200, 42}, {240, 62}};
    for (int size = 0; size < LENGTH(SIZES); size++) {
        resize(SIZES[size].x, SIZES[size].y);
        for (int i = 0; i < offer_size(offer()); i++)
            assert_shows(phrase("number-%d", i).text);
        assert_shows("This battle is won.");
    }
}

TEST(a_script_can_name_every_tower_that_a_commander_brings)
{
    Map *kinds = siege_all_kinds();
    EACH (const RunStart, start, siege_plan()->starts) {
        Map *map = siege_first_map("1", 0, start->name, IGNORE_PROBLEMS);
        EACH (const TowerDef, def, map->towers)
            ck_assert_msg(map_find_tower(kinds, def->name) >= 0, "%s",
                          def->name);
        map_free(map);
    }
    map_free(kinds);
}

TEST(the_roads_of_a_fork_are_not_named_as_two_gates)
{
    Map *map = game_map_from(
        "format = 2; name = \"m\";"
        "waves = ({ groups = ({ enemy = \"imp\"; count = 1; }); });"
        "enemies = ({ name = \"imp\"; health = 1; speed = 1; });"
        "routes = ({ points = ([-1, 5], [2, 5], [2, 9], [9, 9]); },"
        "          { points = ([-1, 5], [2, 5], [2, 1], [9, 1]); });");
    ck_assert_str_eq(party_gate(map, &(Party){.route = 1}).text,
                     "bottom road");
    ck_assert_str_eq(party_gate(map, &(Party){.route = 2}).text, "top road");
    map_free(map);
}

TEST(a_stop_says_how_the_towers_meet_its_enemies)
{
    Run run = {0};
    run_gain(&run, "dart");
    run_gain(&run, "cannon");
    Map *map = run_battle(&run, &(Front){"ford", "levy", .strength = 1});
    EACH (Wave, wave, map->waves)
        EACH (Group, group, wave->groups)
            group->enemy = map_find_enemy(map, "flyer");
    ck_assert_str_eq(phrase_readiness(map).text,
                     "1 of your 2 towers can hit a flyer.");
    map_free(map);
    run_free(&run);
}

TEST_EACH(the_veteran_is_marked_and_named_in_battle, PALETTES)
{
    open_offer(OFFER_OF_VETERANS);
    Veteran veteran = offer()->choices.items->veteran;
    for (int i = 0; siege()->battle == 1; i++) {
        ck_assert_int_lt(i, OFFERS_MAX);
        type("1\n");
    }
    desk.display = (Display){80, 24, (Palette)_i, .unicode = false};
    const World *world = desk_world();
    Command build = {COMMAND_BUILD,
                     .value = map_find_tower(world->map, veteran.tower)};
    while (command_check(world, build) != ACCEPTED)
        build.tile = (Tile){(build.tile.x + 1) % BOARD_WIDTH,
                            build.tile.y + (build.tile.x + 1) / BOARD_WIDTH};
    siege()->veteran.tiers[0] = siege()->veteran.tiers[1] = 2;
    type(phrase("%d", build.value + 1).text);
    assert_shows(phrase("V %s", veteran.name).text);
    const TowerDef *def = &world->map->towers.items[build.value];
    const ShotDef *shot = &def->stats[2][2].gun.shot;
    int damage = (int)(with_rest(shot->damage, shot->damage_rest) / WHOLE);
    ck_assert_int_gt(damage, def->stats[0][0].gun.shot.damage);
    assert_shows(phrase("Damage %d", damage).text);
    type("x");
    ck_assert(game_do(desk_game(), build));
    move_to(BOARD_WIDTH - 1, BOARD_HEIGHT - 1);
    ck_assert(tile_shows(build.tile, 'V'));
    move_to(build.tile.x, build.tile.y);
    assert_shows(veteran.name);
    Tower *tower = desk_game()->stage.session->world.towers.items;
    tower->kills = 490;
    tower->dealt = 140535;
    assert_shows("Kills 490  140k dmg");
    tower->kills = 12345;
    tower->dealt = 1234567;
    assert_shows("Kills 12345  ");
}
END_TEST

TEST_EACH(a_new_run_begins_with_the_choice_of_a_commander, PALETTES)
{
    desk_open();
    desk.display = (Display){80, 24, (Palette)_i, .unicode = _i != MONO};
    siege_menu_open(&desk);
    type("\n");
    EACH (const RunStart, start, siege_plan()->starts)
        assert_shows(title_of(start->name).text);
    type("4");
    assert_shows("pyre");
    assert_shows("Cauldron: Each kill");
    type("\n");
    ck_assert_str_eq(siege()->commander, "witch");
}
END_TEST

/* The files of tests/fixtures/story-2 must open in every later release. */
TEST(a_pack_gives_its_own_card_a_picture)
{
    desk_open();
    ck_assert_int_eq(symlink(phrase("%s/tests/fixtures/story-2/packs",
                                    getenv("GLACIS_SOURCE"))
                                 .text,
                             phrase("%s/packs", seat_dir()).text),
                     0);
    Problems problems = {0};
    Map *map = hand_deal(store_open_map(desk.store, "farm:yard", &problems),
                         (Deal){.cards = "hen"}, &problems);
    ck_assert_msg(map, "%s", problems.lines[0]);
    game_open(&desk, session_new(map, NORMAL, 1), NULL);
    desk.display = (Display){80, 24, MONO, .unicode = false};
    type("d");
    assert_shows("(o>");
}
