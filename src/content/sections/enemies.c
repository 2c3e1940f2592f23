/* Reads a map's kinds of enemy. */
#include "content/art.h"
#include "content/cards/elites.h"
#include "content/sections.h"

int read_enemy_name(const Map *map, Setting *setting)
{
    int kind = map_find_enemy(map, setting_text(setting));
    if (kind < 0) {
        Spelling spelling = {.typed = setting_text(setting)};
        /* Nobody sees a problem past those that are kept. */
        if (problem_count(setting) < PROBLEMS_KEPT)
            EACH (const EnemyDef, def, map->enemies)
                spelling_offer(&spelling, def->name);
        refuse_name(setting, "enemy", &spelling);
    }
    return kind;
}

void adopt_enemy(Map *map, Setting *name)
{
    const char *text = setting_text(name);
    int kind = map->library ? map_find_enemy(map->library, text) : -1;
    if (kind >= 0 && map_find_enemy(map, text) < 0 &&
        map->enemies.count < ENEMY_KINDS_MAX)
        ARRAY_PUSH(map->enemies, map->library->enemies.items[kind]);
}

static Setting *group_in(Setting *parent, const char *key)
{
    Setting *group = setting_member(parent, key);
    return group && config_setting_is_group(group) ? group : NULL;
}

static void check_impact(const Impact *impact, Setting *group)
{
    if (group)
        require_key(impact_harms(impact), group, "stun", "90");
}

static void check_attack(const Attack *attack, Setting *owner)
{
    Setting *group = group_in(owner, "attack");
    if (!group)
        return;
    require_key(attack->cooldown, group, "cooldown", "300");
    check_impact(&attack->impact, group);
}

/* Notes the keys that an enemy's attacks and forms still need. */
static void check_tricks(const EnemyDef *def, Setting *group)
{
    static const char *const KEYS[LATER_FORMS] = {"phase2", "phase3"};
    check_attack(&def->attack, group);
    check_impact(&def->burst, group_in(group, "burst"));
    for (int i = 0; i < LATER_FORMS; i++) {
        const EnemyForm *form = &def->forms[i];
        Setting *keys = group_in(group, KEYS[i]);
        if (keys) {
            require_key(form->below, keys, "below", "0.5");
            check_attack(&form->attack, keys);
        }
        if (i > 0 && form->below && form->below >= form[-1].below)
            COMPLAIN(keys ? keys : group,
                     "'%s' comes after '%s', which needs a higher 'below'",
                     KEYS[i], KEYS[i - 1]);
    }
}

/* Returns its kind: a new one, or the built-in one that it changes. */
static int read_enemy(Map *map, int built_in, Setting *group)
{
    Setting *like = setting_member(group, "like");
    adopt_enemy(map, like);
    int model = like ? read_enemy_name(map, like) : -1;
    int kind = map_find_enemy(map, read_name(group));
    bool is_new = kind < 0;
    if (is_new) {
        kind = map->enemies.count;
        ARRAY_PUSH(map->enemies, (EnemyDef){.brood = UNSET});
        fields_reset(ENEMY_KEYS, ARRAY_LAST(map->enemies));
    }
    EnemyDef *def = &map->enemies.items[kind];
    if (model >= 0) {
        *def = map->enemies.items[model];
        def->glyph = UNSET;
        def->is_derived = false;
    }
    Setting *card = setting_member(group, "elite");
    if (card && model >= 0)
        elite_make(map, def, model, card);
    else if (card)
        read_required(group, "like", "\"walker\"");
    if (model >= 0)
        def->name[0] = '\0';
    if (!read_over(ENEMY_KEYS, group, def) || (like && model < 0))
        return kind;
    read_enemy_art(def, is_new || like, group);
    require_key(def->name[0], group, "name", "\"imp\"");
    require_key(def->health != UNSET, group, "health", "10");
    require_key(def->speed != UNSET, group, "speed", "1.5");
    if (def->health == UNSET || def->speed == UNSET) {
        Spelling spelling = {.typed = def->name};
        for (int i = 0; i < built_in; i++)
            spelling_offer(&spelling, map->enemies.items[i].name);
        suggest_built_in(&spelling, group);
    }
    Setting *gun = setting_member(group, "gun");
    if (gun && config_setting_is_group(gun))
        require_gun(&def->gun, gun);
    check_tricks(def, group);
    if (def->glyph == UNSET)
        def->glyph = glyph_of_name(def->name);
    return kind;
}

/* The keys that name other kinds, which may come later in the list. */
static void read_related_kinds(Map *map, EnemyDef *def, Setting *group)
{
    Setting *brood = setting_member(group, "brood");
    Setting *like = setting_member(group, "like");
    const char *name = like ? config_setting_get_string(like) : NULL;
    int model = name ? map_find_enemy(map, name) : -1;
    if (brood)
        def->brood = read_enemy_name(map, brood);
    else if (model >= 0) /* its brood may have just been read */
        def->brood = map->enemies.items[model].brood;
    Setting *base = setting_member(group, "elite_of");
    if (base) {
        def->base = read_enemy_name(map, base);
        def->elite = def->base >= 0;
    }
    if (enemy_offspring(def) > 0)
        require_key(def->brood >= 0, group, "brood", "\"swarm\"");
}

void read_enemies(Map *map, Setting *root)
{
    Setting *list = setting_member(root, "enemies");
    int count = read_list(list, 0, ENEMY_KINDS_MAX);
    int built_in = map->enemies.count;
    Setting *groups[3 * ENEMY_KINDS_MAX] = {0}; /* by kind */
    ARRAY_RESERVE(map->enemies, count);
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        int kind = read_enemy(map, built_in, group);
        if (groups[kind] && *read_name(group))
            COMPLAIN(group, "\"%s\" is defined on line %d too; keep one",
                     read_name(group), setting_line(groups[kind]));
        groups[kind] = group;
    }
    if (count == 0)
        return;
    if (map->enemies.count > ENEMY_KINDS_MAX)
        COMPLAIN(list,
                 "there are %d kinds with the built-in ones; "
                 "the limit is %d",
                 map->enemies.count, ENEMY_KINDS_MAX);
    for (int kind = 0; kind < map->enemies.count; kind++)
        if (groups[kind])
            read_related_kinds(map, &map->enemies.items[kind], groups[kind]);
    for (int kind = 0; kind < map->enemies.count; kind++)
        check_family(map, &map->enemies.items[kind],
                     groups[kind] ? groups[kind] : list);
}
