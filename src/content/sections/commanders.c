/* Reads a map's commanders, and their post. */
#include "content/art.h"
#include "content/keys.h"
#include "content/sections.h"
#include "sim/land.h"

/* A list may name those of the list that it replaces, as a pack's map does,
 * and the standard ones. */
static const CommanderDef *find_known(const Map *map, const char *name)
{
    if (!map)
        return NULL;
    int kind = commanders_find(&map->commanders, name);
    return kind >= 0 ? &map->commanders.items[kind]
                     : find_known(map->library, name);
}

static Spelling spell(const Map *map, const char *name)
{
    Spelling spelling = {.typed = name};
    for (; map; map = map->library)
        EACH (const CommanderDef, def, map->commanders)
            spelling_offer(&spelling, def->name);
    return spelling;
}

static bool read_known(const Map *map, CommanderDef *def, Setting *name)
{
    const CommanderDef *found = find_known(map, setting_text(name));
    if (found) {
        *def = *found;
        return true;
    }
    Spelling spelling = spell(map, setting_text(name));
    refuse_name(name, "commander", &spelling);
    return false;
}

void check_commander_name(const Map *map, Setting *name)
{
    read_known(map, &(CommanderDef){0}, name);
}

static void read_ability(CommanderDef *def, Setting *group)
{
    if (!commander_has_ability(def)) {
        fields_reset(POWER_KEYS, &def->ability);
        strcpy(def->ability.name, "ability");
    }
    read_power(&def->ability, group);
}

static bool read_commander(const Map *map, CommanderDef *def, Setting *group)
{
    Setting *like = setting_member(group, "like");
    const CommanderDef *same = find_known(map, read_name(group));
    fields_reset(COMMANDER_KEYS, def);
    if (same)
        *def = *same;
    if ((like && !read_known(map, def, like)) ||
        !read_over(COMMANDER_KEYS, group, def))
        return false;
    read_required(group, "name", "\"knight\"");
    if (text_same(def->name, NO_COMMANDER))
        COMPLAIN(group, "\"%s\" means no commander; choose another name",
                 def->name);
    Setting *shot = setting_member(group, "shot");
    if (!shot && def->gun.shot.damage == UNSET) {
        Spelling spelling = spell(map, def->name);
        suggest_built_in(&spelling, group);
        read_required(group, "shot", "{ damage = 8; }");
    } else if (shot && config_setting_is_group(shot)) {
        require_key(def->gun.shot.damage != UNSET, shot, "damage", "8");
        refuse_flight(shot);
    }
    read_commander_art(def, !same && !like, group);
    if (setting_member(group, "ability"))
        read_ability(def, setting_member(group, "ability"));
    return true;
}

void read_commander_list(Map *map, Setting *list)
{
    if (!list)
        return;
    Commanders listed = {0};
    int count = read_list(list, 0, COMMANDERS_MAX);
    for (int i = 0; i < count; i++) {
        Setting *item = setting_item(list, i);
        CommanderDef def = {0};
        if (!(config_setting_get_string(item)
                  ? read_known(map, &def, item)
                  : read_commander(map, &def, item)))
            continue;
        if (*def.name && commanders_find(&listed, def.name) >= 0)
            COMPLAIN(item,
                     "\"%s\" is listed in the commanders twice; keep one",
                     def.name);
        ARRAY_PUSH(listed, def);
    }
    ARRAY_FREE(map->commanders);
    map->commanders = listed;
}

void read_post(Map *map, Setting *root)
{
    Setting *point = setting_member(root, "post");
    if (!point || !read_point(map, point, 0, &map->post))
        return;
    map->has_post = true;
    if (problem_count(root) > 0) /* the land may be too broken to lay out */
        return;
    Land land = land_at_wave(map, 1, NULL);
    if (!terrain_takes_units(land_terrain(&land, map->post)))
        COMPLAIN(point, "the post must be on ground, a hill or the road");
}
