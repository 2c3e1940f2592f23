#include "content/load.h"

#include "base/file.h"
#include "content/art.h"
#include "content/cards/deck.h"
#include "content/cards/effects.h"
#include "content/layers.h"
#include "content/sections.h"
#include "content/siege/keys.h"
#include "content/write.h"
#include "sim/mode.h"

#include <ctype.h>

static void read_definitions(Map *map, Setting *root)
{
    read_theme(map, root);
    read_cards(map, root);
    read_enemies(map, root);
    read_towers(map, root);
    read_powers(map, root);
    read_commander_list(map, setting_member(root, "commanders"));
    read_waves(map, root);
    read_versus(map, root);
}

static void read_land(Map *map, Setting *terrain, Setting *root)
{
    read_board(map, terrain, root);
    read_board_changes(map, root);
    read_post(map, root);
    remove_walls(map);
}

static void start_blank(Map *map)
{
    fields_reset(MAP_KEYS, map);
    map->balance.scales[NORMAL] = (Scale){WHOLE, WHOLE, WHOLE};
}

static void read_standard(void *map, Setting *root)
{
    read_fields(MAP_KEYS, root, map);
    read_definitions(map, root);
}

const Map *map_library(void)
{
    static Map library;
    if (library.commanders.count == 0) {
        start_blank(&library);
        built_in_read(UNIT_FILES, read_standard, &library);
    }
    return &library;
}

/* Each is kept, since a menu opens every map. */
static Map *standard_games[2];

static const Map *standard_game(int format)
{
    Map **game = &standard_games[format >= 2];
    if (!*game) {
        *game = allocate(sizeof **game);
        start_blank(*game);
        built_in_read(STANDARD_FILES, read_standard, *game);
        if (format >= 2) {
            (*game)->library = map_library();
            built_in_read(SECOND_FILES, read_standard, *game);
        }
    }
    return *game;
}

void map_forget_standard(void)
{
    for (int i = 0; i < LENGTH(standard_games); i++) {
        map_free(standard_games[i]);
        standard_games[i] = NULL;
    }
}

/* Copies everything except the board and the challenges. */
static void start_from(Map *map, const Map *standard)
{
    start_blank(map);
    map->balance = standard->balance;
    ARRAY_COPY(map->enemies, standard->enemies);
    ARRAY_COPY(map->towers, standard->towers);
    ARRAY_COPY(map->powers, standard->powers);
    ARRAY_COPY(map->spare_powers, standard->spare_powers);
    ARRAY_COPY(map->spares, standard->spares);
    ARRAY_COPY(map->commanders, standard->commanders);
    map->library = standard->library;
    deck_copy(&map->cards, &standard->cards);
    EACH (const Wave, wave, standard->waves) {
        ARRAY_PUSH(map->waves, (Wave){0});
        ARRAY_COPY(ARRAY_LAST(map->waves)->groups, wave->groups);
    }
}

void map_offer_cards(Map *map)
{
    if (!map_mode(map)->takes_cards || map->format >= 2 ||
        map->cards.count > 0)
        return;
    deck_copy(&map->cards, &standard_game(2)->cards);
    ARRAY_COPY(map->spare_powers, standard_game(2)->spare_powers);
}

/* A card may name a tower that one before it brings. */
static void try_cards(const Map *map, Setting *list)
{
    ARRAY(TowerDef) brought = {0};
    for (int i = 0; i < several_count(list); i++) {
        Map *scratch = allocate(sizeof *scratch);
        start_from(scratch, map);
        EACH (const TowerDef, def, brought)
            ARRAY_PUSH(scratch->spares, *def);
        int before = problem_count(list);
        card_try(scratch, several_item(list, i));
        if (problem_count(list) == before)
            check_work(scratch, several_item(list, i));
        for (int kind = map->towers.count;
             kind < scratch->towers.count && brought.count < TOWER_KINDS_MAX;
             kind++)
            ARRAY_PUSH(brought, scratch->towers.items[kind]);
        map_free(scratch);
    }
    ARRAY_FREE(brought);
}

static void check_cards(const Map *map, Setting *root)
{
    try_cards(map, setting_member(root, "cards"));
    try_cards(map, setting_member(root, "challenges"));
}

void check_layer(Setting *shared)
{
    int before = problem_count(shared);
    Map *map = allocate(sizeof *map);
    start_from(map, standard_game(MAP_FORMAT));
    read_definitions(map, shared);
    if (problem_count(shared) == before)
        check_work(map, shared);
    if (problem_count(shared) == before)
        check_cards(map, shared);
    if (problem_count(shared) == before)
        warn_of_guns(map, shared);
    map_free(map);
}

/* `shared` may be NULL. */
static void read_map(Map *map, Setting *shared, Setting *root)
{
    if (config_setting_length(root) == 0) {
        COMPLAIN(root, "the file is empty; a map needs a 'format', a "
                       "'name' and 'routes'");
        return;
    }
    if (!read_format(root, MAP_FORMAT))
        return;
    int before = problem_count(root);
    if (shared)
        read_fields(MAP_KEYS, shared, map);
    read_fields(MAP_KEYS, root, map);
    siege_finish_reading(&map->hand.siege, root);
    read_required(root, "format", "1");
    read_required(root, "name", "\"My map\"");
    read_land(map, setting_member(root, "terrain"), root);
    if (shared)
        read_definitions(map, shared);
    read_definitions(map, root);
    check_toolbox(map, root);
    require_key(map->towers.count, root, "towers", "( ... )");
    require_key(map->waves.count, root, "waves", "( ... )");
    if (problem_count(root) == before)
        check_boards(map, root);
    if (problem_count(root) == before)
        check_half(map, root);
}

