/* Reads one of Sortie's level files into a map. */
#include "content/embedded.h"
#include "content/level_keys.h"
#include "content/sections.h"
#include "sim/sortie/monster.h"

#include <ctype.h>

bool is_level_file(Setting *root)
{
    return setting_member(root, "levels") || setting_member(root, "ship");
}

static void read_cannon(Map *map, Setting *group)
{
    ARRAY_PUSH(map->towers, (TowerDef){0});
    TowerDef *def = ARRAY_LAST(map->towers);
    if (!read_new(CANNON_KEYS, group, def))
        return;
    read_required(group, "name", "\"blaster\"");
    require_gun(&def->stats[0][0].gun, group);
}

static void read_ship(Map *map, Setting *ship)
{
    if (!read_new(SHIP_KEYS, ship, &map->arcade))
        return;
    Setting *guns = read_required(ship, "guns", "( { ... } )");
    int count = read_list(guns, 1, SHIP_GUNS);
    for (int i = 0; i < count; i++)
        read_cannon(map, setting_item(guns, i));
}

static void read_standard_ship(Map *map)
{
    config_t config;
    Setting *root = syntax_open(SORTIE_FILES[0].text, &config);
    read_ship(map, setting_member(root, "ship"));
    config_destroy(&config);
}

/* Shots hit the sprite's characters, so it must look the same everywhere. */
static void check_sprite(const EnemyDef *def, Setting *group)
{
    static const char *const KEYS[SPRITE_ROWS] = {"above", "sprite", "below"};
    for (int row = 0; row < SPRITE_ROWS; row++) {
        const char *text = def->sprite[row];
        const char *end = text;
        while (*end && isascii((unsigned char)*end))
            end++;
        Setting *setting = setting_member(group, KEYS[row]);
        if (*end)
            COMPLAIN(setting,
                     "'%s' must be plain ASCII, which every terminal shows",
                     KEYS[row]);
        else if (*text && !text[strspn(text, " ")])
            COMPLAIN(setting,
                     "'%s' has only spaces; draw something, as in \"<o>\"",
                     KEYS[row]);
    }
}

static void read_monster(Map *map, Setting *group)
{
    ARRAY_PUSH(map->enemies, (EnemyDef){.brood = UNSET, .family = 1});
    EnemyDef *def = ARRAY_LAST(map->enemies);
    if (!read_new(MONSTER_KEYS, group, def))
        return;
    read_required(group, "name", "\"drone\"");
    read_required(group, "sprite", "\"<o>\"");
    read_required(group, "step", "4");
    check_sprite(def, group);
    Setting *gun = setting_member(group, "gun");
    if (gun && config_setting_is_group(gun))
        require_gun(&def->gun, gun);
    def->speed = TILE * WHOLE / MAX(def->step, WHOLE);
    const char *middle = def->sprite[SPRITE_MIDDLE];
    def->glyph = (unsigned char)middle[strlen(middle) / 2];
}

static void read_level(Map *map, Setting *group)
{
    Level level = {.first = map->enemies.count};
    if (!read_new(LEVEL_KEYS, group, &level))
        return;
    read_required(group, "name", "\"First light\"");
    Setting *monsters = read_required(group, "monsters", "( { ... } )");
    int count = read_list(monsters, 1, LEVEL_KINDS_MAX);
    int bosses = 0;
    for (int i = 0; i < count; i++) {
        read_monster(map, setting_item(monsters, i));
        const EnemyDef *def = ARRAY_LAST(map->enemies);
        if (def->boss && (bosses += def->count) > 1)
            COMPLAIN(setting_item(monsters, i),
                     "a level ends when its boss dies, so it can have only "
                     "one boss; remove 'boss' or 'count'");
    }
    level.end = map->enemies.count;
    ARRAY_PUSH(map->arcade.levels, level);
}

void read_sortie(Map *map, Setting *root, bool is_recorded)
{
    if (!read_format(root, LEVEL_FORMAT))
        return;
    *map =
        (Map){.kind = SORTIE, .width = BOARD_WIDTH, .height = BOARD_HEIGHT};
    for (int i = 0; i < DIFFICULTIES; i++)
        map->balance.scales[i] = (Scale){WHOLE, WHOLE, WHOLE};
    monster_lay_routes(map);
    fields_reset(SORTIE_KEYS, map);
    map->balance.exact_damage = !is_recorded;
    read_fields(SORTIE_KEYS, root, map);
    read_required(root, "format", "1");
    read_required(root, "name", "\"My levels\"");
    if (setting_member(root, "ship"))
        read_ship(map, setting_member(root, "ship"));
    else
        read_standard_ship(map);
    Setting *levels = read_required(root, "levels", "( { ... } )");
    int count = read_list(levels, 1, LEVELS_MAX);
    for (int i = 0; i < count; i++)
        read_level(map, setting_item(levels, i));
}
