/* The deck and the draft: no dead card, no runaway, no hopeless battle. */
#include "base/phrase.h"
#include "bot/defender.h"
#include "content/siege/atlas.h"
#include "content/siege/battle.h"
#include "content/siege/draft.h"
#include "content/siege/plan.h"
#include "content/write.h"
#include "session/verify.h"
#include "siege/journey.h"
#include "siege/worth.h"
#include "sim/defence/offer.h"
#include "sim/start.h"
#include "support/test.h"

typedef struct {
    int64_t tick, gold, dealt;
    int lives, mended;
} Result;

/* With a liking for the tower of that name, if the map has one. */
static void play_out(World *world, const Map *map, const char *liked)
{
    Tactics tactics = tactics_of_expert(map);
    if (map_find_tower(map, liked) >= 0)
        tactics.towers[map_find_tower(map, liked)] *= 20;
    world_start(world, map, NORMAL, 1);
    while (world->outcome == OPEN && !world->stars)
        defender_play_wave(&tactics, world, NULL);
}

static Result result_of(const Map *map, const char *liked)
{
    World world, next;
    play_out(&world, map, liked);
    Result result = {world.tick, world.gold, .lives = world.lives};
    for (int kind = 0; kind < map->towers.count; kind++)
        result.dealt += world.dealt[kind];
    world.lives = 1;
    world_start(&next, map, NORMAL, 1);
    offer_carry_over(&next, &world);
    result.mended = next.lives;
    world_free(&next);
    world_free(&world);
    return result;
}

enum { MIDWAYS = 120 };

/* Each commander gets each of these in turn, since many cards need two
 * towers that no commander brings together. */
static Map *midway(int seed)
{
    static const char *const GIFTS[] = {"glue", "pyre", "zap",
                                        "acid", "boat", "watch"};
    Map *plain = worth_midway(seed);
    Map *map = siege_map_with(
        plain, GIFTS[seed / siege_plan()->starts.count % LENGTH(GIFTS)]);
    map_free(plain);
    return map;
}

static bool changes_a_game(const Card *card, Map **maps)
{
    for (int seed = 0; seed < MIDWAYS; seed++) {
        maps[seed] = maps[seed] ? maps[seed] : midway(seed);
        if (!draft_is_useful(maps[seed], card))
            continue;
        Map *with = siege_map_with(maps[seed], card->name);
        /* A card may need two towers of one kind. */
        const char *liked =
            card->kind == CARD_TOWER
                ? card->name
                : with->towers.items[seed / 4 % with->towers.count].name;
        Result before = result_of(maps[seed], liked);
        Result after = result_of(with, liked);
        map_free(with);
        if (memcmp(&before, &after, sizeof before) != 0)
            return true;
    }
    return false;
}

TEST(there_are_sixty_cards_and_each_changes_a_game)
{
    Map *maps[MIDWAYS] = {0};
    int count = 0, combining = 0;
    EACH (const Card, card, siege_plan()->game->cards) {
        if (!card_is_drafted(card) || !card->offered)
            continue;
        ck_assert_msg(changes_a_game(card, maps), "%s is dead", card->name);
        count++;
        combining += card->needs != 0;
    }
    ck_assert_int_ge(count, 60);
    ck_assert_int_ge(combining, 20);
    for (int seed = 0; seed < MIDWAYS; seed++)
        map_free(maps[seed]);
}

static int cards_on(const Map *map)
{
    Run run = run_at_start(map);
    int count = run.hand.count;
    run_free(&run);
    return count;
}

static Map *with_many_cards(Map *map, Random *random)
{
    enum { CARDS = 30 }; /* more than a run can hold */
    const Deck *deck = &siege_plan()->game->cards;
    for (int held = cards_on(map); held < CARDS;) {
        const Card *card = &deck->items[random_below(random, deck->count)];
        if (!card->offered || !draft_is_useful(map, card))
            continue;
        if (random_below(random, 3) == 0 && card->kind != CARD_CURSE)
            sprintf(strchr(map->hand.siege.stronger, '\0'), "%s,",
                    card->name);
        Map *with = siege_map_with(map, card->name);
        map_free(map);
        map = with;
        /* A set that passed a limit would make no map, and the run would be
         * given a new hand. */
        ck_assert_msg(cards_on(map) == ++held, "%s was too much", card->name);
    }
    return map;
}

/* Half of the battles have enemies that can't be killed, so that each hold,
 * throw and freeze is tried for as long as it can last. */
