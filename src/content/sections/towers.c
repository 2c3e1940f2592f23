/* Reads a map's toolbox, and works out each tower at every tier. */
#include "content/art.h"
#include "content/sections.h"

#include <wctype.h>

static void read_upgrade(Upgrade *upgrade, Setting *group)
{
    *upgrade = blank_upgrade();
    if (!read_over(UPGRADE_KEYS, group, upgrade))
        return;
    read_required(group, "name", "\"Long barrel\"");
    read_required(group, "cost", "50");
    Setting *adds = read_required(group, "adds", "{ range = 1; }");
    if (adds)
        read_changes(STATS_KEYS, adds, &upgrade->change);
}

static void read_upgrades(TowerDef *def, Setting *group)
{
    read_fields(BRANCH_KEYS, group, def);
    for (int branch = 0; branch < BRANCHES; branch++) {
        Setting *list = setting_member(group, BRANCH_KEYS[branch].key);
        if (!list)
            continue;
        def->tiers[branch] = read_list(list, 0, TIERS);
        for (int tier = 0; tier < def->tiers[branch]; tier++)
            read_upgrade(&def->upgrades[branch][tier],
                         setting_item(list, tier));
    }
}

/* Upgrades add to numbers. So the two branches never undo each other, and
 * they still suit a built-in tower that a map has changed. Flags and words
 * are replaced instead, by the highest tier that gives one. */
static int upgraded(const TowerDef *def, const Field *field,
                    const int tiers[])
{
    int base = field_value(field, &def->stats[0][0]);
    int64_t value = base == UNSET ? 0 : base;
    bool changed = false;
    for (int tier = 0; tier < TIERS; tier++) {
        for (int branch = 0; branch < BRANCHES; branch++) {
            if (tier >= MIN(tiers[branch], def->tiers[branch]))
                continue;
            int change =
                field_value(field, &def->upgrades[branch][tier].change);
            if (change != UNSET) {
                value = field_is_number(field) ? value + change : change;
                changed = true;
            }
        }
    }
    if (changed && field_is_number(field))
        value = MIN(MAX(value, field->min), field->max);
    return changed ? (int)value : base;
}

static void work_out_tiers(TowerDef *def, Setting *group)
{
    Field flat[FIELDS_MAX];
    int count = fields_flatten(STATS_KEYS, flat);
    bool complete = true;
    for (int a = 0; a <= TIERS; a++) {
        for (int b = 0; b <= TIERS; b++) {
            Stats *stats = &def->stats[a][b];
            for (int i = 0; i < count; i++)
                *field_int(&flat[i], stats) =
                    upgraded(def, &flat[i], (int[]){a, b});
            ShotDef *shot = &stats->gun.shot;
            shot->slow = MAX(shot->slow, def->slowest);
            bool can_fly = shot->speed != UNSET && shot->reach != UNSET;
            complete &= stats->soldiers.count
                            ? stats->gun.cooldown && shot->damage != UNSET
                            : !stats->gun.cooldown ||
                                  (shot->damage != UNSET && can_fly);
        }
    }
    if (!complete)
        COMPLAIN(group,
                 "an upgrade gives %s a cooldown but no complete shot; add "
                 "its damage, speed and reach",
                 def->name);
}

static bool only_helps(const Stats *stats, Setting *group)
{
    bool helps = stats->boost > WHOLE || stats->extend || stats->shields ||
                 stats->reveals || stats->income || stats->lends;
    return helps && !stats->gun.cooldown && !setting_member(group, "shot");
}

static void check_barracks(const Gun *gun, Setting *group)
{
    require_key(gun->range != UNSET, group, "range", "3");
    require_key(gun->cooldown, group, "cooldown", "30");
    if (gun->shot.damage == UNSET)
        COMPLAIN(group,
                 "soldiers need a weapon; add shot = { damage = 2; };");
}

static void read_tower(TowerDef *def, Setting *group)
{
    int before = problem_count(group);
    if (!read_over(TOWER_KEYS, group, def))
        return;
    const Stats *stats = &def->stats[0][0];
    require_key(def->name[0], group, "name", "\"gun\"");
    require_key(def->cost != UNSET, group, "cost", "50");
    if (def->wall && stats->gun.range == UNSET)
        def->stats[0][0].gun.range = 0;
    if (stats->soldiers.count)
        check_barracks(&stats->gun, group);
    else if (only_helps(stats, group) || (def->wall && !stats->gun.cooldown))
        require_key(stats->gun.range != UNSET, group, "range", "3");
    else
        require_gun(&stats->gun, group);
    if (def->glyph == UNSET)
        def->glyph = (int)towupper((wint_t)glyph_of_name(def->name));
    Setting *upgrades = setting_member(group, "upgrades");
    if (upgrades)
        read_upgrades(def, upgrades);
    if (problem_count(group) == before)
        work_out_tiers(def, group);
}

static bool lacks_basics(const TowerDef *def)
{
    const Gun *gun = &def->stats[0][0].gun;
    return def->cost == UNSET || gun->range == UNSET ||
           (gun->cooldown && gun->shot.speed == UNSET &&
            !def->stats[0][0].soldiers.count);
}

