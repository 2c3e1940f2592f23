#include "content/pack.h"

#include "content/embedded.h"
#include "content/key_rows.h"
#include "content/keys.h"
#include "content/layers.h"
#include "content/load.h"

#include <ctype.h>

/* clang-format off */
#define OF PackAct
const Field ACT_KEYS[] = {
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {OWN("maps")},
    FIELDS_END};
#undef OF

#define OF Pack
const Field PACK_KEYS[] = {
    {KEY(name, AS_TEXT),           1,     .max = NAME_MAX_LENGTH},
    {KEY(about, AS_TEXT),          0,     .max = ABOUT_MAX_LENGTH},
    {KEY(author, AS_TEXT),         0,     .max = NAME_MAX_LENGTH},
    {KEY(version, AS_COUNT),       1,     MILLION,    .initial = 1},
    {KEY(story, AS_TEXT),          0,     .max = NAME_MAX_LENGTH},
    {OWN("maps")}, {OWN("acts")},
    FIELDS_END};
#undef OF
/* clang-format on */

/* A pack.cfg may share any key of a map, except these. */
static const char *const NOT_SHARED[] = {
    "terrain",    "routes",  "entry",  "exit", "air", "more_entries",
    "more_exits", "changes", "played", "post", NULL};

static const char *built_in_text(const char *pack, const char *file)
{
    Path name = path_in(pack, file);
    const Embedded *found = PACK_FILES;
    while (found->name && !text_same(found->name, name.text))
        found++;
    return found->text;
}

bool pack_is_built_in(const char *name)
{
    return built_in_text(name, "pack") != NULL;
}

bool pack_name_is_reserved(const char *name)
{
    static const char *const RESERVED[] = {
        "random", "daily", "siege", "campaign", "coop", "versus", NULL};
    return text_index(name, RESERVED) >= 0;
}

bool pack_is_in(const char *folder)
{
    Path path = path_in(folder, PACK_FILE);
    bool exists = file_exists(path.text);
    char *text =
        exists ? file_read(path.text, MAP_MEBIBYTES, IGNORE_PROBLEMS) : NULL;
    Spans spans = text ? syntax_outline(text) : (Spans){0};
    bool lists = false, has_ways = false;
    EACH (const Span, span, spans) {
        lists |= text_same(span->key, "maps") || text_same(span->key, "acts");
        has_ways |= text_index(span->key, NOT_SHARED) >= 0;
    }
    ARRAY_FREE(spans);
    free(text);
    return exists && (lists || !has_ways);
}

int pack_find_map(const Pack *pack, const char *name)
{
    int64_t place = 0;
    if (text_to_number(name, &place))
        return place >= 1 && place <= pack->maps.count ? (int)place - 1 : -1;
    for (int i = 0; i < pack->maps.count; i++)
        if (text_same(pack->maps.items[i], name))
            return i;
    return -1;
}

bool pack_name_is_plain(const char *name)
{
    int64_t number = 0;
    return *name && name_is_safe(name) && strlen(name) <= NAME_MAX_LENGTH &&
           !text_to_number(name, &number) && !text_same(name, "pack");
}

static void read_maps(Pack *pack, Setting *list)
{
    int count = read_list(list, 1, PACK_MAPS_MAX);
    for (int i = 0; i < count; i++) {
        Setting *item = setting_item(list, i);
        const char *name = config_setting_get_string(item);
        if (!name || !pack_name_is_plain(name))
            COMPLAIN(
                item,
                "write \"moat\" for moat.cfg; a map's name has only letters, "
                "digits, - and _, and can't be a number or \"pack\"");
        else if (pack_find_map(pack, name) >= 0)
            COMPLAIN(item, "\"%s\" is in the pack twice; keep one", name);
        else
            names_add(&pack->maps, name);
    }
    if (pack->maps.count > PACK_MAPS_MAX)
        COMPLAIN(list, "the pack has more than %d maps", PACK_MAPS_MAX);
}

static void read_acts(Pack *pack, Setting *list)
{
    int count = read_list(list, 1, ACTS_MAX);
    for (int i = 0; i < count; i++) {
        Setting *group = setting_item(list, i);
        PackAct act = {.first = pack->maps.count};
        if (!read_over(ACT_KEYS, group, &act))
            continue;
        read_required(group, "name", "\"The marches\"");
        read_maps(pack, read_required(group, "maps", "( \"moat\" )"));
        act.count = pack->maps.count - act.first;
        ARRAY_PUSH(pack->acts, act);
    }
}

static void read_order(Pack *pack, Setting *root)
{
    Setting *acts = setting_member(root, "acts");
    if (acts && setting_member(root, "maps"))
        COMPLAIN(acts,
                 "a pack has 'maps' or 'acts', not both; list each map in "
                 "its act");
    else if (acts)
        read_acts(pack, acts);
    else
        read_maps(pack,
                  read_required(root, "maps", "( \"moat\", \"keep\" )"));
}

static void check_story_name(const Pack *pack, Setting *setting)
{
    if (!*pack->story)
        return;
    if (!pack_name_is_plain(pack->story))
        COMPLAIN(setting,
                 "write \"story\" for story.cfg; the name has only letters, "
                 "digits, - and _, and can't be a number or \"pack\"");
    else if (pack_find_map(pack, pack->story) >= 0)
        COMPLAIN(setting,
                 "\"%s\" is one of the maps; the story needs its own file",
                 pack->story);
}

/* Leaves only what the maps share. */
static Setting *without_own_keys(config_t *config)
{
    for (const Field *field = PACK_KEYS; field->key; field++)
        config_setting_remove(config_root_setting(config), field->key);
    return config_root_setting(config);
}

