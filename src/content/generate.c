/* A board is drawn, written as a map file and read back, so that it passes
 * the same checks as any other. Its waves are the standard ones, a little
 * changed. */
#include "content/generate.h"

#include "base/plural.h"
#include "content/load.h"
#include "content/sketch.h"

enum {
    FIXED_WAVES = 3, /* the first few are the same on every map */
};

static const char *const FIRST_NAMES[] = {
    "Ash",  "Bitter", "Cold", "Crow", "Dun",  "Elder", "Fox",   "Grey",
    "Hare", "Iron",   "Lost", "Mist", "Rook", "Salt",  "Thorn", "Wolf"};
static const char *const LAST_NAMES[] = {
    "Bank", "Cross", "Dale", "Edge", "Fell",  "Ford",  "Gap",   "Heath",
    "Holt", "March", "Moor", "Pass", "Reach", "Ridge", "Scarp", "Vale"};

#define PICK(random, list) (list)[random_below(random, LENGTH(list))]

void generate_name(Random *random, char name[NAME_SIZE])
{
    const char *first = PICK(random, FIRST_NAMES);
    snprintf(name, NAME_SIZE, "%s %s", first, PICK(random, LAST_NAMES));
}

static char *write_sketch(const Sketch *sketch, Random *random)
{
    char name[NAME_SIZE];
    generate_name(random, name);
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "format = 1;\nname = \"%s\";\n", name);
    sketch_write(sketch, out);
    return writer_close(&writer);
}

/* Changes a group to another kind of enemy. It keeps its total bounty, and
 * takes as long to enter. */
static void change_kind(const Map *map, Group *group, int kind)
{
    int bounty = group->count * (int)map_family_bounty(map, group->enemy);
    int ticks = group->count * group->gap;
    group->enemy = kind;
    group->count = MAX(bounty / (int)map_family_bounty(map, kind), 1);
    group->gap = MAX(ticks / group->count, 1);
}

/* Picks a kind of enemy, not a boss, from the first `last` waves. */
static int familiar_kind(const Map *map, Random *random, int last)
{
    for (;;) {
        const Wave *wave = &map->waves.items[random_below(random, last)];
        const Group *group =
            &wave->groups.items[random_below(random, wave->groups.count)];
        if (!map->enemies.items[group->enemy].boss)
            return group->enemy;
    }
}

static bool has_boss(const Map *map, const Wave *wave)
{
    EACH (const Group, group, wave->groups)
        if (map->enemies.items[group->enemy].boss)
            return true;
    return false;
}

/* Two waves change places, but each keeps the size and toughness of its
 * place. A wave of the standard list has one toughness throughout. */
static void swap_waves(const Map *map, Wave *a, Wave *b)
{
    Wave *waves[] = {a, b};
    int bounties[2] = {0};
    int toughness[2];
    for (int i = 0; i < 2; i++) {
        toughness[i] = waves[i]->groups.items[0].toughness;
        EACH (const Group, group, waves[i]->groups)
            bounties[i] +=
                group->count * (int)map_family_bounty(map, group->enemy);
    }
    for (int i = 0; i < 2; i++) {
        EACH (Group, group, waves[i]->groups) {
            int count = group->count * bounties[1 - i] / MAX(bounties[i], 1);
            group->count = MAX(count, 1);
            group->toughness = toughness[1 - i];
        }
    }
    Wave first = *a;
    *a = *b;
    *b = first;
}

/* Returns the kind of enemy that becomes most common. Only waves of several
 * groups get other kinds, so each kind still has a wave to itself when it is
 * new. */
static int vary_waves(Map *map, Random *random)
{
    Wave *waves = map->waves.items;
    int count = map->waves.count;
    for (int i = FIXED_WAVES; i + 1 < count; i++)
        if (random_below(random, 2) && !has_boss(map, &waves[i]) &&
            !has_boss(map, &waves[i + 1]))
            swap_waves(map, &waves[i], &waves[i + 1]);

    int plain = waves[0].groups.items[0].enemy;
    int common = plain;
    while (common == plain)
        common = familiar_kind(map, random, count / 2);
    for (int i = count / 2; i < count; i++) {
        Group *last = ARRAY_LAST(waves[i].groups);
        if (waves[i].groups.count < 2 || map->enemies.items[last->enemy].boss)
            continue;
        if (i % 2 == 1)
            change_kind(map, last, common);
        else if (random_below(random, 2))
            change_kind(map, last, familiar_kind(map, random, i));
    }
    return common;
}

/* A longer road gives towers more time. With these numbers, the greedy bot
 * does about as well as on an average Skirmish map. */
static int fair_toughness(const Map *map)
{
    if (map_is_open(map))
        return 900;
    int tiles = map->routes.items[0].points.items[0].left / TILE;
    return 870 + 5 * tiles;
}

Map *generate_map(uint64_t seed)
{
    Random random = {seed};
    Sketch sketch;
    Map *map = NULL;
    while (!map) { /* rocks and lakes may block an open map's path */
        sketch_draw(&sketch, &random);
        char *text = write_sketch(&sketch, &random);
        map = map_parse(text, IGNORE_PROBLEMS);
        free(text);
    }
    map->balance.strict_sales = true;
    map->balance.toughness = fair_toughness(map);
    int common = vary_waves(map, &random);
    snprintf(map->about, sizeof map->about, "%s. Expect many %s.",
             sketch.about, plural_of(map->enemies.items[common].name).text);
    return map;
}