/* Each different factor needs a place in an enemy's list of slows. */
static int count_slow_factors(const Map *map)
{
    bool seen[WHOLE + 1] = {[WHOLE] = true};
    int count = 0;
    EACH (const TowerDef, def, map->towers) {
        for (int a = 0; a <= TIERS; a++) {
            for (int b = 0; b <= TIERS; b++) {
                int factor = def->stats[a][b].gun.shot.slow;
                count += !seen[factor];
                seen[factor] = true;
            }
        }
    }
    EACH (const PowerDef, def, map->powers) {
        count += !seen[def->shot.slow];
        seen[def->shot.slow] = true;
    }
    EACH (const CommanderDef, def, map->commanders) {
        int factors[] = {def->gun.shot.slow, commander_has_ability(def)
                                                 ? def->ability.shot.slow
                                                 : WHOLE};
        for (int i = 0; i < LENGTH(factors); i++) {
            count += !seen[factors[i]];
            seen[factors[i]] = true;
        }
    }
    return count;
}

/* Looks in the toolbox, and then among the spares. NULL if there is none. */
static const TowerDef *find_known(const Map *map, const char *name)
{
    int kind = map_find_tower(map, name);
    if (kind >= 0)
        return &map->towers.items[kind];
    for (int i = map->spares.count - 1; i >= 0; i--)
        if (text_same(map->spares.items[i].name, name))
            return &map->spares.items[i];
    return NULL;
}

static Spelling spell_tower(const Map *map, const char *name)
{
    Spelling spelling = {.typed = name};
    EACH (const TowerDef, known, map->spares)
        spelling_offer(&spelling, known->name);
    EACH (const TowerDef, known, map->towers)
        spelling_offer(&spelling, known->name);
    return spelling;
}

const TowerDef *read_tower_name(const Map *map, Setting *setting)
{
    const TowerDef *def = find_known(map, setting_text(setting));
    if (!def && map->library)
        def = find_known(map->library, setting_text(setting));
    if (!def) {
        Spelling spelling = spell_tower(map, setting_text(setting));
        refuse_name(setting, "tower", &spelling);
    }
    return def;
}

/* A group starts from the tower that it is like, or else from the one that
 * has its name, or else from nothing. */
static bool read_group(const Map *map, TowerDef *def, Setting *group)
{
    Setting *like = setting_member(group, "like");
    const TowerDef *model =
        like ? read_tower_name(map, like) : find_known(map, read_name(group));
    if (like && !model)
        return false;
    if (model)
        *def = *model;
    else
        fields_reset(TOWER_KEYS, def);
    if (like) {
        def->name[0] = '\0';
        def->glyph = UNSET;
    }
    read_tower(def, group);
    read_tower_art(def, like || !model, group);
    if (!model && lacks_basics(def)) {
        Spelling spelling = spell_tower(map, read_name(group));
        suggest_built_in(&spelling, group);
    }
    return true;
}

/* An item of a list is a group, or in format 2 just a name. */
static bool read_item(const Map *map, TowerDef *def, Setting *item)
{
    if (!config_setting_get_string(item) || setting_format(item) == 1)
        return read_group(map, def, item);
    const TowerDef *known = read_tower_name(map, item);
    if (known)
        *def = *known;
    return known != NULL;
}

/* Each item replaces the tower that has its name, or else goes last. */
static void add_towers(Map *map, Setting *list, int count)
{
    bool is_listed[4 * TOWER_KINDS_MAX] = {0}; /* by kind */
    /* Each is large, so room to spare would be felt on a server. */
    ARRAY_RESERVE(map->towers, count);
    for (int i = 0; i < count && map->towers.count < LENGTH(is_listed); i++) {
        TowerDef def = {0};
        Setting *item = setting_item(list, i);
        if (!read_item(map, &def, item))
            continue;
        int kind = *def.name ? map_find_tower(map, def.name) : -1;
        if (kind < 0) {
            kind = map->towers.count;
            ARRAY_PUSH(map->towers, def);
        }
        if (is_listed[kind])
            COMPLAIN(item, "\"%s\" is in the toolbox twice; keep one",
                     *read_name(item) ? read_name(item) : def.name);
        is_listed[kind] = true;
        map->towers.items[kind] = def;
    }
}

void read_toolbox(Map *map, Setting *list, Setting *more)
{
    int most =
        list && setting_format(list) == 1 ? TOOLBOX_KEYS : TOOLBOX_SIZE;
    int count = read_list(list, 1, most);
    if (count > 0) {
        EACH (const TowerDef, def, map->towers)
            ARRAY_PUSH(map->spares, *def);
        map->towers.count = 0;
        add_towers(map, list, count);
    }
    add_towers(map, more, read_list(more, 0, TOWER_KINDS_MAX));
}

void read_towers(Map *map, Setting *root)
{
    read_toolbox(map, setting_member(root, "towers"),
                 setting_member(root, "more_towers"));
}

void remove_walls(Map *map)
{
    for (int i = map->towers.count - 1; i >= 0 && !map_is_open(map); i--) {
        if (map->towers.items[i].wall) {
            ARRAY_PUSH(map->spares, map->towers.items[i]);
            ARRAY_REMOVE(map->towers, i);
        }
    }
}

void check_toolbox(const Map *map, Setting *root)
{
    Setting *place = setting_member(root, "more_towers");
    if (!place)
        place = setting_member(root, "towers");
    if (!place)
        place = root;
    if (map->towers.count > TOOLBOX_SIZE)
        COMPLAIN(place,
                 "the toolbox has %d towers, and the limit is %d; choose "
                 "among them, as in towers = ( \"dart\", \"glue\" );",
                 map->towers.count, TOOLBOX_SIZE);
    if (count_slow_factors(map) > SLOW_FACTORS_MAX)
        COMPLAIN(place,
                 "these towers and their upgrades%s have %d "
                 "different 'slow' factors; the limit is %d",
                 map->powers.count ? ", with the powers," : "",
                 count_slow_factors(map), SLOW_FACTORS_MAX);
}
