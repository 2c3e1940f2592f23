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