static Map *finish(Map *map, bool is_good)
{
    if (!is_good) {
        map_free(map);
        return NULL;
    }
    art_finish(map);
    map_survey(map);
    if (map->versus.interval)
        map_double(map);
    return map;
}

/* A card can give an elite, say, a cooldown but no shot. Writing the map and
 * reading it back finds that now, and not when its record is opened. */
static bool has_valid_elites(const Map *map, Problems *problems)
{
    if (map->format < 2)
        return true;
    int kind = standard_game(map->format)->enemies.count;
    while (kind < map->enemies.count && !map->enemies.items[kind].elite)
        kind++;
    if (kind >= map->enemies.count)
        return true;
    Problems own = {0};
    char *text = map_write(map);
    map_free(map_parse_whole(text, &own));
    bool is_valid =
        own.count == 0 ||
        problem(problems, 0, "a card makes an invalid elite: %s", own.cause);
    problems_clear(&own);
    free(text);
    return is_valid;
}

/* A record holds a whole map. A user's file gives only what is not
 * standard. */
typedef enum { WHOLE_MAP, OVER_STANDARD } Start;

static void read_defence(Map *map, Start start, Setting *shared,
                         Setting *root)
{
    if (start == WHOLE_MAP) {
        start_blank(map);
        read_map(map, NULL, root);
        return;
    }
    int format = setting_format(root);
    start_from(map, standard_game(format));
    int before = problem_count(root);
    read_map(map, format >= 2 ? shared : NULL, root);
    if (problem_count(root) == before)
        check_work(map, root);
    if (problem_count(root) == before)
        check_cards(map, root);
    if (format >= 2 && setting_member(root, "played"))
        COMPLAIN(setting_member(root, "played"),
                 "only a record has 'played'; remove it");
}

static Map *parse(const char *text, Start start, Setting *shared,
                  Problems *problems)
{
    int before = problems->count;
    Map *map = allocate(sizeof *map);
    config_t config;
    if (syntax_guess(text, &config, problems)) {
        Setting *root = config_root_setting(&config);
        if (is_level_file(root))
            read_sortie(map, root, start == WHOLE_MAP);
        else
            read_defence(map, start, shared, root);
    }
    map = finish(map, problems->count == before);
    if (map && map->kind == DEFENCE && problems->warnings)
        warn_of_map(map_one_side(map), config_root_setting(&config));
    config_destroy(&config);
    if (!map || start == WHOLE_MAP || has_valid_elites(map, problems))
        return map;
    map_free(map);
    return NULL;
}

Map *read_map_over(Setting *shared, const char *text, Problems *problems)
{
    Map *map =
        parse(text, OVER_STANDARD, report_to(problems, shared), problems);
    report_to(NULL, shared); /* it may outlive the list */
    return map;
}

bool gives_ways(Setting *group)
{
    return setting_member(group, "routes") ||
           setting_member(group, "entry") || setting_member(group, "exit") ||
           setting_member(group, "air");
}

/* The board is read only once, from the last groups that give its parts. */
Map *read_layered_map(Setting *const *groups, int count, Problems *problems)
{
    int before = problems->count;
    Map *map = allocate(sizeof *map);
    start_from(map, standard_game(setting_format(groups[count - 1])));
    Setting *terrain = NULL;
    Setting *ways = groups[0];
    for (int i = 0; i < count; i++) {
        read_fields(MAP_KEYS, groups[i], map);
        if (setting_member(groups[i], "terrain"))
            terrain = setting_member(groups[i], "terrain");
        if (gives_ways(groups[i]))
            ways = groups[i];
    }
    read_land(map, terrain, ways);
    for (int i = 0; i < count; i++)
        read_definitions(map, groups[i]);
    check_toolbox(map, groups[count - 1]);
    if (problems->count == before)
        check_boards(map, ways);
    if (problems->count == before)
        check_half(map, ways);
    return finish(map, problems->count == before);
}

Map *map_parse(const char *text, Problems *problems)
{
    return parse(text, OVER_STANDARD, NULL, problems);
}

Map *map_parse_whole(const char *text, Problems *problems)
{
    return parse(text, WHOLE_MAP, NULL, problems);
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

Map *map_require_one_side(Map *map, Problems *problems)
{
    if (!map || map_mode(map)->fixed_seats <= 1)
        return map_require(map, DEFENCE, problems);
    problem(problems, 0,
            "this is a map for two sides; remove its 'versus' to play one "
            "half alone");
    map_free(map);
    return NULL;
}

Map *map_with_id(Map *map, const char *id)
{
    for (int i = 0; map && id[i] && i < NAME_SIZE - 1; i++)
        map->id[i] = isgraph((unsigned char)id[i]) ? id[i] : '_';
    return map;
}

int map_format_of(const char *text)
{
    config_t config;
    int format = setting_format(syntax_open(text, &config));
    config_destroy(&config);
    return format;
}
