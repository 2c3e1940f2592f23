/* What reading towers and reading enemies have in common. */
#include "content/sections.h"

void require_key(bool has_value, Setting *group, Setting *place,
                 const char *key, const char *example, Problems *problems)
{
    if (!has_value && !(group && setting_member(group, key)))
        COMPLAIN(problems, place, "'%s' is missing; add it, as in %s = %s;",
                 key, key, example);
}

void require_gun(const Gun *gun, Setting *group, Problems *problems)
{
    require_key(gun->range != UNSET, group, group, "range", "4", problems);
    require_key(gun->cooldown, group, group, "cooldown", "20", problems);
    Setting *shot = setting_member(group, "shot");
    const ShotDef *def = &gun->shot;
    if (!shot || !config_setting_is_group(shot)) {
        require_key(def->speed != UNSET, group, group, "shot",
                    "{ speed = 15; reach = 5; ... }", problems);
        return;
    }
    require_key(def->damage != UNSET, shot, shot, "damage", "2", problems);
    require_key(def->speed != UNSET, shot, shot, "speed", "15", problems);
    require_key(def->reach != UNSET, shot, shot, "reach", "5", problems);
}

void suggest_built_in(const Spelling *spelling, Setting *group,
                      Problems *problems)
{
    if (spelling_is_close(spelling))
        COMPLAIN(problems, group,
                 "\"%.40s\" is not built in, so it needs all its own keys; "
                 "did you mean \"%s\"?",
                 spelling->typed, spelling->nearest);
}

const char *read_name(Setting *group)
{
    Setting *name = setting_member(group, "name");
    const char *text = name ? config_setting_get_string(name) : NULL;
    return text ? text : "";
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
