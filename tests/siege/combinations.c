/* Many plans win. Each of these holds its cards from the first battle and
 * takes no others. The same run is lost without its key card. A plan does
 * not win every seed, so a change to Siege's numbers may need new ones. */
#include "bot/defender.h"
#include "content/siege/battle.h"
#include "match/chooser.h"
#include "match/siege.h"
#include "siege/worth.h"
#include "sim/defence/offer.h"
#include "support/test.h"

static const struct {
    const char *name, *commander, *seed, *key, *others;
} PLANS[] = {
    {"Darts that come back", "marshal", "6", "boomerang",
     "twins bodkins tinder searing tracers"},
    {"The endless spell", "witch", "9", "zealotry", "hourglass siphon steam"},
    {"The electric fence", "engineer", "7", "tripwire",
     "numbness conductor overload plasma council"},
    {"The miser", "ranger", "9", "hoard",
     "usury mortgage greed scavenger shrapnel"},
    {"One block, aimed from afar", "engineer", "10", "spotter",
     "council weak-spot numbness quagmire"},
    {"The lone tower on the hill", "ranger", "3", "lighthouse",
     "hermit highlands veterans shrapnel incendiary accelerant"},
    {"Every spell twice", "witch", "10", "echo", "hourglass"},
    {"The ice age", "witch", "1", "cold-snap",
     "shatter quagmire tar-pit brittle steam"},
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

static Session *play(const char *commander, const char *seed,
                     const char *cards)
{
    Map *first = siege_first_map(seed, 0, commander, IGNORE_PROBLEMS);
    Session *run = session_new(siege_map_with(first, cards), NORMAL,
                               siege_seed(first->id));
    map_free(first);
    Pilot pilot = {.think = think, .bot = allocate(sizeof(Player))};
    siege_finish(&pilot, run);
    pilot_stop(&pilot);
    return run;
}

TEST_EACH(a_combination_wins_a_run_that_is_lost_without_its_key,
          LENGTH(PLANS))
{
    char *all = text_format("%s %s", PLANS[_i].key, PLANS[_i].others);
    Session *with = play(PLANS[_i].commander, PLANS[_i].seed, all);
    Session *without =
        play(PLANS[_i].commander, PLANS[_i].seed, PLANS[_i].others);
    ck_assert_msg(with->world.outcome == WON, "%s loses", PLANS[_i].name);
    ck_assert_msg(without->world.outcome == LOST, "%s needs no %s",
                  PLANS[_i].name, PLANS[_i].key);
    session_free(with);
    session_free(without);
    free(all);
}
