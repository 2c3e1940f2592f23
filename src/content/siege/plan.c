#include "content/siege/plan.h"

#include "content/built_in.h"
#include "content/cards/deck.h"
#include "content/key_rows.h"
#include "content/load.h"
#include "content/sections/kinds.h"
#include "content/write.h"

static const char *const LAYOUT_NAMES[] = {"road",      "fork",  "side-road",
                                           "both-ways", "field", NULL};

/* clang-format off */

/*   key                           least  most        default */
#define OF BattlePlan
static const Field BATTLE_KEYS[] = {
    {KEY(waves, AS_COUNT),         2,     20,         .initial = 5},
    {KEY(gold, AS_COUNT),          0,     MILLION,    .initial = 0},
    {KEY(first, AS_FACTOR),        1,     MILLION,    .initial = WHOLE},
    {KEY(last, AS_FACTOR),         1,     MILLION,    .initial = WHOLE},
    {KEY(boss, AS_FLAG),           .initial = false},
    FIELDS_END};
#undef OF

#define OF Army
static const Field ARMY_KEYS[] = {
    {KEY(name, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {KEY(title, AS_TEXT), 1, .max = 30, .marks = COSMETIC},
    {KEY(about, AS_TEXT),          1, .max = 50, .marks = COSMETIC},
    {"most", AS_NAME, offsetof(OF, kinds[0]), 1, .max = NAME_MAX_LENGTH},
    {"many", AS_NAME, offsetof(OF, kinds[1]), 1, .max = NAME_MAX_LENGTH},
    {"some", AS_NAME, offsetof(OF, kinds[2]), 1, .max = NAME_MAX_LENGTH},
    {KEY(elite, AS_NAME),          1,     .max = NAME_MAX_LENGTH},
    {KEY(boss, AS_NAME),           1,     .max = NAME_MAX_LENGTH},
    {KEY(from, AS_COUNT),          1,     BATTLES_MAX, .initial = 1},
    {KEY(to, AS_COUNT),            1,     BATTLES_MAX,
                                   .initial = BATTLES_MAX},
    {KEY(toughness, AS_FACTOR),    1,     10 * WHOLE, .initial = WHOLE},
    {KEY(boss_toughness, AS_FACTOR), 1,   10 * WHOLE, .initial = WHOLE},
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

/* clang-format on */

#define READ_ALL(array, Type, keys, list) \
    for (int i = 0; i < several_count(list); i++) { \
        ARRAY_PUSH(array, (Type){0}); \
        read_new(keys, several_item(list, i), ARRAY_LAST(array), problems); \
    }

static void read_start_deck(SiegePlan *plan, int deck, Setting *names,
                            Problems *problems)
{
    for (int i = 0; i < several_count(names); i++) {
        const Card *card = deck_find(&plan->game->cards,
                                     setting_text(several_item(names, i)));
        if (card)
            ARRAY_PUSH(plan->start_decks[deck], *card);
        else
            COMPLAIN(problems, names, "there is no such card");
    }
}

static void read_plan(void *into, Setting *root, Problems *problems)
{
    SiegePlan *plan = into;
    plan->first_own_card = plan->game->cards.count;
    read_cards(plan->game, root, problems);
    READ_ALL(plan->battles, BattlePlan, BATTLE_KEYS,
             setting_member(root, "battles"))
    READ_ALL(plan->armies, Army, ARMY_KEYS, setting_member(root, "armies"))
    READ_ALL(plan->grounds, Ground, GROUND_KEYS,
             setting_member(root, "grounds"))
    Setting *start_decks = setting_member(root, "start");
    for (int deck =
             read_list(start_decks, START_DECKS, START_DECKS, problems) - 1;
         deck >= 0; deck--)
        read_start_deck(plan, deck, setting_item(start_decks, deck),
                        problems);
}

#define WRITE_ALL(array, Type, keys) \
    EACH (const Type, each, array) { \
        fields_write_but(COSMETIC, keys, each, &(Type){0}, out); \
        fputc('\n', out); \
    }

uint64_t plan_terms(const SiegePlan *plan)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "%llx\n", (unsigned long long)map_terms(plan->game, 0));
    WRITE_ALL(plan->battles, BattlePlan, BATTLE_KEYS)
    WRITE_ALL(plan->armies, Army, ARMY_KEYS)
    WRITE_ALL(plan->grounds, Ground, GROUND_KEYS)
    for (int deck = 0; deck < START_DECKS; deck++)
        EACH (const Card, card, plan->start_decks[deck])
            fprintf(out, "%d %s\n", deck, card->name);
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
    plan.game = must_have(map_parse("format = 2; name = \"Siege\"; "
                                    "entry = [0, 0]; exit = [29, 0];",
                                    IGNORE_PROBLEMS));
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
