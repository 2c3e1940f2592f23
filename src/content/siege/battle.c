#include "content/siege/battle.h"

#include "base/date.h"
#include "base/names.h"
#include "content/cards/deck.h"
#include "content/cards/effects.h"
#include "content/cards/hand.h"
#include "content/load.h"
#include "content/siege/draft.h"
#include "content/siege/front.h"
#include "content/siege/plan.h"

#include <inttypes.h>
#include <strings.h>

bool siege_is_name(const char *name)
{
    return strncasecmp(name, SIEGE_PREFIX, strlen(SIEGE_PREFIX)) == 0;
}

bool siege_is_daily(const char *id)
{
    return siege_is_name(id) && strchr(id, '-');
}

uint64_t siege_seed(const char *id)
{
    return hash_bytes(id, strlen(id));
}

const char *siege_which(const char *id)
{
    return siege_is_name(id) ? id + strlen(SIEGE_PREFIX) : id;
}

/* A card that this release no longer has is skipped. */
static void add_card(Deck *deck, const char *name)
{
    const Card *card = plan_card(name);
    if (card && !deck_find(deck, name))
        ARRAY_PUSH(*deck, *card);
}

Deck siege_hand(const Map *map)
{
    Deck hand = {0};
    Names names = names_split(map->hand.cards, ",");
    for (int i = 0; i < names.count; i++)
        add_card(&hand, names.items[i]);
    names_free(&names);
    return hand;
}

/* First come the cards that make a map a siege, then the run's own, and then
 * those of its rank. */
static Map *try_to_deal(const Siege *siege, const Deck *hand)
{
    Map *map = front_map(&siege->front, siege->battle);
    EACH (const TowerDef, def, map->towers)
        ARRAY_PUSH(map->spares, *def);
    map->towers.count = map->powers.count = 0;
    Deck cards = {0};
    add_card(&cards, "siege");
    add_card(&cards, siege->front.perilous ? "perilous" : "quiet");
    EACH (const Card, card, *hand)
        ARRAY_PUSH(cards, *card);
    if (map_is_open(map))
        add_card(&cards, "walls");
    for (int rank = 1; rank <= siege->rank; rank++)
        ARRAY_PUSH(cards, *plan_rank(rank));
    map = hand_play(map, &cards, IGNORE_PROBLEMS);
    ARRAY_FREE(cards);
    return map;
}

static void add_first_cards(Deck *hand, Random *random)
{
    for (int i = 0; i < START_DECKS; i++) {
        const Deck *deck = &siege_plan()->start_decks[i];
        add_card(hand, deck->items[random_below(random, deck->count)].name);
    }
}

/* Frees `hand`. Only an edited record can have cards that make an invalid
 * map. Such a run continues with a new hand. */
static Map *deal(const char *id, const Siege *siege, Deck hand)
{
    Map *map = try_to_deal(siege, &hand);
    if (!map) {
        hand.count = 0;
        add_first_cards(&hand, &(Random){0});
        map = must_have(try_to_deal(siege, &hand));
    }
    hand_name(&map->hand, &hand);
    ARRAY_FREE(hand);
    map->hand.siege = *siege;
    /* All runs of one rank share a leaderboard. */
    snprintf(map->hand.base_terms, sizeof map->hand.base_terms, "%016" PRIx64,
             siege_plan()->terms + (uint64_t)siege->rank);
    return map_with_id(map, id);
}

static Map *with_offers(Map *map)
{
    const Siege *siege = &map->hand.siege;
    if (siege->battle < siege->battles)
        draft_offers(map,
                     &(Random){(uint64_t)siege->front.seed + FRONT_SEED_MAX});
    return map;
}

static bool make_id(const char *which, char id[NAME_SIZE])
{
    int64_t seed = 0;
    Date date = text_same(which, "daily") ? date_today() : date_parse(which);
    if (text_to_number(which, &seed) && seed >= 0)
        snprintf(id, NAME_SIZE, SIEGE_PREFIX "%" PRId64, seed);
    else if (*date.text)
        snprintf(id, NAME_SIZE, SIEGE_PREFIX "%s", date.text);
    return *id;
}

Map *siege_first_map(const char *which, int rank, Problems *problems)
{
    char id[NAME_SIZE] = "";
    if (!make_id(which, id)) {
        problem(problems, 0,
                "a siege is named by a whole number from 0 up, 'daily', or "
                "a date such as 2026-12-25");
        return NULL;
    }
    Random random = {siege_seed(id)};
    Deck hand = {0};
    add_first_cards(&hand, &random);
    Siege siege = {.battle = 1,
                   .battles = siege_plan()->battles.count,
                   .rank = rank,
                   .front = draft_front(siege_plan()->game, 1, &random)};
    return with_offers(deal(id, &siege, hand));
}

static Deck hand_after(const Map *map, int card)
{
    Deck hand = siege_hand(map);
    add_card(&hand, map->hand.siege.front.prize);
    add_card(&hand, map->hand.siege.cards[card]);
    return hand;
}

Map *siege_next_map(const Map *map, int card, int front)
{
    const Siege *now = &map->hand.siege;
    Siege next = {.battle = now->battle + 1,
                  .battles = now->battles,
                  .rank = now->rank,
                  .waves_before = now->waves_before + map->waves.count,
                  .front = now->fronts[front]};
    return with_offers(deal(map->id, &next, hand_after(map, card)));
}

Map *siege_possible_map(const Map *map, int card, int battle, uint64_t seed)
{
    Siege later = {.battle = battle,
                   .rank = map->hand.siege.rank,
                   .front = draft_front(map, battle, &(Random){seed})};
    return deal(map->id, &later, hand_after(map, card));
}

Map *siege_map_with(const Map *map, const char *card)
{
    Deck hand = siege_hand(map);
    add_card(&hand, card);
    return deal(map->id, &map->hand.siege, hand);
}

Map *siege_all_kinds(void)
{
    const Map *game = siege_plan()->game;
    Map *map = allocate(sizeof *map);
    ARRAY_COPY(map->towers, game->towers);
    ARRAY_COPY(map->spare_powers, game->spare_powers);
    EACH (const Card, card, game->cards) {
        if (card->kind != CARD_TOWER && card->kind != CARD_POWER)
            continue;
        config_t config;
        card_change_toolbox(map, syntax_open(card->text, &config),
                            IGNORE_PROBLEMS);
        config_destroy(&config);
    }
    ARRAY_COPY(map->powers, map->spare_powers);
    map->hand.siege.battle = 1;
    return map;
}
