/* The map of a run, and what each kind of stop offers. */
#include "base/names.h"
#include "base/phrase.h"
#include "content/cards/deck.h"
#include "content/cards/hand.h"
#include "content/cards/keys.h"
#include "content/siege/atlas.h"
#include "content/siege/battle.h"
#include "content/siege/draft.h"
#include "content/write.h"
#include "match/chooser.h"
#include "siege/journey.h"
#include "siege/worth.h"

typedef struct {
    int fights, bosses;
    const char *armies[BATTLES_MAX];
} Path;

static void walk(const Siege *siege, const Stop *stop, Path path)
{
    if (stop_is_fight(stop)) {
        for (int i = 0; i < path.fights; i++)
            ck_assert_str_ne(path.armies[i], stop->front.army);
        path.armies[path.fights++] = stop->front.army;
    }
    path.bosses += stop->kind == STOP_BOSS;
    bool goes_on = false;
    EACH (const Stop, next, siege->stops) {
        if (stop_leads_to(stop, next)) {
            goes_on = true;
            walk(siege, next, path);
        }
    }
    if (goes_on)
        return;
    ck_assert(stop->kind == STOP_BOSS && *plan_army(stop->front.army)->boss);
    ck_assert_int_eq(path.bosses, siege_plan()->regions.count);
    ck_assert(path.fights >= 7 && path.fights <= 9);
    ck_assert_int_le(path.fights, siege->battles);
}

TEST_EACH(every_way_has_7_to_9_fights_and_no_army_twice, 12)
{
    Session *run = begin(phrase("%d", _i).text, 0);
    const Siege *siege = &run->map->hand.siege;
    walk(siege, siege->stops.items, (Path){0});
    int kinds = 0;
    EACH (const Stop, stop, siege->stops) {
        bool is_reached = stop == siege->stops.items;
        EACH (const Stop, from, siege->stops)
            is_reached |= stop_leads_to(from, stop);
        ck_assert(is_reached);
        kinds |= 1 << stop->kind;
    }
    ck_assert_int_eq(kinds, (1 << STOP_KINDS) - 1);
    session_free(run);
}

TEST(each_commander_brings_its_own_cards_to_the_same_map)
{
    Session *first = begin("5", 0);
    ck_assert_int_eq(siege_plan()->starts.count, 4);
    EACH (const RunStart, start, siege_plan()->starts) {
        Session *run = siege_begin("5", 0, start->name, IGNORE_PROBLEMS);
        const Map *map = run->map;
        ck_assert_str_eq(map->commanders.items->name, start->name);
        ck_assert_ptr_nonnull(world_commander(&run->world, 0));
        ck_assert_int_eq(text_same(map->hand.cards, first->map->hand.cards),
                         start == siege_plan()->starts.items);
        ck_assert_str_eq(map->name, first->map->name);
        ck_assert(!offer_is_open(&run->world));
        session_free(run);
    }
    Problems problems = {0};
    ck_assert(!siege_begin("5", 0, "marshall", &problems));
    assert_contains(problems.lines[0], "'marshal'");
    problems_clear(&problems);
    session_free(first);
}

TEST(a_battle_pays_coins_with_more_for_gold_and_for_taking_no_card)
{
    const SiegePlan *plan = siege_plan();
    int golds[] = {0, 3 * plan->gold_per_coin + 1, 1000000};
    int extras[] = {0, 3, plan->most_for_gold};
    for (int i = 0; i < LENGTH(golds); i++) {
        Session *run = begin("1", 0);
        run->world.gold = golds[i];
        win(run);
        int coins =
            plan->coins + plan->rewards[STOP_BATTLE].coins + extras[i];
        ck_assert_int_eq(coins_of(run), coins);
        ck_assert_int_eq(offer_size(pending(run)), 4);
        choose(run, "none");
        ck_assert_int_eq(coins_of(run), coins + plan->no_card);
        session_free(run);
    }
}

TEST(an_elite_is_tougher_and_offers_rare_cards)
{
    Session *plain = arrive("1", STOP_BATTLE), *run = arrive("1", STOP_ELITE);
    ck_assert_int_gt(run->map->balance.toughness,
                     plain->map->balance.toughness);
    win(run);
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(
            plan_card(pending(run)->choices.items[i].gains)->rarity, RARE);
    session_free(run);
    session_free(plain);
}