TEST_EACH(any_set_of_cards_keeps_to_the_limits_and_every_wave_ends, 16)
{
    enum { TICKS_MOST = 10 * 60 * TICKS_PER_SECOND };
    Map *map = with_many_cards(worth_midway(_i), &(Random){(uint64_t)_i});
    map->balance.lives = 100000;
    map->balance.toughness *= _i / 4 % 2 ? 200 : 1;
    Tactics tactics = tactics_of_expert(map);
    World world;
    world_start(&world, map, NORMAL, 1);
    while (!world.stars) {
        int64_t began = world.tick;
        defender_play_wave(&tactics, &world, NULL);
        ck_assert_int_lt(world.tick - began, TICKS_MOST);
        ck_assert_pstr_eq(verify_and_refresh(&world), NULL);
    }
    world_free(&world);
    map_free(map);
}

/* Together these would slow an enemy to a thousandth of its speed. If it also
 * ignored their damage, its wave would last for hours. */
TEST(slows_that_add_up_leave_an_enemy_a_quarter_of_its_speed)
{
    Map *plain = siege_first_map("1", 0, "engineer", IGNORE_PROBLEMS);
    strcpy(plain->hand.siege.stronger, "numbness,tar-pit");
    Map *map = siege_map_with(plain, "icicle numbness tar-pit concussion");
    int slowest = WHOLE;
    EACH (const TowerDef, def, map->towers)
        for (int a = 0; a <= def->tiers[0]; a++)
            for (int b = 0; b <= def->tiers[1]; b++)
                slowest = MIN(slowest, def->stats[a][b].gun.shot.slow);
    ck_assert_int_eq(slowest, WHOLE / 4);
    map_free(map);
    map_free(plain);
}

/* However few cards of its rarity a run can use, none is in most offers. */
TEST(no_card_is_offered_much_more_often_than_the_others)
{
    enum { DRAWS = 400 };
    const SiegePlan *plan = siege_plan();
    const Deck *deck = &plan->game->cards;
    Map *map = siege_first_map("1", 0, "marshal", IGNORE_PROBLEMS);
    int *counts = allocate((size_t)deck->count * sizeof *counts);
    Random random = {1};
    for (int i = 0; i < DRAWS; i++) {
        char name[NAME_SIZE];
        ck_assert(draft_card(map, &(RunOffer){0}, RELICS,
                             plan->rewards[STOP_BATTLE].odds, &random, name));
        ck_assert_msg(++counts[plan_card(name) - deck->items] < DRAWS / 12,
                      "%s is offered too often", name);
    }
    free(counts);
    map_free(map);
}

static int fights_left(const Run *run)
{
    return atlas_fights_from(&run->siege, run->siege.at) -
           stop_is_fight(run_stop(run));
}

/* Everything about a battle that its cards can change. Lives that come after
 * a win count only if there is a battle to use them in. */
static char *rules_of_run(const Run *run)
{
    Map *map = run_battle(run, &run->siege.front);
    Map bare = *map;
    memset(&bare.hand, 0, sizeof bare.hand);
    bare.balance.respite *= fights_left(run) > 1;
    char *text = map_write(&bare);
    map_free(map);
    return text;
}

static void assert_all_matter(const World *world, const RunOffer *offer)
{
    Run before = run_now(world);
    char *without = rules_of_run(&before);
    EACH (const RunChoice, choice, offer->choices) {
        if (!*choice->gains && !*choice->improves)
            continue;
        Run after = run_now(world);
        run_take(&after, offer, choice);
        char *with = rules_of_run(&after);
        ck_assert_msg(fights_left(&after) > 0 && strcmp(with, without) != 0,
                      "%s%s can change nothing", choice->gains,
                      choice->improves);
        free(with);
        run_free(&after);
    }
    free(without);
    run_free(&before);
}

TEST_EACH(every_card_on_offer_can_change_the_rest_of_its_run, 4)
{
    Session *run =
        siege_begin(phrase("%d", _i).text, 0,
                    siege_plan()->starts.items[_i].name, IGNORE_PROBLEMS);
    Random random = {(uint64_t)_i};
    while (run->map->hand.siege.battle < run->map->hand.siege.battles) {
        if (!run->world.stars)
            win(run);
        assert_all_matter(&run->world, pending(run));
        answer(run, 1 + random_below(&random, offer_size(pending(run))));
    }
    session_free(run);
}
