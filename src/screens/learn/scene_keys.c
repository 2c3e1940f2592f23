#include "screens/learn/scene_keys.h"

#include "content/key_rows.h"
#include "content/layers.h"
#include "screens/learn/lesson.h"

const char *const SHOW_NAMES[SHOWS + 1] = {
    "game",    "tick",     "tower",  "shot",  "enemy", "grid", "maze",
    "mouse",   "unit",     "loop",   "frame", "toy",   "race", "spiral",
    "pairs",   "cooldown", "trails", "flood", "twins", "wire", "repair",
    "between", "search",   "copies", NULL};

static const char *const FLAW_NAMES[] = {
    "none",     "no-input", "no-update", "no-draw", "all-pairs", "no-lead",
    "no-sweep", "repaint",  "disorder",  "no-wipe", "no-log",    NULL};

static const char *const METHOD_NAMES[] = {"breadth-first", "dijkstra",
                                           "a-star", "greedy", NULL};

/* clang-format off */
#define OF SceneOptions
const Field SCENE_KEYS[] = {
    {KEY(show, AS_WORD),          .words = SHOW_NAMES, .initial = SHOW_GAME},
    {KEY(flaw, AS_WORD),          .words = FLAW_NAMES},
    {KEY(speed, AS_FACTOR),       WHOLE / 4,  4 * WHOLE,    .initial = WHOLE},
    {KEY(rate, AS_FACTOR),        WHOLE / 10, 30 * WHOLE,   .initial = WHOLE},
    {KEY(draw_cost, AS_FACTOR),   WHOLE,  1000 * WHOLE,  .initial = 5 * WHOLE},
    {KEY(update_cost, AS_FACTOR), 0,          1000 * WHOLE, .initial = 0},
    {KEY(baud, AS_COUNT),         300,        MILLION,      .initial = 9600},
    {KEY(method, AS_WORD),        .words = METHOD_NAMES},
    {KEY(lag, AS_TICKS),          1,          60,           .initial = 15},
    {KEY(seed, AS_COUNT),         0,          BILLION,      .initial = 1},
    {KEY(twin_seed, AS_COUNT),    0,          BILLION,      .initial = UNSET},
    {OWN("map")}, {OWN("script")}, {OWN("twin_script")},
    FIELDS_END};
#undef OF
/* clang-format on */

/* The bottom layer of every scene's map: an empty field, and plenty of gold.
 */
#define ROW "\"....................\""
#define FOUR_ROWS ROW "," ROW "," ROW "," ROW
static const char BARE_MAP[] =
    "name = \"Lesson\"; gold = 10000; lives = 10000;"
    "terrain = (" FOUR_ROWS "," FOUR_ROWS "," FOUR_ROWS ");"
    "routes = ( { points = ( [-1, 3], [20, 3] ); } );";

enum { LAYERS_MAX = 2 + KNOBS };

typedef struct {
    Setting *items[LAYERS_MAX];
    int count;
} Layers;

static Layers layers_of(const Setup *setup)
{
    Setting *all[LAYERS_MAX] = {setup->lesson->scene, setup->page->scene};
    for (int i = 0; i < setup->page->knob_count; i++)
        all[2 + i] = setup->page->knobs[i].choices[setup->turned[i]].group;
    Layers layers = {0};
    for (int i = 0; i < LAYERS_MAX; i++)
        if (all[i])
            layers.items[layers.count++] = all[i];
    return layers;
}

/* The top one that gives this key, or NULL. */
static Setting *top_member(const Layers *layers, const char *key)
{
    for (int i = layers->count - 1; i >= 0; i--)
        if (setting_member(layers->items[i], key))
            return setting_member(layers->items[i], key);
    return NULL;
}

int lines_count(Setting *lines)
{
    if (!lines)
        return 0;
    return config_setting_is_list(lines)
               ? read_list(lines, 0, SYNTAX_ITEMS_MAX)
               : 1;
}

