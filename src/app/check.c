/* glacis check: reports what is wrong with map files and packs. */
#include "app/app.h"
#include "base/phrase.h"
#include "content/cards/hand.h"
#include "content/catalog.h"
#include "content/story.h"
#include "store/maps.h"

/* A challenge is checked by applying it to the map. */
static void check_map(const Options *options, const char *name,
                      Problems *problems)
{
    Map *map = store_open_map(options->store, name, problems);
    int challenges = map ? map->challenges.count : 0;
    map_free(map);
    for (int i = 1; i <= challenges; i++)
        map_free(hand_deal(store_open_map(options->store, name, problems),
                           (Deal){.challenge = i}, problems));
}

/* People may edit a copy of a built-in pack, so that name is only a
 * warning. */
static void check_name(const Pack *pack, Problems *problems)
{
    if (!pack->folder || !pack_name_is_reserved(pack->id))
        return;
    Phrase fault = phrase("the name '%s' is the game's own; rename the "
                          "folder before you install it",
                          pack->id);
    problems->file = pack->folder;
    if (pack_is_built_in(pack->id))
        warning(problems, 0, "%s", fault.text);
    else
        problem(problems, 0, "%s", fault.text);
    problems->file = NULL;
}

static void warn_of_unlisted(const Pack *pack, Problems *problems)
{
    Names files = file_list(pack->folder, ".cfg");
    problems->file = pack->folder;
    for (int i = 0; i < files.count; i++) {
        *strrchr(files.items[i], '.') = '\0';
        if (!text_same(files.items[i], "pack") &&
            !text_same(files.items[i], pack->story) &&
            pack_find_map(pack, files.items[i]) < 0)
            warning(problems, 0,
                    "%s.cfg is left out, since " PACK_FILE " doesn't list it",
                    files.items[i]);
    }
    problems->file = NULL;
    names_free(&files);
}

void app_check_maps(const Options *options, const Pack *pack,
                    Problems *problems)
{
    warn_of_unlisted(pack, problems);
    story_check(pack, problems);
    const char *source = pack->folder ? pack->folder : pack->id;
    for (int i = 0; i < pack->maps.count; i++) {
        Path map = path_format("%s:%s", source, pack->maps.items[i]);
        check_map(options, map.text, problems);
        problems->file = NULL;
    }
}

static void check_pack(const Options *options, const char *name,
                       Problems *problems)
{
    Pack *pack = pack_open(name, problems);
    if (!pack)
        return;
    check_name(pack, problems);
    app_check_maps(options, pack, problems);
    pack_free(pack);
}

/* A slash keeps a folder from being mistaken for an installed pack. */
Path app_find_pack(const Store *store, const char *name)
{
    Path pack = {""};
    if (*store_find_map(store, name).text || catalog_is_built_in(name))
        return pack;
    if (pack_is_in(name))
        pack = path_format("%s%s", strchr(name, '/') ? "" : "./", name);
    else if (!file_exists(name))
        pack = store_find_pack(store, name);
    else if (strcmp(path_name(name), PACK_FILE) == 0)
        pack = path_in(path_folder(name).text, "");
    return pack_is_built_in(pack.text) || pack_is_in(pack.text) ? pack
                                                                : (Path){""};
}

int run_check(const Options *options)
{
    int status = STATUS_OK;
    for (int i = 0; i < options->operand_count; i++) {
        Problems warnings = {0};
        Problems problems = {.warnings = &warnings};
        Path pack = app_find_pack(options->store, options->operands[i]);
        if (*pack.text)
            check_pack(options, pack.text, &problems);
        else
            check_map(options, options->operands[i], &problems);
        app_warn(&warnings);
        if (problems.count == 0) {
            text_put(options->operands[i], stdout);
            puts(": ok");
        } else {
            status = app_fail(&problems);
        }
    }
    return status;
}
