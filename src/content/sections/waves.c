/* Reads a map's waves. */
#include "content/cards/elites.h"
#include "content/sections.h"
#include "sim/wave.h"

bool read_group_enemy(Map *map, Setting *setting, Group *group)
{
    if (!config_setting_is_group(setting))
        return false;
    Setting *enemy = read_required(setting, "enemy", "\"walker\"");
    read_required(setting, "count", "10");
    adopt_enemy(map, enemy);
    group->enemy = enemy ? read_enemy_name(map, enemy) : -1;
    Setting *card = setting_member(setting, "elite");
    if (card && group->enemy >= 0)
        group->enemy = elite_kind(map, group->enemy, card);
    if (group->route > map_ways(map))
        COMPLAIN(setting_member(setting, "route"),
                 "there is no route %d; this map has %d", group->route,
                 map->more_entries.count ? map_ways(map) : map->routes.count);
    return group->enemy >= 0 && group->count != UNSET;
}

static void read_group(Map *map, Wave *wave, Setting *setting)
{
    Group group = {0};
    read_new(GROUP_KEYS, setting, &group);
    if (read_group_enemy(map, setting, &group))
        ARRAY_PUSH(wave->groups, group);
}

static Wave read_wave(Map *map, Setting *setting)
{
    Wave wave = {0};
    if (!read_over(WAVE_KEYS, setting, &wave))
        return wave;
    Setting *groups = read_required(
        setting, "groups", "( { enemy = \"walker\"; count = 10; } )");
    int count = read_list(groups, 1, GROUPS_MAX);
    for (int i = 0; i < count; i++)
        read_group(map, &wave, setting_item(groups, i));
    if (wave_crowd(map, &wave) > CROWD_MAX)
        COMPLAIN(setting,
                 "this wave has %lld enemies with their "
                 "offspring; the limit is %d",
                 (long long)wave_crowd(map, &wave), CROWD_MAX);
    return wave;
}

void read_waves(Map *map, Setting *root)
{
    Setting *list = setting_member(root, "waves");
    int count = read_list(list, 1, WAVES_MAX);
    if (count == 0)
        return;
    EACH (Wave, wave, map->waves)
        ARRAY_FREE(wave->groups);
    map->waves.count = 0;
    for (int i = 0; i < count; i++) {
        Wave wave = read_wave(map, setting_item(list, i));
        ARRAY_PUSH(map->waves, wave);
    }
}