SceneOptions setup_options(const Setup *setup)
{
    Layers layers = layers_of(setup);
    SceneOptions options;
    fields_reset(SCENE_KEYS, &options);
    for (const Field *field = SCENE_KEYS; field->key; field++)
        if (field->type != AS_OWN && top_member(&layers, field->key))
            read_field(field, top_member(&layers, field->key), &options);
    if (options.twin_seed == UNSET)
        options.twin_seed = options.seed;
    return options;
}

/* The bare map's route is not in the teacher's file. So if it doesn't fit
 * their terrain, the error must ask for a route, not complain about ours. */
static bool has_a_way_in(Setting *const *groups, int count)
{
    Setting *terrain = NULL;
    for (int i = 0; i < count; i++) {
        if (gives_ways(groups[i]))
            return true;
        if (setting_member(groups[i], "terrain"))
            terrain = setting_member(groups[i], "terrain");
    }
    return !terrain ||
           COMPLAIN(terrain, "the enemies have no way into this terrain; "
                             "add 'routes', or an 'entry' and an 'exit'");
}

static Map *read_map(const Layers *layers, Problems *problems)
{
    config_t bare;
    syntax_parse(BARE_MAP, &bare, problems);
    Setting *groups[1 + LAYERS_MAX] = {config_root_setting(&bare)};
    int count = 1;
    for (int i = 0; i < layers->count; i++)
        if (setting_member(layers->items[i], "map"))
            groups[count++] = setting_member(layers->items[i], "map");
    Map *map = has_a_way_in(groups + 1, count - 1)
                   ? read_layered_map(groups, count, problems)
                   : NULL;
    config_destroy(&bare);
    return map;
}

static bool show_suits(Show show, const Map *map)
{
    return map_is_open(map) || (show != SHOW_MAZE && show != SHOW_MOUSE &&
                                show != SHOW_FLOOD && show != SHOW_SEARCH);
}

static void check_fit(const Setup *setup, const Layers *layers,
                      const Map *map)
{
    Show show = (Show)setup_options(setup).show;
    int height = show == SHOW_TWINS ? TWIN_HEIGHT : SCENE_HEIGHT;
    Setting *blamed = top_member(layers, "map");
    if (map->width > SCENE_WIDTH || map->height > height)
        COMPLAIN(blamed ? blamed : top_member(layers, "show"),
                 "this scene's board is %d tiles by %d; give it a 'terrain' "
                 "of %d by %d at most",
                 map->width, map->height, SCENE_WIDTH, height);
    if (!show_suits(show, map))
        COMPLAIN(top_member(layers, "show"),
                 "\"%s\" needs an open map; give it an 'entry' and an 'exit'",
                 SHOW_NAMES[show]);
}

/* With no script at all, a scene just calls its first wave. */
static void read_script(ScriptedGame *game, Setting *lines)
{
    if (!lines)
        ARRAY_PUSH(game->script, (Command){.type = COMMAND_WAVE});
    for (int i = 0, count = lines_count(lines); i < count; i++) {
        Setting *line = several_item(lines, i);
        const char *text = config_setting_get_string(line);
        if (text)
            script_parse(game->map, text, setting_line(line), &game->script,
                         problems_of(line));
        else
            COMPLAIN(line, "a script's commands must be text, in quotes");
    }
}

ScriptedGame setup_game(const Setup *setup, bool twin, Problems *problems)
{
    int before = problems->count;
    Layers layers = layers_of(setup);
    ScriptedGame game = {.map = read_map(&layers, problems)};
    if (!game.map)
        return game;
    check_fit(setup, &layers, game.map);
    Setting *script = twin ? top_member(&layers, "twin_script") : NULL;
    read_script(&game, script ? script : top_member(&layers, "script"));
    if (problems->count > before) {
        map_free(game.map);
        ARRAY_FREE(game.script);
        game.map = NULL;
    }
    return game;
}
