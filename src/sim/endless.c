#include "sim/endless.h"

#include "base/random.h"

enum {
    GROUP_SIZE_MAX = 50, /* beyond this, they get more health */
    BOSSES_MAX = 5,
    TOUGHNESS_MAX = 1000000 * WHOLE,
    SECOND = TICKS_PER_SECOND,
};

typedef enum { PLAIN, ELITE, BOSS } Class;

/* How much a wave pays, and how much it takes to stop. */
typedef struct {
    int64_t gold, strength;
} Size;

static const Wave *first_model(const Map *map)
{
    return &map->waves.items[MAX(map->waves.count - MODEL_WAVES, 0)];
}

static int64_t bounty_of(const Map *map, int kind)
{
    return MAX(map_family_bounty(map, kind), 1);
}

static Size hardest_model(const Map *map)
{
    Size hardest = {1, 0};
    for (const Wave *wave = first_model(map); wave <= ARRAY_LAST(map->waves);
         wave++) {
        Size size = {0};
        EACH (const Group, group, wave->groups) {
            int64_t gold =
                MIN(group->count * bounty_of(map, group->enemy), AMOUNT_MAX);
            size.gold = amount_add(size.gold, gold);
            size.strength = amount_add(size.strength,
                                       amount_scale(gold, group->toughness));
        }
        if (size.strength >= hardest.strength)
            hardest = size;
    }
    return hardest;
}

static bool is_in_a_model(const Map *map, int kind)
{
    for (const Wave *wave = first_model(map); wave <= ARRAY_LAST(map->waves);
         wave++)
        if (wave_has_kind(wave, kind))
            return true;
    return false;
}

static bool may_come(const Map *map, int kind, Class class, int beyond)
{
    const EnemyDef *def = &map->enemies.items[kind];
    if (class != (def->boss ? BOSS : def->elite ? ELITE : PLAIN))
        return false;
    return class == ELITE || (def->joins && def->joins <= beyond) ||
           is_in_a_model(map, kind);
}

/* Picks a kind that is not in the wave yet, each equally likely; or -1. */
static int draw_kind(const Map *map, const Wave *wave, Class class,
                     int beyond, Random *random)
{
    int drawn = -1;
    for (int kind = 0, seen = 0; kind < map->enemies.count; kind++)
        if (!wave_has_kind(wave, kind) &&
            may_come(map, kind, class, beyond) &&
            random_below(random, ++seen) == 0)
            drawn = kind;
    return drawn;
}

static int toughness_for(int64_t strength, int64_t gold)
{
    return (int)MIN(MAX(strength * WHOLE / gold, 1), TOUGHNESS_MAX);
}

/* The group may come close together, spread out, or anything between. */
static Group group_of(const Map *map, int kind, Size share, Random *random)
{
    int64_t bounty = bounty_of(map, kind);
    int count = (int)MIN(MAX(share.gold / bounty, 1), GROUP_SIZE_MAX);
    int ticks = (6 + random_below(random, 15)) * SECOND;
    return (Group){.enemy = kind,
                   .count = count,
                   .delay = 1 + random_below(random, 8 * SECOND),
                   .gap = ticks / count,
                   .toughness =
                       toughness_for(share.strength, count * bounty)};
}

static void add_group(Mix *mix, Group group)
{
    mix->groups[mix->wave.groups.count++] = group;
}

static void add_groups(Mix *mix, const Map *map, int beyond, Size size,
                       Random *random)
{
    Size share = {size.gold / MIX_GROUPS, size.strength / MIX_GROUPS};
    for (int i = 0; i < MIX_GROUPS; i++) {
        int kind = -1;
        if (i < beyond / ELITES_EVERY)
            kind = draw_kind(map, &mix->wave, ELITE, beyond, random);
        if (kind < 0)
            kind = draw_kind(map, &mix->wave, PLAIN, beyond, random);
        if (kind < 0) /* the map has too few kinds for them all to differ */
            kind = ARRAY_LAST(map->waves)->groups.items[0].enemy;
        add_group(mix, group_of(map, kind, share, random));
    }
}

/* Every fourth wave of bosses has one boss more. */
static void add_bosses(Mix *mix, const Map *map, int beyond, Size size,
                       Random *random)
{
    int kind = draw_kind(map, &mix->wave, BOSS, beyond, random);
    if (kind >= 0)
        add_group(
            mix,
            (Group){.enemy = kind,
                    .count = MIN(1 + beyond / (4 * BOSS_EVERY), BOSSES_MAX),
                    .delay = 5 * SECOND,
                    .gap = 8 * SECOND,
                    .toughness = toughness_for(size.strength, size.gold)});
}

const Wave *endless_mix(const Map *map, uint64_t seed, int beyond, Mix *room)
{
    /* The seed is mixed first. Otherwise the next seed would give the same
     * waves, only one wave later. */
    Random random = {seed};
    random.state = random_next(&random) + (uint64_t)beyond;
    *room = (Mix){.wave.groups.items = room->groups};
    Size size = hardest_model(map);
    add_groups(room, map, beyond, size, &random);
    if (beyond % BOSS_EVERY == 0)
        add_bosses(room, map, beyond, size, &random);
    return &room->wave;
}
