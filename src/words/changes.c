#include "words/changes.h"

#include "content/keys.h"
#include "words/phrases.h"

enum {
    LESS_IS_BETTER = 1,
    WITH_PLUS = 2, /* a bonus, shown as "+50%" */
    NEVER_SHOWN = 4,
};

/* A card has more room than the sidebar, so it can use longer words for a
 * field. A field that is not listed keeps its label. */
typedef struct {
    const char *label, *words;
    int flags;
} Wording;

static const Wording TOWER_WORDS[] = {
    {"reload", "Reload time", LESS_IS_BETTER},
    {"slows to", "Slows enemies to", LESS_IS_BETTER},
    {"slow for", "Slow lasts", 0},
    {"burn/sec", "Burn damage a second", 0},
    {"shots", "Shots at once", 0},
    {"pierce", "Enemies a shot hits", 0},
    {"refills", "Refills each wave", 0},
    {"later hits", "Later hits do", 0},
    {"vs slowed", "Damage to slowed", WITH_PLUS},
    {"vs burning", "Damage to burning", WITH_PLUS},
    {"vs weakened", "Damage to weakened", WITH_PLUS},
    {"vs healthy", "Damage to healthy", WITH_PLUS},
    {"vs hurt", "Damage to badly hurt", WITH_PLUS},
    {"vs flyers", "Damage to flyers", WITH_PLUS},
    {"vs armoured", "Damage to armoured", WITH_PLUS},
    {"vs bosses", "To bosses and elites", WITH_PLUS},
    {"wider vs slowed", "Spread if slowed", WITH_PLUS},
    {"wider vs burning", "Spread if burning", WITH_PLUS},
    {"explode all", "Kills explode for", 0},
    {"explode slowed", "Slowed kills explode", 0},
    {"explode burning", "Burning kills explode", 0},
    {"kills spread", "Kills spread effects", 0},
    {"kill reloads", "A kill reloads it", 0},
    {"charge a kill", "Kills recharge powers", 0},
    {"damage a kill", "Damage for each kill", WITH_PLUS},
    {"per same kind", "Per same tower near", WITH_PLUS},
    {"per other kind", "Per different kind near", WITH_PLUS},
    {"if alone", "Damage when alone", WITH_PLUS},
    {"on a hill", "Damage on a hill", WITH_PLUS},
    {"adds damage", "Damage of towers near", WITH_PLUS},
    {"reach", NULL, NEVER_SHOWN},
    {"spread", NULL, NEVER_SHOWN},
    {0}};

static const Wording POWER_WORDS[] = {
    {"cooldown", "Recharge time", LESS_IS_BETTER},
    {"radius", "Power radius", 0},
    {"damage", "Power damage", 0},
    {"slows to", "Power slows to", LESS_IS_BETTER},
    {"damage a wave", NULL, NEVER_SHOWN},
    {0}};

static const Wording BALANCE_WORDS[] = {
    {"gold", "Starting gold", 0},          {"lives", "Maximum lives", 0},
    {"reward", "Gold for a wave", 0},      {"raise", "Its rise per wave", 0},
    {"interest_cap", "Interest limit", 0}, {"sells", "Can sell towers", 0},
    {"resale", "Selling returns", 0},      {"respite", "Lives for a win", 0},
    {"toughness", NULL, NEVER_SHOWN}, /* see compare_enemies */
    {"card_toughness", NULL, NEVER_SHOWN}, {0}};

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

static Phrase value_of(const Field *field, const void *object, int flags)
{
    return phrase("%s%s", flags & WITH_PLUS ? "+" : "",
                  phrase_value(field, object).text);
}

static void compare_fields(Differences *all, Difference whose,
                           const Field *keys, const Wording *table,
                           const void *before, const void *after)
{
    Field flat[FIELDS_MAX];
    int count = fields_flatten(keys, flat);
    for (const Field *field = flat; field < flat + count; field++) {
        int old = field_value(field, before);
        int64_t change = field_change(field, before, after);
        Wording wording = wording_of(field, table);
        if (change == 0 || wording.flags & NEVER_SHOWN)
            continue;
        bool was_none = !field_is_number(field) || old == 0 ||
                        (field->type == AS_FACTOR && old == field->initial);
        whose.is_gain = (change < 0) == (wording.flags & LESS_IS_BETTER);
        add(all, whose, wording.words,
            was_none ? (Phrase){""} : value_of(field, before, wording.flags),
            value_of(field, after, wording.flags));
    }
}

static void compare_counts(Differences *all, Difference whose,
                           const char *label, int64_t old, int64_t now,
                           int flags)
{
    whose.is_gain = (now < old) == (flags & LESS_IS_BETTER);
    add(all, whose, label, phrase("%s", figure(old).text),
        phrase("%s", figure(now).text));
}

static void compare_towers(Differences *all, const TowerDef *old,
                           const TowerDef *now)
{
    Difference whose = {.tower = now};
    compare_counts(all, whose, "Cost", old->cost, now->cost, LESS_IS_BETTER);
    if (old->tiers[0] > 0 && now->tiers[0] > 0)
        compare_counts(all, whose, "First upgrade", old->upgrades[0][0].cost,
                       now->upgrades[0][0].cost, LESS_IS_BETTER);
    compare_counts(all, whose, "Highest tier", old->tiers[0], now->tiers[0],
                   0);
    compare_fields(all, whose, STATS_KEYS, TOWER_WORDS, &old->stats[0][0],
                   &now->stats[0][0]);
    whose.is_gain = (now->on & old->on) == old->on;
    if (old->on != now->on)
        add(all, whose, "Stands on", (Phrase){""}, phrase_stands_on(now));
}

/* Each kind of enemy has its own health and speed, so those changes are shown
 * as percentages. */
static void compare_percent(Differences *all, const char *label, int64_t old,
                            int64_t now, int flags)
{
    if (old > 0 && old != now)
        add(all,
            (Difference){.is_gain = (now < old) == (flags & LESS_IS_BETTER)},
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

/* Only the first kind of enemy is compared, as an example of them all. */
static void compare_enemies(Differences *all, const Map *before,
                            const Map *after)
{
    const EnemyDef *old = before->enemies.items, *now = after->enemies.items;
    Difference game = {0};
    compare_percent(
        all, "Enemy health", (int64_t)old->health * before->balance.toughness,
        (int64_t)now->health * after->balance.toughness, LESS_IS_BETTER);
    compare_percent(all, "Enemy speed", old->speed, now->speed,
                    LESS_IS_BETTER);
    compare_percent(all, "Speed if hurt", old->rage, now->rage,
                    LESS_IS_BETTER);
    compare_counts(all, game, "Enemy armour", old->armour, now->armour,
                   LESS_IS_BETTER);
    compare_counts(all, game, phrase("Gold per %s", now->name).text,
                   old->bounty, now->bounty, 0);
    compare_counts(all, game, "Lives per leak", old->lives, now->lives,
                   LESS_IS_BETTER);
    compare_counts(all, game, "Enemies", count_enemies(before),
                   count_enemies(after), LESS_IS_BETTER);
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
