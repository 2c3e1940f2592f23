#include "content/siege/plan.h"

#include "content/cards/deck.h"
#include "content/key_rows.h"
#include "content/layers.h"
#include "content/write.h"

static const char *const LAYOUT_NAMES[] = {"road",      "fork",  "side-road",
                                           "both-ways", "field", NULL};

static const char *const FATE_NAMES[] = {"stays", "trains", "leaves", NULL};

/* clang-format off */

/*   key                           least  most        default */
#define OF BattlePlan
static const Field BATTLE_KEYS[] = {
    {KEY(waves, AS_COUNT),         2,     20,         .initial = 5},
    {KEY(gold, AS_COUNT),          0,     MILLION,    .initial = 0},
    {KEY(first, AS_FACTOR),        1,     MILLION,    .initial = WHOLE},
    {KEY(last, AS_FACTOR),         1,     MILLION,    .initial = WHOLE},
    {KEY(boss, AS_FLAG),           .initial = false},
    {KEY(might, AS_COUNT),         2,     1000,       .initial = 2},
    FIELDS_END};
#undef OF

#define OF Troop
static const Field TROOP_KEYS[] = {
    {NAME_KEY(name)},
    {KEY(toughness, AS_FACTOR),    1,     10 * WHOLE, .initial = WHOLE},
    {KEY(hired, AS_FLAG),          .initial = false},
    FIELDS_END};
#undef OF

