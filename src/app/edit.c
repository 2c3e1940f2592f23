/* glacis edit: the map editor. */
#include "app/app.h"
#include "app/console.h"
#include "base/file.h"
#include "content/catalog.h"
#include "screens/edit/menu.h"
#include "screens/edit/new_map.h"
#include "screens/edit/screen.h"
#include "store/maps.h"

/* A new file's map is named after it: moat.cfg is Moat. */
static bool open_file(Document *document, const char *path,
                      const char *source, Problems *problems)
{
    if (source && file_exists(path))
        return problem_in(problems, path,
                          "it exists, and --from starts a new file; name "
                          "another, or leave out --from");
    const char *name = path_name(path);
    Phrase title =
        title_of(phrase("%.*s", (int)strcspn(name, "."), name).text);
    char *start = new_map_text(source, title.text, problems);
    bool opened = start && document_open(document, path, start, problems);
    document->is_copy = source != NULL;
    free(start);
    return opened;
}

/* A map of a user's pack is edited in its own file. A map of a built-in pack
 * is edited as a copy. `id` is the full form of `name`. */
static bool open_in_pack(Document *document, const Store *store,
                         const char *name, const char *id, Problems *problems)
{
    Map *map = catalog_open(id, problems);
    if (!map)
        return false;
    Path folder = catalog_pack_of(id);
    Path path =
        path_format("%s/%s.cfg", folder.text, strrchr(map->id, ':') + 1);
    map_free(map);
    return pack_is_built_in(folder.text)
               ? edit_menu_begin(document, store, name, problems)
               : open_file(document, path.text, NULL, problems);
}

/* FILE and --from may each be a MAP, as other subcommands take it. */
static bool open_document(Document *document, const Options *options,
                          Problems *problems)
{
    const Store *store = options->store;
    const char *file = options->operands[0];
    const char *from = options->texts[OPTION_FROM];
    const char *name = from ? from : file;
    Path own = store_find_map(store, name);
    Path in_pack = *own.text ? (Path){""} : store_find_in_pack(store, name);
    const char *found = *own.text       ? own.text
                        : *in_pack.text ? in_pack.text
                                        : name;
    if (from)
        return open_file(document, file, found, problems);
    if (catalog_is_built_in(file))
        return edit_menu_begin(document, store, file, problems);
    if (*in_pack.text)
        return open_in_pack(document, store, file, found, problems);
    return open_file(document, found, NULL, problems);
}

int run_edit(const Options *options)
{
    bool has_file = options->operand_count > 0;
    if (has_file ? !*path_name(options->operands[0])
                 : option_given(options, OPTION_FROM))
        return usage_error("edit needs the name of a file to write, as in "
                           "'glacis edit mine.cfg --from fork'");
    Problems problems = {0};
    Document document = {0};
    Console console;
    if ((has_file && !open_document(&document, options, &problems)) ||
        !console_open(&console, options)) {
        document_close(&document);
        return app_fail(&problems);
    }
    if (has_file)
        editor_open(&console.ui, &document);
    else
        edit_menu_open(&console.ui);
    return console_run(&console);
}
