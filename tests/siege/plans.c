#include "siege/plans.h"

#include "base/phrase.h"
#include "bot/defender.h"
#include "content/siege/battle.h"
#include "match/chooser.h"
#include "match/siege.h"
#include "siege/worth.h"
#include "sim/defence/offer.h"

const Plan PLANS[PLAN_COUNT] = {
    {"A storm of darts", "marshal", 2, "twins",
     "boomerang bodkins tinder searing tracers naphtha weak-spot veterans"},
    {"The miser", "ranger", 2, "hoard",
     "usury mortgage greed scavenger shrapnel"},
    {"Three giants", "ranger", 1, "big-three",
     "masterwork highlands hermit veterans incendiary accelerant"},
    {"Lone towers on the hills", "ranger", 1, "lighthouse",
     "big-three myopia highlands"},
    {"One block, aimed from afar", "engineer", 1, "spotter",
     "council weak-spot numbness quagmire"},
    {"Burning pinballs", "engineer", 5, "ricochet",
     "tinder searing bodkins tracers naphtha council quagmire"},
    {"The endless spell", "witch", 2, "zealotry", "hourglass siphon steam"},
    {"Every spell twice", "witch", 1, "echo", "hourglass siphon"},
};

typedef struct {
    Defender defender;
    int battle; /* the one that it plays */
} Player;

static Command answer_with_no_card(const World *world)
{
    const RunOffer *offer = offer_pending(world);
    if (offer->what == OFFER_OF_MAPS || offer->what == OFFER_OF_VETERANS)
        return chooser_answer(&(Chooser){.kind = BOT_GREEDY}, world);
    int number = 1;
    for (const RunChoice *choice = offer->choices.items;
         number < offer_size(offer) &&
         (*choice->gains || *choice->loses || *choice->improves);
         choice++)
        number++;
    return (Command){COMMAND_TAKE, .value = number};
}

static Command think(void *memory, const World *world)
{
    Player *player = memory;
    if (offer_is_open(world))
        return answer_with_no_card(world);
    if (player->battle != world->map->hand.siege.battle)
        player->defender =
            (Defender){.shopper.tactics = tactics_of_expert(world->map)};
    player->battle = world->map->hand.siege.battle;
    return defender_think(&player->defender, world);
}

bool plan_wins(const Plan *plan, int seed, bool has_key)
{
    Map *first = siege_first_map(phrase("%d", seed).text, 0, plan->commander,
                                 IGNORE_PROBLEMS);
    Phrase cards = phrase("%s %s", has_key ? plan->key : "", plan->others);
    Session *run = session_new(siege_map_with(first, cards.text), NORMAL,
                               siege_seed(first->id));
    map_free(first);
    Pilot pilot = {.think = think, .bot = allocate(sizeof(Player))};
    siege_finish(&pilot, run);
    pilot_stop(&pilot);
    bool wins = run->world.outcome == WON;
    session_free(run);
    return wins;
}