TEST(a_market_sells_what_the_run_can_pay_for_and_keeps_the_rest_on_show)
{
    Session *run = arrive_with("1", STOP_MARKET, "", 500);
    RunChoice first = pending(run)->choices.items[0];
    RunChoice second = pending(run)->choices.items[1];
    int coins = coins_of(run);
    choose(run, first.name);
    ck_assert(holds(run, first.gains));
    ck_assert_int_eq(coins_of(run), coins + first.coins);
    ck_assert_int_eq(find(run, first.name), 0);
    ck_assert_int_eq(pending(run)->choices.items[0].coins, second.coins);
    for (int stocks = 1; find(run, "restock"); stocks++) {
        coins = coins_of(run);
        choose(run, "restock");
        ck_assert_int_eq(coins - coins_of(run),
                         stocks * siege_plan()->new_stock);
    }
    const RunOffer *offer = pending(run);
    ck_assert_int_gt(offer->choices.count, offer_size(offer));
    ck_assert_int_eq(take(run, offer_size(offer) + 1), REFUSED_CHOICE);
    choose(run, "leave");
    ck_assert_int_eq(pending(run)->what, OFFER_OF_MAPS);
    session_free(run);
}

TEST(the_last_coin_can_be_spent)
{
    for (int short_by = 0; short_by < 2; short_by++) {
        Session *run = approach_with("1", STOP_MARKET, "fever", 100);
        run->map->hand.siege.coins +=
            siege_plan()->lift - coins_of(run) - short_by;
        answer(run, 1);
        ck_assert_int_eq(find(run, "lift-fever") > 0, !short_by);
        session_free(run);
    }
}

TEST(a_card_costs_about_the_price_of_its_rarity_and_a_curse_half)
{
    int curses = 0;
    Session *run = arrive_with("1", STOP_MARKET, "", COINS_MAX);
    for (; find(run, "restock"); choose(run, "restock")) {
        EACH (const RunChoice, choice, pending(run)->choices) {
            const Card *card = plan_card(choice->gains);
            if (!card)
                continue;
            bool is_curse = card->kind == CARD_CURSE;
            int usual = siege_plan()->prices[card->rarity] / (1 + is_curse);
            ck_assert_int_le(abs(usual + choice->coins), usual / 10 + 1);
            curses += is_curse;
        }
    }
    ck_assert_int_gt(curses, 0);
    session_free(run);
}

TEST(a_market_lifts_a_curse)
{
    Session *run = arrive_with("1", STOP_MARKET, "fever", 100);
    int coins = coins_of(run);
    choose(run, "lift-fever");
    ck_assert(!holds(run, "fever"));
    ck_assert_int_eq(coins_of(run), coins - siege_plan()->lift);
    session_free(run);
}

TEST(even_a_run_with_endless_coins_leaves_the_market)
{
    Session *run = arrive_with("1", STOP_MARKET, "", COINS_MAX);
    while (find(run, "restock"))
        choose(run, "restock");
    go_on(run);
    ck_assert_int_eq(run->map->hand.siege.battle, 2);
    session_free(run);
}

TEST(a_camp_gives_back_lives_up_to_the_most)
{
    int rest = siege_plan()->rest, missing[] = {rest + 5, 2, 0};
    for (int i = 0; i < LENGTH(missing); i++) {
        Session *run = approach("1", STOP_CAMP);
        int most = world_starting_lives(&run->world);
        run->world.lives = most - missing[i];
        answer(run, 1);
        ck_assert_int_eq(pending(run)->choices.items->lives,
                         MIN(rest, missing[i]));
        choose(run, "rest");
        ck_assert_int_eq(run->world.lives, most - MAX(missing[i] - rest, 0));
        session_free(run);
    }
}

TEST(a_camp_makes_a_relic_count_twice_and_only_once)
{
    Session *run = arrive_with("1", STOP_CAMP, "dowry,fever,usury", 0);
    ck_assert(!find(run, "fever") && !find(run, "usury"));
    Run plain = run_now(&run->world);
    EACH (Stop, stop, run->map->hand.siege.stops)
        if (stop->step == 2)
            make_stop(stop, STOP_BATTLE);
    choose(run, "dowry");
    go_on(run);
    Map *once = run_battle(&plain, &run->map->hand.siege.front);
    ck_assert_int_eq(run->map->balance.gold, once->balance.gold + 160);
    map_free(once);
    run_free(&plain);
    ck_assert(!draft_can_improve(run->map, plan_card("dowry")));
    session_free(run);
}

