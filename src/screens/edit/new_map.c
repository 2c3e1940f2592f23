#include "screens/edit/new_map.h"

#include "base/file.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/revise.h"

#include <unistd.h>

static const char FIELD[] = "# glacis-map(5) describes this file.\n"
                            "format = 1;\n"
                            "name = \"My map\";\n"
                            "\n"
                            "entry = [0, 10];\n"
                            "exit = [29, 10];\n";

/* A generated map has no text, so it is written over the empty field's. */
static char *source_text(const char *source, Problems *problems)
{
    /* The comment at the top of a built-in map is about that map. */
    for (const Embedded *file = SKIRMISH_FILES; source && file->name; file++)
        if (text_same(source, file->name))
            return text_format("# Made from the map %s.%s", file->name,
                               strstr(file->text, "\nformat"));
    if (source && !catalog_is_built_in(source) && access(source, F_OK) != 0) {
        problem(problems, 0,
                "a pack's map needs its pack, so it can't be copied alone; "
                "copy the pack's folder, and edit the file in that");
        return NULL;
    }
    return !source || catalog_is_built_in(source)
               ? must_have(strdup(FIELD))
               : file_read(source, MAP_MEBIBYTES, problems);
}

char *new_map_text(const char *source, const char *name, Problems *problems)
{
    Map *map =
        source ? catalog_open(source, problems) : map_parse(FIELD, problems);
    map = map_require_one_side(map, problems);
    char *text = map ? source_text(source, problems) : NULL;
    Map *old = text ? map_parse(text, problems) : NULL;
    char *revised = NULL;
    if (old) {
        Field field;
        Problems ignored = {0};
        fields_find(MAP_KEYS, "name", &field);
        field_parse(&field, name, map, &ignored);
        problems_clear(&ignored);
        revised = map_revise(text, old, map);
    }
    map_free(old);
    map_free(map);
    free(text);
    return revised;
}
