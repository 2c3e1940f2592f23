#include "sim/scene.h"

#include "base/file.h"
#include "content/cards/hand.h"
#include "content/load.h"
#include "session/pilot.h"
#include "session/state.h"
#include "session/trace.h"
#include "sim/tick.h"

#include <stdarg.h>

Session *game;
World *world;
static Writer printed;

char *source_file(const char *path)
{
    Problems problems = {0};
    char *full = text_format("%s/%s", getenv("GLACIS_SOURCE"), path);
    char *text = file_read(full, 1, &problems);
    ck_assert_msg(text != NULL, "%s", problems.lines[0]);
    free(full);
    return text;
}

Map *whole_map(const char *text)
{
    Problems problems = {0};
    Map *map = map_parse_whole(text, &problems);
    ck_assert_msg(map != NULL, "%s", problems.lines[0]);
    return map;
}

static char *test_file(const char *name, const char *ending)
{
    char path[100];
    snprintf(path, sizeof path, "tests/sim/maps/%s.%s", name, ending);
    return source_file(path);
}

Map *test_map(const char *name)
{
    char *text = test_file(name, "cfg");
    Map *map = whole_map(text);
    free(text);
    return map;
}

/* Whether `keys` gives that key, outside any braces. */
static bool gives(const char *keys, const char *key)
{
    size_t length = strcspn(key, " ");
    int depth = 0;
    for (const char *at = keys; at && *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (depth == 0 && (at == keys || strchr(" ;", at[-1])) &&
            strncmp(at, key, length) == 0 && at[length] == ' ')
            return true;
    }
    return false;
}

/* Writes `keys`, and then each of the default settings that they lack. */
#define PUT_KEYS(out, keys, ...) \
    put_keys(out, keys, (const char *[]){__VA_ARGS__, NULL})
static void put_keys(FILE *out, const char *keys, const char **defaults)
{
    fprintf(out, "%s\n", keys ? keys : "");
    for (; *defaults; defaults++)
        if (!gives(keys, *defaults))
            fprintf(out, "%s;\n", *defaults);
}

static void put_enemy(FILE *out, const char *name, const char *keys,
                      bool stands)
{
    fprintf(out, "{ name = \"%s\"; ", name);
    PUT_KEYS(out, keys, "health = 100",
             stands ? "speed = 0.001" : "speed = 3");
    fputs("},", out);
}

static void put_tower(FILE *out, const char *name, const char *keys,
                      const char *shot)
{
    fprintf(out, "{ name = \"%s\"; ", name);
    PUT_KEYS(out, keys, "cost = 100", "range = 4");
    if (!gives(keys, "boost")) {
        fputs(gives(keys, "cooldown") ? "" : "cooldown = 10; ", out);
        fputs("shot = { ", out);
        PUT_KEYS(out, shot, "damage = 1", "speed = 30", "reach = 10");
        fputs("};", out);
    }
    fputs("},", out);
}

static void put_posts(FILE *out, const char *posts)
{
    Writer groups;
    writer_open(&groups);
    fputs("routes = (", out);
    for (int route = 1; *posts; route++) {
        char *rest = NULL;
        long x = strtol(posts + strlen("imp"), &rest, 10);
        long y = strtol(rest, &rest, 10);
        fprintf(out, "{ points = ([%ld, %ld], [%ld, %ld]); },", x, y, x + 1,
                y);
        fprintf(groups.out, "{ enemy = \"%.3s\"; count = 1; route = %d; },",
                posts, route);
        posts = rest + strspn(rest, ", ");
    }
    char *text = writer_close(&groups);
    fprintf(out, "); waves = ( { groups = (%s); } );", text);
    free(text);
}

static void put_road_and_waves(FILE *out, const Scene *scene)
{
    if (!gives(scene->map, "entry") && !gives(scene->map, "routes"))
        fputs("routes = ( { points = ([0, 5], [29, 5]); } );", out);
    if (gives(scene->map, "waves"))
        return;
    fputs("waves = (", out);
    for (int i = 0; i < MAX(scene->waves, 1); i++) {
        fputs("{ groups = ( { ", out);
        PUT_KEYS(out, scene->group, "enemy = \"imp\"", "count = 1");
        fputs("} ); },", out);
    }
    fputs(");", out);
}