/* Compares their rules, and frees them. */
static bool is_same(Map *a, Map *b)
{
    siege_free(&a->hand.siege);
    siege_free(&b->hand.siege);
    a->hand = b->hand = (CardHand){0};
    char *first = map_write(a), *second = map_write(b);
    bool same = strcmp(first, second) == 0;
    free(first), free(second);
    map_free(a), map_free(b);
    return same;
}

TEST(every_tower_and_power_can_be_made_stronger)
{
    Session *session = begin("1", 0);
    EACH (const Card, card, siege_plan()->game->cards) {
        if (!has_bit(PIECES, card->kind))
            continue;
        Run run = run_at_start(session->map);
        run_gain(&run, card->name);
        Map *plain = run_battle(&run, &run.siege.front);
        memcpy(run.siege.stronger, card->name, NAME_SIZE);
        ck_assert_msg(!is_same(plain, run_battle(&run, &run.siege.front)),
                      "%s gains nothing", card->name);
        run_free(&run);
    }
    session_free(session);
}

TEST(a_card_is_not_offered_when_it_can_do_nothing)
{
    Session *run = begin("1", 0);
    Map *map = run->map;
    const Card *surgeons = plan_card("surgeons");
    map->hand.siege.battle = map->hand.siege.battles - 2;
    ck_assert(draft_is_useful(map, surgeons));
    map->hand.siege.battle++;
    ck_assert(!draft_is_useful(map, surgeons));
    static const char *const SPOILED[][2] = {{"demolition", "oath"},
                                             {"siphon", "mercenaries"}};
    for (int i = 0; i < LENGTH(SPOILED); i++) {
        Map *with = siege_map_with(map, SPOILED[i][1]);
        ck_assert(draft_is_useful(map, plan_card(SPOILED[i][0])));
        ck_assert(!draft_is_useful(with, plan_card(SPOILED[i][0])));
        map_free(with);
    }
    Map *boats = siege_map_with(map, "boat");
    ck_assert(draft_is_useful(boats, plan_card("wheels")));
    ck_assert(!draft_is_useful(map, plan_card("wheels")));
    ck_assert(!draft_is_useful(map, plan_card("tripwire")));
    map_free(boats);
    session_free(run);
}

static void assert_can_be_taken(const Session *session)
{
    const RunOffer *offer = pending(session);
    Run run = run_now(&session->world);
    Map *map = run_battle(&run, &run.siege.front);
    ck_assert_int_gt(offer_size(offer), 0);
    for (int i = 0; i < offer_size(offer); i++) {
        const RunChoice *choice = &offer->choices.items[i];
        const Card *card = plan_card(choice->gains);
        ck_assert_int_ge(run.siege.coins + choice->coins, 0);
        ck_assert_int_gt(session->world.lives + choice->lives, 0);
        ck_assert(!*choice->gains || draft_is_useful(map, card));
        ck_assert(!card || card->offered || offer->what == OFFER_OF_EVENT);
        ck_assert(!*choice->loses || deck_find(&run.hand, choice->loses));
    }
    map_free(map);
    run_free(&run);
}

/* Half of these always take the first choice. */
TEST_EACH(any_choices_reach_the_end_and_all_can_be_taken, 4)
{
    Session *run =
        siege_begin(phrase("%d", _i).text, 0,
                    siege_plan()->starts.items[_i].name, IGNORE_PROBLEMS);
    Random random = {(uint64_t)_i};
    const Siege *siege = NULL;
    while (siege = &run->map->hand.siege, siege->battle < siege->battles) {
        run->world.lives = 1 + random_below(&random, run->world.lives);
        for (win(run); offer_is_open(&run->world);) {
            assert_can_be_taken(run);
            int size = offer_size(pending(run));
            answer(run, _i % 2 ? 1 : 1 + random_below(&random, size));
        }
    }
    ck_assert_int_eq(siege->at, siege->stops.count - 1);
    ck_assert(siege->battle >= 7 && siege->battle <= 9);
    session_free(run);
}

static bool names_a_card(const char *name)
{
    return !*name || plan_card(name) || text_index(name, RARITY_NAMES) >= 0 ||
           text_index(name, CARD_KIND_NAMES) >= 0;
}

