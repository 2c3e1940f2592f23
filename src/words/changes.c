#include "words/changes.h"

#include "content/keys.h"
#include "words/phrases.h"

enum {
    LESS = 1,  /* is better */
    EXTRA = 2, /* it is on top of the usual, and so has a plus sign */
    NEVER_SHOWN = 4,
};

/* For a field whose own label is too curt for a card, or has a manner. */
typedef struct {
    const char *label, *words;
    int manner;
} Wording;

static const Wording TOWER_WORDS[] = {
    {"reload", "Reload", LESS},
    {"slows to", "Slows to", LESS},
    {"lasts", "Slow lasts", 0},
    {"burn/sec", "Burn a second", 0},
    {"count", "Shots at once", 0},
    {"shields", "Shakes off stuns", 0},
    {"renews", "Reset each wave", 0},
    {"exposes to", "Later hits do", 0},
    {"bonus: slowed", "Against the slowed", EXTRA},
    {"bonus: burning", "Against the burning", EXTRA},
    {"bonus: exposed", "Against the exposed", EXTRA},
    {"bonus: whole", "Against the unhurt", EXTRA},
    {"bonus: hurt", "Against the hurt", EXTRA},
    {"bonus: flying", "Against flyers", EXTRA},
    {"bonus: armoured", "Against armour", EXTRA},
    {"bonus: mighty", "Against the mighty", EXTRA},
    {"carry: slowed", "Spread if slowed", EXTRA},
    {"carry: burning", "Spread if burning", EXTRA},
    {"burst: any", "A kill bursts for", 0},
    {"burst: slowed", "Slowed kills burst", 0},
    {"burst: burning", "Burning kills burst", 0},
    {"kill infects", "A kill infects", 0},
    {"kill reloads", "A kill reloads it", 0},
    {"kill charges", "A kill speeds powers", 0},
    {"gain a kill", "For each kill", EXTRA},
    {"by kin", "For each like it near", EXTRA},
    {"by others", "For each kind near", EXTRA},
    {"if alone", "When alone", EXTRA},
    {"on a hill", "On a hill", EXTRA},
    {"lends damage", "Lends damage", EXTRA},
    {"reach", NULL, NEVER_SHOWN},
    {"spread", NULL, NEVER_SHOWN},
    {0}};

static const Wording POWER_WORDS[] = {{"cooldown", "Power returns in", LESS},
                                      {"radius", "Power's radius", 0},
                                      {"damage", "Power's damage", 0},
                                      {"slows to", "Power slows to", LESS},
                                      {"damage a wave", NULL, NEVER_SHOWN},
                                      {0}};

static const Wording BALANCE_WORDS[] = {
    {"gold", "First gold", 0},
    {"lives", "Most lives", 0},
    {"reward", "A wave pays", 0},
    {"raise", "Rising by", 0},
    {"interest_cap", "Most interest", 0},
    {"sells", "Selling", 0},
    {"resale", "A sale returns", 0},
    {"respite", "A win mends", 0},
    {"toughness", NULL, NEVER_SHOWN}, /* see compare_enemies */
    {0}};

static Wording wording_of(const Field *field, const Wording *table)
{
    for (; table->label; table++)
        if (strcmp(table->label, field_label(field)) == 0)
            return *table;
    return (Wording){.words = field_label(field)};
}

static void add(Differences *all, Difference whose, const char *label,
                Phrase from, Phrase to)
{
    if (strcmp(from.text, to.text) == 0)
        return;
    snprintf(whose.label, sizeof whose.label, "%.39s", title_of(label).text);
    snprintf(whose.from, sizeof whose.from, "%.23s", from.text);
    snprintf(whose.to, sizeof whose.to, "%.23s", to.text);
    int place = all->count;
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->items[i].label, whose.label) == 0)
            place = i + 1;
    ARRAY_INSERT(*all, place, whose);
}

static Phrase value_of(const Field *field, int value, int manner)
{
    return phrase("%s%s", manner & EXTRA ? "+" : "",
                  phrase_value(field, value).text);
}

static void compare_fields(Differences *all, Difference whose,
                           const Field *keys, const Wording *table,
                           const void *before, const void *after)
{
    Field flat[FIELDS_MAX];
    int count = fields_flatten(keys, flat);
    for (const Field *field = flat; field < flat + count; field++) {
        int old = field_value(field, before), now = field_value(field, after);
        Wording wording = wording_of(field, table);
        if (old == now || wording.manner & NEVER_SHOWN)
            continue;
        bool was_none = !field_is_number(field) || old == 0 ||
                        (field->type == AS_FACTOR && old == field->initial);
        whose.is_gain = (now < old) == (wording.manner & LESS);
        add(all, whose, wording.words,
            was_none ? (Phrase){""} : value_of(field, old, wording.manner),
            value_of(field, now, wording.manner));
    }
}

