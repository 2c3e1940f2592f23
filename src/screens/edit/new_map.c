#include "screens/edit/new_map.h"

#include "base/file.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/map_text.h"
#include "content/write.h"

#include <unistd.h>

static char *empty_field(int format)
{
    return text_format("# glacis-map(5) describes this file.\n"
                       "format = %d;\n"
                       "name = \"My map\";\n"
                       "\n"
                       "entry = [0, 10];\n"
                       "exit = [29, 10];\n",
                       format);
}

/* `map` has the id PACK:MAP. A copy must be the same game with no pack, and
 * can't be if the map and the pack both give a list. */
static char *text_from_pack(const char *source, const Map *map,
                            Problems *problems)
{
    Path home = catalog_pack_of(source);
    Pack *pack = pack_open(home.text, problems);
    char *text =
        pack ? pack_map_text(pack,
                             pack_find_map(pack, strrchr(source, ':') + 1),
                             problems)
             : NULL;
    Map *alone = text ? map_parse(text, IGNORE_PROBLEMS) : NULL;
    if (text && (!alone || map_terms(alone, 0) != map_terms(map, 0))) {
        problem(problems, 0,
                "this map needs its pack, so it can't be copied alone; "
                "copy the pack's folder, and edit the file in that");
        free(text);
        text = NULL;
    }
    map_free(alone);
    pack_free(pack);
    return text;
}

/* A generated map has no text, so it is written over the empty field's. */
static char *source_text(const char *source, const Map *map,
                         Problems *problems)
{
    /* The comment at the top of a built-in map is about that map. */
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        if (text_same(source, file->name))
            return text_format("# Made from the map %s.%s", file->name,
                               strstr(file->text, "\nformat"));
    if (catalog_is_built_in(source))
        return empty_field(map->format);
    return access(source, F_OK) == 0
               ? file_read(source, MAP_MEBIBYTES, problems)
               : text_from_pack(source, map, problems);
}

char *new_map_text(const char *source, const char *name, Problems *problems)
{
    char *text = source ? NULL : empty_field(MAP_FORMAT);
    Map *map = map_require(source ? catalog_open(source, problems)
                                  : map_parse(text, problems),
                           DEFENCE, problems);
    if (map && source)
        text = source_text(source, map, problems);
    map = map_halve(map);
    Map *old = map && text ? map_halve(map_parse(text, problems)) : NULL;
    char *revised = NULL;
    if (old) {
        Field field;
        fields_find(MAP_KEYS, "name", &field);
        field_parse(&field, name, map, IGNORE_PROBLEMS);
        revised = map_text_update(text, old, map);
    }
    map_free(old);
    map_free(map);
    free(text);
    return revised;
}