/* Checks a page and those after it, and marks them as read. */
static void read_on(const EventPlan *page, int depth, bool *is_read)
{
    ck_assert_msg(depth < 5, "%s goes round in a circle", page->name);
    is_read[page - siege_plan()->events.items] = true;
    EACH (const EventOption, option, page->choices) {
        const RunChoice *choice = &option->choice;
        ck_assert(names_a_card(choice->gains) &&
                  names_a_card(choice->loses) &&
                  names_a_card(choice->improves));
        Names pages = names_split(choice->then, " ");
        for (int i = 0; i < pages.count; i++) {
            const EventPlan *next = plan_event(pages.items[i]);
            ck_assert_msg(next && next->follows, "no %s", pages.items[i]);
            read_on(next, depth + 1, is_read);
        }
        names_free(&pages);
    }
}

TEST(there_are_15_events_and_each_page_is_reached_and_ends)
{
    const SiegePlan *plan = siege_plan();
    bool *is_read = allocate((size_t)plan->events.count);
    int count = 0;
    EACH (const EventPlan, event, plan->events) {
        if (!event->follows)
            read_on(event, 0, is_read);
        count += !event->follows;
    }
    ck_assert_int_ge(count, 15);
    for (int i = 0; i < plan->events.count; i++)
        ck_assert_msg(is_read[i], "%s", plan->events.items[i].name);
    free(is_read);
}

/* The run comes to an event in the second region. */
static Session *at_late_event(const char *cards)
{
    Session *run = approach_with("1", STOP_EVENT, cards, 0);
    EACH (Stop, stop, run->map->hand.siege.stops)
        stop->region = 1;
    answer(run, 1);
    return run;
}

TEST(an_egg_hatches_only_for_a_run_that_kept_it)
{
    Session *run = at_late_event("egg"), *other = at_late_event("");
    ck_assert_str_ne(pending(other)->name, "hatching");
    ck_assert_str_eq(pending(run)->name, "hatching");
    int lives = run->world.lives;
    choose(run, "keep");
    ck_assert(holds(run, "dragon") && !holds(run, "egg"));
    ck_assert_int_lt(run->world.lives, lives);
    session_free(run);
    session_free(other);
}

TEST_EACH(no_event_comes_twice, 6)
{
    Session *run = approach(phrase("%d", _i).text, STOP_EVENT);
    EACH (Stop, stop, run->map->hand.siege.stops)
        if (stop->step > 0 && stop->kind != STOP_BOSS)
            make_stop(stop, STOP_EVENT);
    Names seen = {0};
    while (pending(run)->what != OFFER_OF_MAPS ||
           !pending(run)->choices.items->marches) {
        const RunOffer *offer = pending(run);
        if (*offer->name && !plan_event(offer->name)->follows) {
            ck_assert(!names_have(&seen, offer->name));
            names_add(&seen, offer->name);
        }
        answer(run, offer->what == OFFER_OF_MAPS ? 1 : offer_size(offer));
    }
    ck_assert_int_eq(seen.count, 5);
    names_free(&seen);
    session_free(run);
}

/* A record may hold such a map, which has 2 to the power of 48 ways. */
TEST(a_way_is_found_quickly_on_the_largest_map)
{
    Siege siege = {0};
    for (int i = 0; i < STOPS_MAX - 1; i++)
        ARRAY_PUSH(siege.stops,
                   (Stop){.step = i / 2, .lane = i % 2, .links = 3});
    const Stop *first = siege.stops.items;
    Stop *last = ARRAY_LAST(siege.stops);
    ck_assert(atlas_has_way(&siege, first, last));
    last->lane = 2;
    ck_assert(!atlas_has_way(&siege, first, last));
    siege_free(&siege);
}

TEST(ace_stops_trying_cards_once_its_effort_for_the_run_is_spent)
{
    Session *run = arrive_with("1", STOP_MARKET, "", 500);
    Chooser ace = {BOT_ACE, {1}, .tactics = tactics_of_expert};
    chooser_answer(&ace, &run->world);
    ck_assert_int_gt(ace.effort, 0);
    ace.effort = CHOOSER_EFFORT;
    Command choice = chooser_answer(&ace, &run->world);
    ck_assert_int_eq(ace.effort, CHOOSER_EFFORT);
    ck_assert_int_eq(take(run, choice.value), ACCEPTED);
    session_free(run);
}
