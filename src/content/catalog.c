#include "content/catalog.h"

#include "base/date.h"
#include "base/spelling.h"
#include "content/embedded.h"
#include "content/generate.h"
#include "content/keys.h"
#include "content/load.h"

#include <strings.h>

bool catalog_pack_for(const char *path, const char *text, Pack **pack,
                      Problems *problems)
{
    Path folder = path_in(path_folder(path).text, "");
    bool belongs = pack_is_in(folder.text) && map_format_of(text) >= 2;
    *pack = belongs ? pack_open(folder.text, problems) : NULL;
    return *pack || !belongs;
}

static Map *open_file(const char *path, Problems *problems)
{
    char *text = file_read(path, MAP_MEBIBYTES, problems);
    Pack *pack = NULL;
    Map *map = NULL;
    if (text && catalog_pack_for(path, text, &pack, problems))
        map = pack ? pack_parse_map(pack, text, problems)
                   : map_parse(text, problems);
    pack_free(pack);
    free(text);
    return map_with_id(map, path_name(path));
}

Path catalog_pack_of(const char *name)
{
    const char *colon = strrchr(name, ':');
    int length = colon && !strchr(colon, '/') ? (int)(colon - name) : 0;
    return path_format("%.*s", length, name);
}

static Map *open_in_pack(const char *source, const char *name,
                         Problems *problems)
{
    Pack *pack = pack_open(source, problems);
    if (!pack)
        return NULL;
    int index = pack_find_map(pack, name);
    Map *map = index >= 0 ? pack_open_map(pack, index, problems) : NULL;
    if (index < 0) {
        Spelling spelling = {.typed = name};
        for (int i = 0; i < pack->maps.count; i++)
            spelling_offer(&spelling, pack->maps.items[i]);
        problem(problems, 0,
                "the pack has no such map; %sgive a map's name, or a number "
                "from 1 to %d",
                spelling_guess(&spelling, '\'').text, pack->maps.count);
    }
    pack_free(pack);
    return map;
}

static Map *open_random(const char *digits, Problems *problems)
{
    int64_t seed = 0;
    if (!text_to_number(digits, &seed) || seed < 0) {
        problem(problems, 0,
                "the seed must be a whole number from 0 up, as in random:42");
        return NULL;
    }
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "random:%lld", (long long)seed);
    return map_with_id(generate_map((uint64_t)seed), id);
}

/* `typed` is a date, or NULL for today. */
static Map *open_daily(const char *typed, Problems *problems)
{
    Date date = typed ? date_parse(typed) : date_today();
    if (!*date.text) {
        problem(problems, 0,
                "that is not a date in 1970 or later; write it as in "
                "daily:2026-12-25");
        return NULL;
    }
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "daily:%s", date.text);
    return map_with_id(generate_map(hash_bytes(id, strlen(id))), id);
}

/* What follows `prefix` in a name, or NULL if it starts otherwise. */
static const char *after(const char *prefix, const char *name)
{
    size_t length = strlen(prefix);
    return strncasecmp(name, prefix, length) == 0 ? name + length : NULL;
}

bool catalog_is_generated(const char *name)
{
    return after("random:", name) || after("daily:", name) ||
           after("siege:", name);
}

bool catalog_is_built_in(const char *name)
{
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        if (text_same(name, file->name))
            return true;
    return catalog_is_generated(name) || text_same(name, "daily") ||
           text_same(name, SORTIE_FILES[0].name);
}

Map *catalog_open(const char *name, Problems *problems)
{
    problems->file = name;
    if (after("random:", name))
        return open_random(after("random:", name), problems);
    if (after("daily:", name))
        return open_daily(after("daily:", name), problems);
    if (after("siege:", name)) {
        problem(problems, 0,
                "that is a run of Siege, and not one map; play "
                "it with 'glacis siege' or 'glacis sim'");
        return NULL;
    }
    if (text_same(name, "daily"))
        return open_daily(NULL, problems);
    if (text_same(name, SORTIE_FILES[0].name))
        return map_with_id(map_parse(SORTIE_FILES[0].text, problems),
                           SORTIE_FILES[0].name);
    Spelling spelling = {.typed = name};
    spelling_offer(&spelling, SORTIE_FILES[0].name);
    spelling_offer(&spelling, "daily");
    spelling_offer(&spelling, "random:1");
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++) {
        if (text_same(name, file->name))
            return map_with_id(map_parse(file->text, problems), file->name);
        spelling_offer(&spelling, file->name);
    }
    Path pack = catalog_pack_of(name);
    if (!file_exists(name) &&
        (pack_is_built_in(pack.text) || pack_is_in(pack.text)))
        return open_in_pack(pack.text, strrchr(name, ':') + 1, problems);
    spelling_offer(&spelling, "campaign:1");
    if (strpbrk(name, "/.") || file_exists(name))
        return open_file(name, problems);
    Path file = path_format("%s.cfg", name);
    if (file_exists(file.text))
        spelling = (Spelling){.typed = name, .nearest = file.text};
    problem(problems, 0, "no such map or file; %s'glacis maps' lists them",
            spelling_guess(&spelling, '\'').text);
    return NULL;
}
