/* Which towers may go on to the next battle, and what they keep. */
#include "base/names.h"
#include "content/siege/dealer.h"
#include "sim/defence/offer.h"

enum { CANDIDATES = 3 };

static int main_branch(const int *tiers)
{
    return tiers[1] > tiers[0];
}

/* It never keeps a top tier. One of those, for the price of a new tower, can
 * win a battle alone. */
static bool add_tier(int *tiers, const int *most, int first)
{
    int branch = tiers[first] < MIN(most[first], TIERS - 1) ? first : !first;
    bool adds = tiers[branch] < MIN(most[branch], TIERS - 1);
    tiers[branch] += adds;
    return adds;
}

bool veteran_train(Veteran *veteran, const Map *map)
{
    int kind = map_find_tower(map, veteran->tower);
    return kind >= 0 &&
           add_tier(veteran->tiers, map->towers.items[kind].tiers,
                    main_branch(veteran->tiers));
}

/* It keeps the tiers that it came with, and one of those bought since. */
static Veteran promoted(Veteran veteran, const Tower *tower)
{
    int kept = veteran.tiers[0] + veteran.tiers[1] + 1;
    memset(veteran.tiers, 0, sizeof veteran.tiers);
    while (kept-- > 0)
        add_tier(veteran.tiers, tower->tiers, main_branch(tower->tiers));
    memcpy(veteran.tower, tower->def->name, NAME_SIZE);
    veteran.kills = (int)MIN(tower->kills, INT_MAX / 4);
    veteran.battles = MIN(veteran.battles + 1, BATTLES_MAX);
    return veteran;
}

static void add_veteran(Dealer *dealer, Veteran veteran, int coins)
{
    dealer_add(dealer, veteran.tower,
               (RunChoice){
                   .coins = coins, .sets_veteran = true, .veteran = veteran});
}

/* The tower that did the most damage, of the kinds not yet on offer. */
static const Tower *best_of_the_rest(const Dealer *dealer)
{
    const Tower *best = NULL;
    EACH (const Tower, tower, dealer->world->towers) {
        bool is_new = !tower->def->wall &&
                      map_find_tower(dealer->map, tower->def->name) >= 0;
        EACH (const RunChoice, choice, dealer->offer.choices)
            is_new &= !text_same(choice->veteran.tower, tower->def->name);
        if (is_new && (!best || tower->dealt > best->dealt))
            best = tower;
    }
    return best;
}

/* Takes a name out of the list. The run's veteran may have one of them. */
static Veteran recruit(Dealer *dealer, Names *names)
{
    int drawn = random_below(&dealer->random, names->count);
    char *name = names->items[drawn];
    Veteran veteran = {0};
    snprintf(veteran.name, NAME_SIZE, "%s", name + strspn(name, " "));
    free(name);
    ARRAY_REMOVE(*names, drawn);
    return text_same(veteran.name, dealer->run.siege.veteran.name)
               ? recruit(dealer, names)
               : veteran;
}

void deal_veterans(Dealer *dealer)
{
    const Veteran *old = &dealer->run.siege.veteran;
    const Tower *tower = veteran_tower(dealer->world);
    /* Without this, it would always be best to keep the old one. */
    int pension = (old->tiers[0] + old->tiers[1]) * siege_plan()->pension;
    dealer->offer.what = OFFER_OF_VETERANS;
    if (*old->name)
        add_veteran(dealer, tower ? promoted(*old, tower) : *old, 0);
    Names names = names_split(siege_plan()->veterans, ",");
    while (dealer->offer.choices.count < CANDIDATES &&
           (tower = best_of_the_rest(dealer)))
        add_veteran(dealer, promoted(recruit(dealer, &names), tower),
                    pension);
    names_free(&names);
}
