#include "siege/lazy.h"

#include "bot/defender.h"
#include "match/chooser.h"
#include "sim/defence/offer.h"

typedef struct {
    Chooser chooser;
    Defender defender;
    bool just_one;
    int battle; /* the one that `defender` plays */
} Lazy;

static const char *only_tower;

static Tactics lazy_tactics(const Map *map)
{
    Tactics tactics = tactics_of_expert(map);
    tactics.orders = ORDERS_NONE;
    for (int kind = 0; kind < map->towers.count; kind++)
        tactics.towers[kind] = kind == map_find_tower(map, only_tower);
    return tactics;
}

static Command think(void *memory, const World *world)
{
    Lazy *lazy = memory;
    if (offer_is_open(world))
        return chooser_answer(&lazy->chooser, world);
    if (lazy->battle != world->map->hand.siege.battle)
        lazy->defender =
            (Defender){.shopper.tactics = lazy_tactics(world->map)};
    lazy->battle = world->map->hand.siege.battle;
    if (lazy->just_one && world->towers.count > 0)
        lazy->defender.shopper.tactics.towers[world->towers.items->kind] = 0;
    return defender_think(&lazy->defender, world);
}

void lazy_attach(Pilot *pilot, const char *tower, bool just_one,
                 uint64_t seed)
{
    Lazy *lazy = allocate(sizeof *lazy);
    lazy->chooser = (Chooser){BOT_ACE, {seed}, .tactics = lazy_tactics};
    lazy->just_one = just_one;
    only_tower = tower;
    *pilot = (Pilot){.think = think, .bot = lazy};
}
