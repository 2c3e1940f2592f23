/* Reads a map's powers. Every power that is defined goes in `spare_powers`.
 * The key `powers`, or a card, then chooses from those. */
#include "content/sections.h"

#include <wctype.h>

static PowerDef *find_spare(const Map *map, const char *name)
{
    EACH (PowerDef, def, map->spare_powers)
        if (text_same(def->name, name))
            return def;
    return NULL;
}

static Spelling spell_power(const Map *map, const char *name)
{
    Spelling spelling = {.typed = name};
    EACH (const PowerDef, def, map->spare_powers)
        spelling_offer(&spelling, def->name);
    return spelling;
}

const PowerDef *read_power_name(const Map *map, Setting *setting)
{
    const PowerDef *def = find_spare(map, setting_text(setting));
    if (!def) {
        Spelling spelling = spell_power(map, setting_text(setting));
        refuse_name(setting, "power", &spelling);
    }
    return def;
}

/* A power's shot doesn't fly: it hits every enemy in the power's radius. */
static void check_shot(PowerDef *def, Setting *shot)
{
    static const char *const SPREADING[] = {"splash", "jumps", "leap",
                                            "carries", NULL};
    for (int i = 0; i < config_setting_length(shot); i++) {
        const char *key = config_setting_name(setting_item(shot, i));
        Field field;
        if (fields_find(FLIGHT_KEYS, key, &field) ||
            text_index(key, SPREADING) >= 0)
            COMPLAIN(setting_item(shot, i),
                     "a power's shot has no '%s', because it hits every "
                     "enemy within the power's own 'radius'; remove it",
                     key);
    }
    if (def->shot.damage == UNSET)
        def->shot.damage = 0;
}

void read_power(PowerDef *def, Setting *group)
{
    int before = problem_count(group);
    if (!read_over(POWER_KEYS, group, def))
        return;
    require_key(def->name[0], group, "name", "\"bomb\"");
    require_key(def->cooldown != UNSET, group, "cooldown", "900");
    require_key(def->radius != UNSET, group, "radius", "2");
    Setting *shot = setting_member(group, "shot");
    if (shot && config_setting_is_group(shot))
        check_shot(def, shot);
    if (problem_count(group) == before && (def->every || !power_lingers(def)))
        require_key(def->shot.damage != UNSET, group, "shot",
                    "{ damage = 50; }");
    if (def->glyph == UNSET)
        def->glyph = (int)towupper((wint_t)glyph_of_name(def->name));
}

/* Changes the known power that has the group's name, or adds a new one. */
static const PowerDef *define(Map *map, Setting *group)
{
    PowerDef *known = find_spare(map, read_name(group));
    PowerDef def = {0};
    if (known)
        def = *known;
    else
        fields_reset(POWER_KEYS, &def);
    read_power(&def, group);
    if (!known && (def.cooldown == UNSET || def.radius == UNSET)) {
        Spelling spelling = spell_power(map, read_name(group));
        suggest_built_in(&spelling, group);
    }
    if (!known) {
        ARRAY_PUSH(map->spare_powers, def);
        known = ARRAY_LAST(map->spare_powers);
    }
    *known = def;
    return known;
}

static void choose(Map *map, Setting *item)
{
    const PowerDef *def = config_setting_get_string(item)
                              ? read_power_name(map, item)
                              : define(map, item);
    if (!def || !*def->name)
        return;
    if (map_find_power(map, def->name) >= 0)
        COMPLAIN(item, "\"%s\" is listed in the powers twice; keep one",
                 def->name);
    ARRAY_PUSH(map->powers, *def);
}

void read_power_list(Map *map, Setting *list)
{
    if (list)
        map->powers.count = 0;
    int count = read_list(list, 0, POWERS_MAX);
    for (int i = 0; i < count; i++)
        choose(map, setting_item(list, i));
}

/* If there are too many, the first ones are dropped. */
void read_more_powers(Map *map, Setting *more)
{
    int count = read_list(more, 0, POWERS_MAX);
    for (int i = 0; i < count; i++) {
        Setting *item = setting_item(more, i);
        int kind = map_find_power(map, listed_name(item));
        if (kind >= 0 || map->powers.count == POWERS_MAX)
            ARRAY_REMOVE(map->powers, MAX(kind, 0));
        choose(map, item);
    }
}

void read_powers(Map *map, Setting *root)
{
    Setting *spares = setting_member(root, "spare_powers");
    int count = read_list(spares, 0, POWER_KINDS_MAX);
    for (int i = 0; i < count; i++) {
        const PowerDef *def = define(map, setting_item(spares, i));
        int kind = map_find_power(map, def->name);
        if (kind >= 0)
            map->powers.items[kind] = *def;
    }
    read_power_list(map, setting_member(root, "powers"));
}