void scene_begin(Map *map, Difficulty difficulty, uint64_t seed)
{
    if (game)
        free(writer_close(&printed));
    session_free(game);
    game = session_new(map, difficulty, seed);
    game->listener = trace_listener(writer_open(&printed), true);
    world = &game->world;
}

void scene_play(Scene scene)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    PUT_KEYS(out, scene.map, "format = 1", "name = \"Test\"", "gold = 1000");
    fputs("enemies = (", out);
    put_enemy(out, "imp", scene.imp, scene.posts != NULL);
    put_enemy(out, "orc", scene.orc, scene.posts != NULL);
    fputs("); towers = (", out);
    put_tower(out, "gun", scene.gun, scene.shot);
    put_tower(out, "aid", scene.aid, scene.aid_shot);
    fputs(");", out);
    if (scene.posts)
        put_posts(out, scene.posts);
    else
        put_road_and_waves(out, &scene);
    char *text = writer_close(&writer);
    Difficulty difficulty = scene.hard ? HARD : scene.easy ? EASY : NORMAL;
    Map *map = whole_map(text);
    if (scene.seats)
        map = hand_seat(map, scene.seats, &(Problems){0});
    scene_begin(map, difficulty, scene.seed);
    free(text);
    then("%s", scene.script ? scene.script : "");
}

void scene_play_file(const char *name, Difficulty difficulty, uint64_t seed)
{
    scene_begin(test_map(name), difficulty, seed);
    char *plan = test_file(name, "plan");
    then("%s", plan);
    free(plan);
}

void then(const char *format, ...)
{
    char text[4000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *bar = text; (bar = strchr(bar, '|'));)
        *bar = '\n';
    Problems problems = {0};
    Pilot pilot = {0};
    bool parsed = script_parse(game->map, text, 1, &pilot.script, &problems);
    ck_assert_msg(parsed, "%s", problems.lines[0]);
    pilot_finish(&pilot, game);
    pilot_stop(&pilot);
}

void scene_expect_resumable(int ticks)
{
    char *state = state_write(world);
    World loaded;
    const char *fault = state_read(&loaded, game->map, state);
    ck_assert_msg(fault == NULL, "%s", fault);
    ck_assert_mem_eq(&loaded.land, &world->land, sizeof(Land));
    for (int i = 0; i < ticks && world->outcome == OPEN; i++) {
        session_tick(game);
        sim_tick(&loaded);
    }
    ck_assert_uint_eq(state_hash(&loaded), state_hash(world));
    world_free(&loaded);
    free(state);
}

const char *trace(void)
{
    fflush(printed.out);
    return printed.text;
}

/* `line` has a space before each key. */
static void put_values(FILE *out, const char *line, const char *keys)
{
    while (*keys) {
        int length = (int)strcspn(keys, " ");
        char key[40];
        snprintf(key, sizeof key, " %.*s=", length, keys);
        const char *value = strstr(line, key);
        if (!value)
            ck_abort_msg("no%s in%s", key, line);
        value += strlen(key);
        keys += length + (keys[length] == ' ');
        fprintf(out, "%.*s%s", (int)strcspn(value, " "), value,
                *keys ? ":" : "");
    }
}

const char *events(const char *event, const char *keys)
{
    static char *answer;
    char mark[40];
    snprintf(mark, sizeof mark, " event=%s ", event);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (const char *at = trace(); *at; at = strchr(at, '\n') + 1) {
        char line[400];
        snprintf(line, sizeof line, " %.*s", (int)strcspn(at, "\n"), at);
        if (strstr(line, mark)) {
            fputs(ftell(out) > 0 ? " " : "", out);
            put_values(out, line, keys);
        }
    }
    free(answer);
    answer = writer_close(&writer);
    return answer;
}

int count_events(const char *event)
{
    const char *ticks = events(event, "tick");
    int count = *ticks != '\0';
    for (; *ticks; ticks++)
        count += *ticks == ' ';
    return count;
}