#define OF Army
static const Field ARMY_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {KEY(title, AS_TEXT), 1, .max = 30, .marks = COSMETIC},
    {KEY(about, AS_TEXT),          1, .max = 50, .marks = COSMETIC},
    {KEY(leader, AS_NAME),         1,     .max = NAME_MAX_LENGTH},
    {KEY(others, AS_TEXT),         1,     .max = NAME_MAX_LENGTH},
    {KEY(elite, AS_NAME),          1,     .max = NAME_MAX_LENGTH},
    {KEY(boss, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {KEY(from, AS_COUNT),          1,     BATTLES_MAX, .initial = 1},
    {KEY(to, AS_COUNT),            1,     BATTLES_MAX,
                                   .initial = BATTLES_MAX},
    FIELDS_END};
#undef OF

#define OF Ground
static const Field GROUND_KEYS[] = {
    {KEY(about, AS_TEXT),          1, .max = 35, .marks = COSMETIC},
    {KEY(layout, AS_WORD),         .words = LAYOUT_NAMES},
    {KEY(nodes, AS_COUNT), SKETCH_NODES_LEAST, SKETCH_NODES_MOST,
                                   .initial = 16},
    {KEY(from, AS_COUNT),          1,     BATTLES_MAX, .initial = 1},
    {KEY(opens, AS_COUNT),         2,     20,         .initial = 0},
    {KEY(toughness, AS_FACTOR),    1,     10 * WHOLE, .initial = WHOLE},
    FIELDS_END};
#undef OF

#define OF StepPlan
static const Field STEP_KEYS[] = {
    {KEY(strength, AS_COUNT),      1,     BATTLES_MAX, .initial = 1},
    {KEY(stops, AS_TEXT),          1,     .max = ABOUT_MAX_LENGTH},
    FIELDS_END};
#undef OF

#define OF RegionPlan
static const Field REGION_KEYS[] = {
    {KEY(title, AS_TEXT),          1, .max = 30, .marks = COSMETIC},
    {KEY(least, AS_COUNT),         1,     BATTLES_MAX, .initial = 1},
    {KEY(most, AS_COUNT),          1,     BATTLES_MAX, .initial = 1},
    {LIST_KEY(steps, STEP_KEYS, 1, 10)},
    FIELDS_END};
#undef OF

static const Field RARITY_KEYS[] = {
    {"common", AS_COUNT, COMMON * sizeof(int), .max = 1000},
    {"uncommon", AS_COUNT, UNCOMMON * sizeof(int), .max = 1000},
    {"rare", AS_COUNT, RARE * sizeof(int), .max = 1000},
    FIELDS_END};

#define OF Reward
static const Field REWARD_KEYS[] = {
    {KEY(coins, AS_COUNT),         .max = 1000},
    {MORE(odds, RARITY_KEYS)},
    FIELDS_END};
#undef OF

#define OF RunStart
static const Field START_KEYS[] = {
    {NAME_KEY(name)},
    {KEY(cards, AS_TEXT),          1,     .max = ABOUT_MAX_LENGTH},
    FIELDS_END};
#undef OF

#define OF RunChoice
static const Field CHOICE_KEYS[] = {
    {NAME_KEY(name)},
    {KEY(about, AS_TEXT),          1, .max = 44, .marks = COSMETIC},
    {KEY(coins, AS_COUNT),         -1000, .max = 1000},
    {KEY(lives, AS_COUNT),         -100,  .max = 100},
    {NAME_KEY(gains)}, {NAME_KEY(loses)}, {NAME_KEY(improves)},
    {KEY(then, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    FIELDS_END};
#undef OF

#define OF EventOption
static const Field OPTION_KEYS[] = {
    {MORE(choice, CHOICE_KEYS)},
    {KEY(veteran, AS_WORD),        .words = FATE_NAMES},
    FIELDS_END};
#undef OF

#define OF EventPlan
static const Field EVENT_KEYS[] = {
    {NAME_KEY(name)},
    {KEY(title, AS_TEXT),          1, .max = 30, .marks = COSMETIC},
    {KEY(text, AS_TEXT),           1, .max = 300, .marks = COSMETIC},
    {KEY(follows, AS_FLAG),        .initial = false},
    {KEY(odds, AS_COUNT),          1,     1000,       .initial = 1},
    {KEY(region, AS_COUNT),        1,     .max = 10},
    {LIST_KEY(choices, OPTION_KEYS, 1, 4)},
    FIELDS_END};
#undef OF

#define OF SiegePlan
#define REWARD(key, stop) \
    KEY_AS(key, rewards[stop], AS_GROUP), .table = REWARD_KEYS
static const Field PLAN_KEYS[] = {
    {OWN("format")}, {OWN("cards")}, {OWN("map")},
    {LIST_KEY(battles, BATTLE_KEYS, 1, BATTLES_MAX)},
    {LIST_KEY(troops, TROOP_KEYS, 1, 100)},
    {LIST_KEY(armies, ARMY_KEYS, 1, 100)},
    {LIST_KEY(grounds, GROUND_KEYS, 1, 100)},
    {LIST_KEY(regions, REGION_KEYS, 1, 3)},
    {LIST_KEY(starts, START_KEYS, 1, COMMANDERS_MAX)},
    {LIST_KEY(events, EVENT_KEYS, 1, 200)},
    {REWARD("battle", STOP_BATTLE)}, {REWARD("elite", STOP_ELITE)},
    {REWARD("boss", STOP_BOSS)}, {REWARD("market", STOP_MARKET)},
    {KEY(coins, AS_COUNT),         .max = 1000},
    {KEY(gold_per_coin, AS_COUNT), 1,     .max = 1000},
    {KEY(most_for_gold, AS_COUNT), .max = 1000},
    {KEY(last_gold, AS_COUNT),     .max = 1000},
    {KEY(pension, AS_COUNT),       .max = 1000},
    {KEY(no_card, AS_COUNT),       .max = 1000},
    {KEY(rest, AS_COUNT),          .max = 1000},
    {KEY(prices, AS_GROUP),        .table = RARITY_KEYS},
    {KEY(new_stock, AS_COUNT),     1,     .max = 1000},
    {KEY(lift, AS_COUNT),          .max = 1000},
    {KEY(veterans, AS_TEXT),       1, .max = STORY_LENGTH, .marks = COSMETIC},
    {KEY(favourites, AS_TEXT),       1, .max = STORY_LENGTH, .marks = COSMETIC},
    FIELDS_END};
#undef OF

/* clang-format on */

/* Siege's own version of a standard card takes that card's place. */
static void add_cards(Deck *deck, Setting *root)
{
    Map *own = allocate(sizeof *own);
    read_cards(own, root);
    EACH (Card, card, own->cards) {
        const Card *standard = deck_find(deck, card->name);
        int place = standard ? (int)(standard - deck->items) : deck->count;
        if (!standard)
            ARRAY_PUSH(*deck, (Card){0});
        Card replaced = deck->items[place];
        deck->items[place] = *card;
        *card = replaced;
    }
    map_free(own);
}

static void read_plan(void *into, Setting *root)
{
    SiegePlan *plan = into;
    add_cards(&plan->game->cards, root);
    read_fields(PLAN_KEYS, root, plan);
}

uint64_t plan_terms(const SiegePlan *plan)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "%llx\n", (unsigned long long)map_terms(plan->game, 0));
    fields_write_but(COSMETIC, PLAN_KEYS, plan, &(SiegePlan){0}, out);
    const Deck *cards = &plan->game->cards;
    for (int i = 0; i < cards->count; i++)
        if (i >= plan->first_own_card ||
            cards->items[i].kind != CARD_MODIFIER)
            card_write_rules(&cards->items[i], out);
    char *text = writer_close(&writer);
    uint64_t hash = hash_bytes(text, strlen(text));
    free(text);
    return hash;
}

const SiegePlan *siege_plan(void)
{
    static SiegePlan plan;
    if (plan.game)
        return &plan;
    static config_t armies; /* the first file */
    plan.shared =
        setting_member(syntax_open(SIEGE_FILES->text, &armies), "map");
    plan.game = must_have(read_map_over(plan.shared,
                                        "format = 2; name = \"Siege\"; "
                                        "entry = [0, 0]; exit = [29, 0];",
                                        IGNORE_PROBLEMS));
    plan.first_own_card = plan.game->cards.count;
    built_in_read(SIEGE_FILES, read_plan, &plan);
    plan.terms = plan_terms(&plan);
    return &plan;
}

const BattlePlan *plan_battle(int battle)
{
    const SiegePlan *plan = siege_plan();
    return &plan->battles.items[clamp(battle, 1, plan->battles.count) - 1];
}

const Army *plan_army(const char *name)
{
    EACH (const Army, army, siege_plan()->armies)
        if (strcmp(army->name, name) == 0)
            return army;
    return siege_plan()->armies.items;
}

const Troop *plan_troop(const char *name)
{
    EACH (const Troop, troop, siege_plan()->troops)
        if (strcmp(troop->name, name) == 0)
            return troop;
    return siege_plan()->troops.items;
}

const RegionPlan *plan_region(int region)
{
    const SiegePlan *plan = siege_plan();
    return &plan->regions.items[MIN(region, plan->regions.count - 1)];
}

const RunStart *plan_start(const char *commander)
{
    EACH (const RunStart, start, siege_plan()->starts)
        if (text_same(start->name, commander))
            return start;
    return NULL;
}

const EventPlan *plan_event(const char *name)
{
    EACH (const EventPlan, event, siege_plan()->events)
        if (text_same(event->name, name))
            return event;
    return NULL;
}

const Card *plan_card(const char *name)
{
    return deck_find(&siege_plan()->game->cards, name);
}

const Card *plan_rank(int rank)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "rank-%d", rank);
    return plan_card(name);
}

const Card *plan_improvement(const Card *card)
{
    return card->kind == CARD_TOWER   ? plan_card("stronger-tower")
           : card->kind == CARD_POWER ? plan_card("stronger-power")
                                      : card;
}
