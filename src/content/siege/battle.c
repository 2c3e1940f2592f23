#include "content/siege/battle.h"

#include "base/date.h"
#include "base/names.h"
#include "base/spelling.h"
#include "content/cards/effects.h"
#include "content/cards/hand.h"
#include "content/load.h"
#include "content/siege/atlas.h"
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

/* A stronger card is played twice, unless it gives a tower or a power. The
 * caller frees the text. */
static char *improvement_text(const Card *card)
{
    const Card *extra = plan_improvement(card);
    if (extra == card)
        return text_format("%s", card->text);
    return text_replace(extra->text, '$', card->name);
}

/* A run from before there were commanders gets the first. */
static const RunStart *start_of(const Run *run)
{
    const RunStart *start = plan_start(run->siege.commander);
    return start ? start : siege_plan()->starts.items;
}

static void make_card(Deck *made, char *text)
{
    ARRAY_PUSH(*made, (Card){.score = WHOLE, .text = text});
}

/* Powers and the commander can't be upgraded with gold, so they grow with the
 * battles. Otherwise they would matter only in the first few. */
static char *might_text(int might)
{
    Phrase times = phrase("{ times = { raise = %d; "
                          "shot = { damage = %d; burn = %d; }; }; }",
                          might, might, might);
    return text_format(
        "powers = %s; abilities = %s; "
        "commanders = { times = { shot = { damage = %d; }; }; };",
        times.text, times.text, might / 2);
}

/* First come the cards that make a map a siege, then the run's own, and then
 * those of its rank. `made` has those that exist only for this battle. */
static Map *try_to_deal(const Run *run, const Front *front)
{
    Map *map = front_map(front);
    EACH (const TowerDef, def, map->towers)
        ARRAY_PUSH(map->spares, *def);
    map->towers.count = map->powers.count = 0;
    Deck cards = {0}, made = {0};
    make_card(&made, text_format("roster = (\"%s\");", start_of(run)->name));
    make_card(&made, might_text(plan_battle(front->strength)->might));
    if (front->strength == siege_plan()->battles.count)
        make_card(&made,
                  text_format("map = { adds = { gold = %d; }; };",
                              run->siege.coins * siege_plan()->last_gold));
    ARRAY_PUSH(cards, *plan_card("siege"));
    if (front->perilous || *plan_army(front->army)->boss)
        ARRAY_PUSH(cards, *plan_card(front->perilous ? "elite-fight"
                                                     : "boss-fight"));
    EACH (const Card, card, run->hand) {
        ARRAY_PUSH(cards, *card);
        if (run_has_improved(run, card->name))
            ARRAY_PUSH(
                made, (Card){.score = WHOLE, .text = improvement_text(card)});
    }
    EACH (const Card, card, made)
        ARRAY_PUSH(cards, *card);
    if (map_is_open(map))
        ARRAY_PUSH(cards, *plan_card("walls"));
    for (int rank = 1; rank <= run->siege.rank; rank++)
        ARRAY_PUSH(cards, *plan_rank(rank));
    map = hand_play(map, &cards, IGNORE_PROBLEMS);
    ARRAY_FREE(cards);
    deck_free(&made);
    return map;
}

static void gain_first_cards(Run *run, Random *random)
{
    Names slots = names_split(start_of(run)->cards, " ");
    for (int i = 0; i < slots.count; i++) {
        Names cards = names_split(slots.items[i], "|");
        run_gain(run, cards.items[random_below(random, cards.count)]);
        names_free(&cards);
    }
    names_free(&slots);
}

/* Only an edited record can have cards that make an invalid map. Such a run
 * continues with a new hand. */
Map *run_battle(const Run *run, const Front *front)
{
    Map *map = try_to_deal(run, front);
    Run fresh = {.siege.rank = run->siege.rank};
    if (!map) {
        gain_first_cards(&fresh, &(Random){0});
        map = must_have(try_to_deal(&fresh, front));
    }
    hand_name(&map->hand, fresh.hand.count ? &fresh.hand : &run->hand);
    run_free(&fresh);
    map->hand.siege = siege_without_offers(&run->siege);
    map->hand.siege.front = *front;
    /* All runs of one rank share a leaderboard. */
    snprintf(map->hand.base_terms, sizeof map->hand.base_terms, "%016" PRIx64,
             siege_plan()->terms + (uint64_t)run->siege.rank);
    return map_with_id(map, run->id);
}

/* Frees the run. */
static Map *march(Run *run, int stop)
{
    run_go_to(run, stop);
    run->siege.battle++;
    Map *map = run_battle(run, &run_stop(run)->front);
    run_free(run);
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

static bool refuse_commander(const char *name, Problems *problems)
{
    Spelling spelling = {.typed = name};
    EACH (const RunStart, start, siege_plan()->starts)
        spelling_offer(&spelling, start->name);
    return problem(problems, 0,
                   "a siege has no commander '%.40s'; %s'glacis commanders' "
                   "lists them",
                   name, spelling_guess(&spelling, '\'').text);
}

/* The map is drawn first, so that it is the same for every commander. */
Map *siege_first_map(const char *which, int rank, const char *commander,
                     Problems *problems)
{
    const SiegePlan *plan = siege_plan();
    Run run = {.siege = {.rank = rank, .coins = plan->coins}};
    if (!make_id(which, run.id)) {
        problem(problems, 0,
                "a siege is named by a whole number from 0 up, 'daily', or "
                "a date such as 2026-12-25");
        return NULL;
    }
    const RunStart *start =
        commander ? plan_start(commander) : plan->starts.items;
    if (!start) {
        refuse_commander(commander, problems);
        return NULL;
    }
    memcpy(run.siege.commander, start->name, NAME_SIZE);
    Random random = {siege_seed(run.id)};
    atlas_draw(&run.siege, &random);
    gain_first_cards(&run, &random);
    return march(&run, 0);
}

Map *siege_next_map(const World *world, int stop)
{
    Run run = run_now(world);
    run.siege.waves_before += world->map->waves.count;
    return march(&run, stop);
}

/* A toolbox has no room for every kind, so each card goes on an empty one. */
Map *siege_all_kinds(void)
{
    const Map *game = siege_plan()->game;
    Map *map = allocate(sizeof *map);
    map->library = game->library;
    ARRAY_COPY(map->spares, game->towers);
    ARRAY_COPY(map->spare_powers, game->spare_powers);
    EACH (const Card, card, game->cards) {
        if (card->kind != CARD_TOWER && card->kind != CARD_POWER)
            continue;
        config_t config;
        card_change_toolbox(map, syntax_open(card->text, &config));
        config_destroy(&config);
        EACH (const TowerDef, def, map->towers)
            ARRAY_PUSH(map->spares, *def);
        map->towers.count = map->powers.count = 0;
    }
    ARRAY_COPY(map->towers, map->spares);
    ARRAY_COPY(map->powers, map->spare_powers);
    map->hand.siege.battle = 1;
    return map;
}