static void compare_counts(Differences *all, Difference whose,
                           const char *label, int64_t old, int64_t now,
                           int manner)
{
    whose.is_gain = (now < old) == (manner & LESS);
    add(all, whose, label, phrase("%s", figure(old).text),
        phrase("%s", figure(now).text));
}

static void compare_towers(Differences *all, const TowerDef *old,
                           const TowerDef *now)
{
    Difference whose = {.tower = now};
    compare_counts(all, whose, "Cost", old->cost, now->cost, LESS);
    if (old->tiers[0] > 0 && now->tiers[0] > 0)
        compare_counts(all, whose, "First upgrade", old->upgrades[0][0].cost,
                       now->upgrades[0][0].cost, LESS);
    compare_counts(all, whose, "Top tier", old->tiers[0], now->tiers[0], 0);
    compare_fields(all, whose, STATS_KEYS, TOWER_WORDS, &old->stats[0][0],
                   &now->stats[0][0]);
    whose.is_gain = (now->on & old->on) == old->on;
    if (old->on != now->on)
        add(all, whose, "Stands on", (Phrase){""}, phrase_footing(now));
}

/* A number of the enemies', which differs from kind to kind, as a share. */
static void compare_shares(Differences *all, const char *label, int64_t old,
                           int64_t now, int manner)
{
    if (old > 0 && old != now)
        add(all, (Difference){.is_gain = (now < old) == (manner & LESS)},
            label, (Phrase){""},
            phrase("%+d%%", (int)((now * 200 + old) / (2 * old)) - 100));
}

static int64_t count_enemies(const Map *map)
{
    int64_t count = 0;
    EACH (const Wave, wave, map->waves)
        EACH (const Group, group, wave->groups)
            count += group->count;
    return count;
}

/* The first kind, which is the plainest, stands for them all. */
static void compare_enemies(Differences *all, const Map *before,
                            const Map *after)
{
    const EnemyDef *old = before->enemies.items, *now = after->enemies.items;
    Difference game = {0};
    compare_shares(all, "Enemy health",
                   (int64_t)old->health * before->balance.toughness,
                   (int64_t)now->health * after->balance.toughness, LESS);
    compare_shares(all, "Enemy speed", old->speed, now->speed, LESS);
    compare_shares(all, "Speed if hurt", old->rage, now->rage, LESS);
    compare_counts(all, game, "Enemy armour", old->armour, now->armour, LESS);
    compare_counts(all, game, phrase("A %s pays", now->name).text,
                   old->bounty, now->bounty, 0);
    compare_counts(all, game, "A leak costs", old->lives, now->lives, LESS);
    compare_counts(all, game, "Enemies", count_enemies(before),
                   count_enemies(after), LESS);
}

Differences changes_between(const Map *before, const Map *after)
{
    Differences all = {0};
    compare_fields(&all, (Difference){0}, BALANCE_KEYS, BALANCE_WORDS,
                   &before->balance, &after->balance);
    compare_enemies(&all, before, after);
    EACH (const TowerDef, def, after->towers) {
        int kind = map_find_tower(before, def->name);
        if (kind >= 0 && !def->wall)
            compare_towers(&all, &before->towers.items[kind], def);
    }
    EACH (const PowerDef, def, after->powers) {
        int kind = map_find_power(before, def->name);
        if (kind >= 0)
            compare_fields(&all, (Difference){.power = def}, POWER_KEYS,
                           POWER_WORDS, &before->powers.items[kind], def);
    }
    return all;
}

Phrase phrase_difference(const Difference *difference, const char *becomes)
{
    return phrase("%s%s%s", difference->from,
                  *difference->from ? becomes : "", difference->to);
}

Phrase phrase_differences(const Differences *all, int *at)
{
    const char *label = all->items[*at].label;
    Phrase list = {""};
    for (; *at < all->count && strcmp(all->items[*at].label, label) == 0;
         ++*at) {
        const Difference *each = &all->items[*at];
        Phrase item = phrase("%s", each->tower   ? each->tower->name
                                   : each->power ? each->power->name
                                                 : "");
        phrase_append(&item, " ", phrase_difference(each, " to "));
        phrase_append(&list, ", ", item);
    }
    return phrase("%s: %s.", label, list.text);
}
