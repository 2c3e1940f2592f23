#include "words/changes.h"

#include "content/keys.h"
#include "words/phrases.h"

typedef struct {
    char label[64];        /* as in a Field */
    const char *whose;     /* a tower or a power, or NULL for the game */
    char from[24], to[24]; /* `from` is "" if the number is new */
} Difference;

typedef ARRAY(Difference) Differences;

/* A card has room for longer words than a key's label. A key with no words is
 * left out. */
typedef struct {
    const char *key, *words;
} Wording;

static const Wording TOWER_WORDS[] = {
    {"cooldown", "Reload time"}, {"reach", NULL}, {"spread", NULL}, {0}};

static const Wording POWER_WORDS[] = {{"cooldown", "Recharge time"},
                                      {"radius", "Power radius"},
                                      {"damage", "Power damage"},
                                      {"slow", "Power slows to"},
                                      {"raise", NULL},
                                      {0}};

static const Wording BALANCE_WORDS[] = {
    {"gold", "Starting gold"},
    {"lives", "Maximum lives"},
    {"reward", "Gold for a wave"},
    {"raise", "Its rise per wave"},
    {"interest_cap", "Interest limit"},
    {"sells", "Can sell towers"},
    {"resale", "Selling returns"},
    {"respite", "Lives for a win"},
    {"toughness", NULL}, /* see compare_enemies */
    {"card_toughness", NULL},
    {0}};

static const char *words_for(const Field *field, const Wording *table)
{
    for (; table->key; table++)
        if (strcmp(table->key, field->key) == 0)
            return table->words;
    return field_label(field);
}

/* It goes after the last that has the same label. */
static void add(Differences *all, const char *whose, const char *label,
                Phrase from, Phrase to)
{
    if (strcmp(from.text, to.text) == 0)
        return;
    Difference added = {.whose = whose};
    snprintf(added.label, sizeof added.label, "%.63s", title_of(label).text);
    snprintf(added.from, sizeof added.from, "%.23s", from.text);
    snprintf(added.to, sizeof added.to, "%.23s", to.text);
    int place = all->count;
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->items[i].label, added.label) == 0)
            place = i + 1;
    ARRAY_INSERT(*all, place, added);
}

static void compare_fields(Differences *all, const char *whose,
                           const Field *keys, const Wording *table,
                           const void *before, const void *after)
{
    Field flat[FIELDS_MAX];
    int count = fields_flatten(keys, flat);
    for (const Field *field = flat; field < flat + count; field++) {
        int old = field_value(field, before);
        const char *words = words_for(field, table);
        if (!words || field_change(field, before, after) == 0)
            continue;
        bool was_none = !field_is_number(field) || old == 0 ||
                        (field->type == AS_FACTOR && old == field->initial);
        add(all, whose, words,
            was_none ? (Phrase){""} : phrase_value(field, before),
            phrase_value(field, after));
    }
}

static void compare_counts(Differences *all, const char *whose,
                           const char *label, int64_t old, int64_t now)
{
    add(all, whose, label, phrase("%s", figure(old).text),
        phrase("%s", figure(now).text));
}

static void compare_towers(Differences *all, const TowerDef *old,
                           const TowerDef *now)
{
    const char *whose = now->name;
    compare_counts(all, whose, "Cost", old->cost, now->cost);
    if (old->tiers[0] > 0 && now->tiers[0] > 0)
        compare_counts(all, whose, "First upgrade", old->upgrades[0][0].cost,
                       now->upgrades[0][0].cost);
    compare_counts(all, whose, "Highest tier", old->tiers[0], now->tiers[0]);
    compare_fields(all, whose, STATS_KEYS, TOWER_WORDS, &old->stats[0][0],
                   &now->stats[0][0]);
    if (old->on != now->on)
        add(all, whose, "Stands on", (Phrase){""}, phrase_stands_on(now));
}

/* Each kind of enemy has its own health and speed, so those changes are shown
 * as percentages. */
static void compare_percent(Differences *all, const char *label, int64_t old,
                            int64_t now)
{
    if (old > 0 && old != now)
        add(all, NULL, label, (Phrase){""},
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

/* Only the first kind of enemy is compared, as an example of them all. */
static void compare_enemies(Differences *all, const Map *before,
                            const Map *after)
{
    const EnemyDef *old = before->enemies.items, *now = after->enemies.items;
    compare_percent(all, "Enemy health",
                    (int64_t)old->health * before->balance.toughness,
                    (int64_t)now->health * after->balance.toughness);
    compare_percent(all, "Enemy speed", old->speed, now->speed);
    compare_percent(all, "Speed if hurt", old->rage, now->rage);
    compare_counts(all, NULL, "Enemy armour", old->armour, now->armour);
    compare_counts(all, NULL, phrase("Gold per %s", now->name).text,
                   old->bounty, now->bounty);
    compare_counts(all, NULL, "Lives per leak", old->lives, now->lives);
    compare_counts(all, NULL, "Enemies", count_enemies(before),
                   count_enemies(after));
}

static Differences changes_between(const Map *before, const Map *after)
{
    Differences all = {0};
    compare_fields(&all, NULL, BALANCE_KEYS, BALANCE_WORDS, &before->balance,
                   &after->balance);
    compare_enemies(&all, before, after);
    EACH (const TowerDef, def, after->towers) {
        int kind = map_find_tower(before, def->name);
        if (kind >= 0 && !def->wall)
            compare_towers(&all, &before->towers.items[kind], def);
    }
    EACH (const PowerDef, def, after->powers) {
        int kind = map_find_power(before, def->name);
        if (kind >= 0)
            compare_fields(&all, def->name, POWER_KEYS, POWER_WORDS,
                           &before->powers.items[kind], def);
    }
    return all;
}

static bool is_same_change(const Difference *a, const Difference *b)
{
    return strcmp(a->label, b->label) == 0 && strcmp(a->from, b->from) == 0 &&
           strcmp(a->to, b->to) == 0;
}

/* Only the first of those that share a label says it. */
static Phrase phrase_difference(const Difference *change, bool is_first)
{
    const char *label = change->label;
    Phrase value = phrase("%s%s%s", change->from, *change->from ? " to " : "",
                          change->to);
    if (is_first && *change->from && strchr(label, '$'))
        return phrase("%s, not %s",
                      phrase_labelled(label, "", change->to).text,
                      change->from);
    return is_first ? phrase_labelled(label, ": ", value.text) : value;
}

Phrase phrase_changes(const Map *before, const Map *after)
{
    Phrase text = {""};
    Differences all = changes_between(before, after);
    for (int at = 0; at < all.count;) {
        const Difference *first = &all.items[at];
        bool is_first = at == 0 || strcmp(first[-1].label, first->label) != 0;
        Phrase names = {""};
        for (; at < all.count && is_same_change(first, &all.items[at]); at++)
            if (all.items[at].whose)
                phrase_add(&names, "%s", all.items[at].whose);
        phrase_append(&text, is_first ? ". " : ", ",
                      phrase(*names.text ? "%s (%s)" : "%s%s",
                             phrase_difference(first, is_first).text,
                             names.text));
    }
    ARRAY_FREE(all);
    return *text.text ? phrase("%s.", text.text) : text;
}
