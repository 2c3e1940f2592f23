/* Reads a map's commanders, and their post. */
#include "content/art.h"
#include "content/keys.h"
#include "content/sections.h"
#include "sim/land.h"

/* A list may name those of the list that it replaces, as a pack's map does,
 * and the standard ones. */
typedef struct {
    const Commanders *lists[2];
} Known;

static const CommanderDef *find_known(Known known, const char *name)
{
    for (int i = 0; i < LENGTH(known.lists) && known.lists[i]; i++) {
        int kind = commanders_find(known.lists[i], name);
        if (kind >= 0)
            return &known.lists[i]->items[kind];
    }
    return NULL;
}

static Spelling spell(Known known, const char *name)
{
    Spelling spelling = {.typed = name};
    for (int i = 0; i < LENGTH(known.lists) && known.lists[i]; i++)
        EACH (const CommanderDef, def, *known.lists[i])
            spelling_offer(&spelling, def->name);
    return spelling;
}

static bool read_known(Known known, CommanderDef *def, Setting *name,
                       Problems *problems)
{
    const CommanderDef *found = find_known(known, setting_text(name));
    if (found) {
        *def = *found;
        return true;
    }
    Spelling spelling = spell(known, setting_text(name));
    refuse_name(name, "commander", &spelling, problems);
    return false;
}

void check_commander_name(const Map *map, Setting *name, Problems *problems)
{
    Known known = {
        {&map->commanders, map->library ? &map->library->commanders : NULL}};
    read_known(known, &(CommanderDef){0}, name, problems);
}

static void read_ability(CommanderDef *def, Setting *group,
                         Problems *problems)
{
    if (!commander_has_ability(def)) {
        fields_reset(POWER_KEYS, &def->ability);
        strcpy(def->ability.name, "ability");
    }
    read_power(&def->ability, group, problems);
}

static bool read_commander(Known known, CommanderDef *def, Setting *group,
                           Problems *problems)
{
    Setting *like = setting_member(group, "like");
    const CommanderDef *same = find_known(known, read_name(group));
    fields_reset(COMMANDER_KEYS, def);
    if (same)
        *def = *same;
    if ((like && !read_known(known, def, like, problems)) ||
        !read_over(COMMANDER_KEYS, group, def, problems))
        return false;
    read_required(group, "name", "\"knight\"", problems);
    if (text_same(def->name, NO_COMMANDER))
        COMPLAIN(problems, group,
                 "\"%s\" means no commander; choose another name", def->name);
    Setting *shot = setting_member(group, "shot");
    if (!shot && def->gun.shot.damage == UNSET) {
        Spelling spelling = spell(known, def->name);
        suggest_built_in(&spelling, group, problems);
        read_required(group, "shot", "{ damage = 8; }", problems);
    } else if (shot && config_setting_is_group(shot)) {
        require_key(def->gun.shot.damage != UNSET, shot, "damage", "8",
                    problems);
        refuse_flight(shot, problems);
    }
    read_commander_art(def, !same && !like, group, problems);
    if (setting_member(group, "ability"))
        read_ability(def, setting_member(group, "ability"), problems);
    return true;
}

void read_commander_list(Map *map, Setting *list, Problems *problems)
{
    if (!list)
        return;
    Commanders before = map->commanders;
    Known known = {
        {&before, map->library ? &map->library->commanders : NULL}};
    map->commanders = (Commanders){0};
    int count = read_list(list, 0, COMMANDERS_MAX, problems);
    for (int i = 0; i < count; i++) {
        Setting *item = setting_item(list, i);
        CommanderDef def = {0};
        if (!(config_setting_get_string(item)
                  ? read_known(known, &def, item, problems)
                  : read_commander(known, &def, item, problems)))
            continue;
        if (*def.name && commanders_find(&map->commanders, def.name) >= 0)
            COMPLAIN(problems, item,
                     "\"%s\" is listed in the commanders twice; keep one",
                     def.name);
        ARRAY_PUSH(map->commanders, def);
    }
    ARRAY_FREE(before);
}

void read_post(Map *map, Setting *root, Problems *problems)
{
    Setting *point = setting_member(root, "post");
    if (!point || !read_point(map, point, 0, &map->post, problems))
        return;
    map->has_post = true;
    if (problems->count > 0) /* the land may be too broken to lay out */
        return;
    Land land = land_at_wave(map, 1, NULL);
    if (!terrain_takes_units(land_terrain(&land, map->post)))
        COMPLAIN(problems, point,
                 "the post must be on ground, a hill or the road");
}