/* One table covers both parts, so a misspelt key is compared with all
 * keys. */
static bool read_keys(Pack *pack, Setting *root)
{
    typedef struct {
        Pack pack;
        Map unread;
    } Both;
    static const Field KEYS[] = {
        {"", AS_MORE, offsetof(Both, pack), .table = PACK_KEYS},
        {"", AS_MORE, offsetof(Both, unread), .table = MAP_KEYS},
        FIELDS_END};
    Both both = {0};
    fields_reset(PACK_KEYS, &both.pack);
    bool good = read_fields(KEYS, root, &both);
    *pack = both.pack;
    siege_free(&both.unread.hand.siege);
    return good;
}

static void read_pack(Pack *pack, config_t *config)
{
    Setting *root = config_root_setting(config);
    if (!read_format(root, MAP_FORMAT))
        return;
    Setting *format = read_required(root, "format", "2");
    if (format && setting_format(root) == 1) {
        COMPLAIN(format, "a pack needs format = 2;");
        return;
    }
    bool good = read_keys(pack, root);
    read_required(root, "name", "\"My pack\"");
    read_order(pack, root);
    check_story_name(pack, setting_member(root, "story"));
    for (const char *const *key = NOT_SHARED; *key; key++)
        if (setting_member(root, *key))
            good = COMPLAIN(setting_member(root, *key),
                            "maps can't share '%s'; move it to a map", *key);
    if (good)
        check_layer(without_own_keys(config));
}

Pack *pack_parse(const char *text, Problems *problems)
{
    int before = problems->count;
    Pack *pack = allocate(sizeof *pack);
    config_t config;
    if (syntax_guess(text, &config, problems))
        read_pack(pack, &config);
    config_destroy(&config);
    pack->shared = must_have(strdup(text));
    if (problems->count == before)
        return pack;
    pack_free(pack);
    return NULL;
}

/* Reads a file of `home`, which is a folder or a built-in pack. `path` is set
 * to the file's name for messages. The caller frees the text. */
static char *read_file(const char *home, bool is_built_in, const char *file,
                       Path *path, Problems *problems)
{
    bool has_slash = *home && home[strlen(home) - 1] == '/';
    *path = path_format("%s%s%s.cfg", home, has_slash ? "" : "/", file);
    if (!is_built_in)
        return file_read(path->text, MAP_MEBIBYTES, problems);
    problems->file = path->text;
    const char *text = built_in_text(home, file);
    if (!text)
        problem(problems, 0, "it is not in data/packs/meson.build");
    return text ? must_have(strdup(text)) : NULL;
}

char *pack_read_file(const Pack *pack, const char *file, Path *path,
                     Problems *problems)
{
    return read_file(pack->folder ? pack->folder : pack->id, !pack->folder,
                     file, path, problems);
}

/* The folder's own name, even if it is given as "." or ends in a slash. */
static void name_after(Pack *pack, const char *folder)
{
    const char *last = path_name(folder);
    char *real = *last && *last != '.' ? NULL : realpath(folder, NULL);
    snprintf(pack->id, sizeof pack->id, "%s", real ? path_name(real) : last);
    free(real);
}

Pack *pack_open(const char *name, Problems *problems)
{
    const char *outer = problems->file;
    bool is_built_in = pack_is_built_in(name);
    Path path;
    char *text = read_file(name, is_built_in, "pack", &path, problems);
    Pack *pack = text ? pack_parse(text, problems) : NULL;
    problems->file = outer;
    free(text);
    if (!pack)
        return NULL;
    name_after(pack, name);
    pack->folder = is_built_in ? NULL : must_have(strdup(name));
    for (char *letter = pack->id; is_built_in && *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return pack;
}

void pack_free(Pack *pack)
{
    if (!pack)
        return;
    names_free(&pack->maps);
    ARRAY_FREE(pack->acts);
    free(pack->folder);
    free(pack->shared);
    free(pack);
}

Map *pack_parse_map(const Pack *pack, const char *text, Problems *problems)
{
    config_t config;
    syntax_open(pack->shared, &config);
    Map *map = read_map_over(without_own_keys(&config), text, problems);
    config_destroy(&config);
    return map;
}

Map *pack_open_map(const Pack *pack, int index, Problems *problems)
{
    const char *outer = problems->file;
    const char *name = pack->maps.items[index];
    Path path;
    char *text = pack_read_file(pack, name, &path, problems);
    Map *map = text ? pack_parse_map(pack, text, problems) : NULL;
    Phrase id = phrase("%s:%s", pack->id, name);
    map = map_with_id(map_require(map, DEFENCE, problems), id.text);
    problems->file = outer;
    free(text);
    return map;
}

char *pack_map_text(const Pack *pack, int index, Problems *problems)
{
    const char *outer = problems->file;
    Path path;
    char *text =
        pack_read_file(pack, pack->maps.items[index], &path, problems);
    problems->file = outer;
    if (!text)
        return NULL;
    Spans own = syntax_outline(text);
    Spans shared = syntax_outline(pack->shared);
    Writer writer;
    fputs(text, writer_open(&writer));
    EACH (const Span, span, shared) {
        Field field;
        if (!syntax_span(&own, span->key).start &&
            !fields_find(PACK_KEYS, span->key, &field))
            fprintf(writer.out, "\n%.*s\n", (int)(span->end - span->start),
                    span->start);
    }
    ARRAY_FREE(own);
    ARRAY_FREE(shared);
    free(text);
    return writer_close(&writer);
}
