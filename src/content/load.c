#include "content/load.h"

#include "base/file.h"
#include "content/art.h"
#include "content/embedded.h"
#include "content/sections.h"

static void read_definitions(Map *map, Setting *root, Problems *problems)
{
    read_theme(map, root, problems);
    read_enemies(map, root, problems);
    read_towers(map, root, problems);
    read_powers(map, root, problems);
    read_waves(map, root, problems);
}

static void start_blank(Map *map)
{
    fields_reset(MAP_KEYS, map);
    map->balance.scales[NORMAL] = (Scale){WHOLE, WHOLE, WHOLE};
}

/* A fault in these files is a fault in the build. */
static void read_built_in(Map *map, const Embedded *files)
{
    for (const Embedded *file = files; file->name; file++) {
        Problems problems = {.file = file->name};
        config_t config;
        config_init(&config);
        if (syntax_parse(file->text, &config, &problems)) {
            read_fields(MAP_KEYS, config_root_setting(&config), map,
                        &problems);
            read_definitions(map, config_root_setting(&config), &problems);
        }
        config_destroy(&config);
        if (problems.count > 0) {
            problems_print(&problems, stderr);
            abort();
        }
    }
}

/* Each is read once, since the menu opens every map. */
static const Map *standard_game(int format)
{
    static Map games[2];
    Map *game = &games[format >= 2];
    if (game->towers.count == 0) {
        start_blank(game);
        read_built_in(game, STANDARD_FILES);
        if (format >= 2)
            read_built_in(game, SECOND_FILES);
    }
    return game;
}

static void start_standard(Map *map, int format)
{
    const Map *standard = standard_game(format);
    start_blank(map);
    map->balance = standard->balance;
    ARRAY_COPY(map->enemies, standard->enemies);
    ARRAY_COPY(map->towers, standard->towers);
    ARRAY_COPY(map->powers, standard->powers);
    ARRAY_COPY(map->spare_powers, standard->spare_powers);
    ARRAY_COPY(map->spares, standard->spares);
    EACH (const Wave, wave, standard->waves) {
        ARRAY_PUSH(map->waves, (Wave){0});
        ARRAY_COPY(ARRAY_LAST(map->waves)->groups, wave->groups);
    }
}

static void read_map(Map *map, Setting *root, Problems *problems)
{
    if (config_setting_length(root) == 0) {
        COMPLAIN(problems, root,
                 "the file is empty; a map needs a 'format', a "
                 "'name' and 'routes'");
        return;
    }
    if (!read_format(root, MAP_FORMAT, problems))
        return;
    int before = problems->count;
    read_fields(MAP_KEYS, root, map, problems);
    read_required(root, "format", "1", problems);
    read_required(root, "name", "\"My map\"", problems);
    read_board(map, setting_member(root, "terrain"), root, problems);
    shelve_walls(map);
    read_definitions(map, root, problems);
    check_toolbox(map, root, problems);
    require_key(map->towers.count, root, root, "towers", "( ... )", problems);
    require_key(map->waves.count, root, root, "waves", "( ... )", problems);
    if (problems->count == before)
        check_boards(map, root, problems);
}

static Map *finish(Map *map, bool is_good)
{
    if (!is_good) {
        map_free(map);
        return NULL;
    }
    art_finish(map);
    map_survey(map);
    return map;
}

static Map *parse(const char *text, bool is_whole, Problems *problems)
{
    int before = problems->count;
    Map *map = allocate(sizeof *map);
    config_t config;
    config_init(&config);
    if (syntax_salvage(text, &config, problems)) {
        Setting *root = config_root_setting(&config);
        if (is_level_file(root)) {
            read_sortie(map, root, problems);
        } else {
            if (is_whole)
                start_blank(map);
            else
                start_standard(map, setting_format(root));
            read_map(map, root, problems);
        }
    }
    config_destroy(&config);
    return finish(map, problems->count == before);
}

bool gives_ways(Setting *group)
{
    return setting_member(group, "routes") ||
           setting_member(group, "entry") || setting_member(group, "exit") ||
           setting_member(group, "air");
}

/* The board is read once, from the top groups that have its parts. */
Map *read_layered_map(Setting *const *groups, int count, Problems *problems)
{
    int before = problems->count;
    Map *map = allocate(sizeof *map);
    start_standard(map, setting_format(groups[0]));
    Setting *terrain = NULL;
    Setting *ways = groups[0];
    for (int i = 0; i < count; i++) {
        read_fields(MAP_KEYS, groups[i], map, problems);
        if (setting_member(groups[i], "terrain"))
            terrain = setting_member(groups[i], "terrain");
        if (gives_ways(groups[i]))
            ways = groups[i];
    }
    read_board(map, terrain, ways, problems);
    shelve_walls(map);
    for (int i = 0; i < count; i++)
        read_definitions(map, groups[i], problems);
    check_toolbox(map, groups[count - 1], problems);
    if (problems->count == before)
        check_boards(map, ways, problems);
    return finish(map, problems->count == before);
}

Map *map_parse(const char *text, Problems *problems)
{
    return parse(text, false, problems);
}

Map *map_parse_whole(const char *text, Problems *problems)
{
    return parse(text, true, problems);
}

Map *map_load(const char *path, Problems *problems)
{
    char *text = file_read(path, MAP_MEBIBYTES, problems);
    Map *map = text ? map_parse(text, problems) : NULL;
    free(text);
    return map;
}

Map *map_require(Map *map, GameKind kind, Problems *problems)
{
    static const char *const IT_IS[] = {
        [DEFENCE] =
            "a tower-defence map, with no 'levels'; use 'glacis play'",
        [SORTIE] =
            "a file of Sortie's levels, not a map; use 'glacis sortie'"};
    ASSERT_EVERY_KIND(IT_IS);
    if (!map || map->kind == kind)
        return map;
    problem(problems, 0, "this is %s", IT_IS[map->kind]);
    map_free(map);
    return NULL;
}
