#include "content/sections/kinds.h"

#include "base/plural.h"
#include "content/keys.h"

void require_gun(const Gun *gun, Setting *group)
{
    require_key(gun->range != UNSET, group, "range", "4");
    require_key(gun->cooldown, group, "cooldown", "20");
    Setting *shot = setting_member(group, "shot");
    const ShotDef *def = &gun->shot;
    if (!shot || !config_setting_is_group(shot)) {
        require_key(def->speed != UNSET, group, "shot",
                    "{ speed = 15; reach = 5; ... }");
        return;
    }
    require_key(def->damage != UNSET, shot, "damage", "2");
    require_key(def->speed != UNSET, shot, "speed", "15");
    require_key(def->reach != UNSET, shot, "reach", "5");
}

void suggest_built_in(const Spelling *spelling, Setting *group)
{
    if (spelling_is_close(spelling))
        COMPLAIN(group,
                 "\"%.40s\" is not built in, so it needs all its own keys; "
                 "did you mean \"%s\"?",
                 spelling->typed, spelling->nearest);
}

const char *setting_text(Setting *setting)
{
    const char *text = setting ? config_setting_get_string(setting) : NULL;
    return text ? text : "";
}

const char *read_name(Setting *group)
{
    return setting_text(setting_member(group, "name"));
}

int glyph_of_name(const char *name)
{
    wchar_t first = text_next(&name);
    return wcwidth(first) == 1 ? (int)first : '&';
}

const char *listed_name(Setting *item)
{
    const char *text = config_setting_get_string(item);
    return text ? text : read_name(item);
}

Setting *listed_in(Setting *list, const char *name)
{
    for (int i = 0; i < several_count(list); i++)
        if (text_same(listed_name(several_item(list, i)), name))
            return several_item(list, i);
    return NULL;
}

Setting *listed_tower(Setting *root, const char *name)
{
    Setting *item = listed_in(setting_member(root, "more_towers"), name);
    return item ? item : listed_in(setting_member(root, "towers"), name);
}

Setting *listed_enemy(Setting *root, const char *name)
{
    return listed_in(setting_member(root, "enemies"), name);
}

/* It stops at the limit, so it ends even if a kind is its own brood. */
static int family_size(const Map *map, const EnemyDef *def)
{
    int size = 1;
    int generation = 1;
    for (; def->brood >= 0 && generation > 0 && size <= FAMILY_MAX;
         def = &map->enemies.items[def->brood]) {
        generation *= enemy_offspring(def);
        size += generation;
    }
    return size;
}

void check_family(const Map *map, EnemyDef *def, Setting *place)
{
    def->family = family_size(map, def);
    if (def->family > FAMILY_MAX)
        COMPLAIN(place,
                 "one %s and its offspring are more than %d enemies; lower "
                 "'splits' and 'sheds', or change 'brood'",
                 def->name, FAMILY_MAX);
    if (def->family > 1 && map->enemies.items[def->brood].flies != def->flies)
        COMPLAIN(place, "%s and its 'brood' must both fly, or both walk",
                 def->name);
}

void refuse_name(Setting *setting, const char *what, const Spelling *spelling)
{
    if (config_setting_get_string(setting))
        COMPLAIN(setting, "unknown %s \"%.40s\"; %s", what, spelling->typed,
                 spelling_advice(spelling, '"').text);
    else
        COMPLAIN(setting, "this must be the name of %s, in quotes",
                 with_article(what).text);
}

void refuse_flight(Setting *shot)
{
    for (int i = 0; i < config_setting_length(shot); i++) {
        const char *key = config_setting_name(setting_item(shot, i));
        Field field;
        if (fields_find(FLIGHT_KEYS, key, &field))
            COMPLAIN(setting_item(shot, i),
                     "a unit's shot has no '%s', because it hits its "
                     "target at once; remove it",
                     key);
    }
}
