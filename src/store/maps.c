#include "store/maps.h"

#include "content/catalog.h"
#include "content/load.h"
#include "store/folders.h"

#include <unistd.h>

#define ENDING ".cfg"

Names store_list_maps(const Store *store)
{
    return store_list(store, STORE_MAPS, ENDING);
}

Map *store_open_own_map(const Store *store, const char *name,
                        Problems *problems)
{
    char *path = folder_path(store, STORE_MAPS, name, "");
    Map *map = map_require(catalog_open(path, problems), DEFENCE, problems);
    problems->file = NULL;
    free(path);
    return map;
}

char *store_find_map(const Store *store, const char *name)
{
    if (catalog_is_built_in(name) ||
        (!store->forbids_paths && strchr(name, '.') &&
         access(name, F_OK) == 0))
        return NULL;
    Names names = store_list_maps(store);
    char *whole = text_format("%s" ENDING, name);
    const char *own = NULL;
    for (int i = 0; i < names.count; i++)
        if (strcmp(names.items[i], name) == 0 ||
            (!own && (text_same(names.items[i], name) ||
                      text_same(names.items[i], whole))))
            own = names.items[i];
    char *path = own ? folder_path(store, STORE_MAPS, own, "") : NULL;
    free(whole);
    names_free(&names);
    return path;
}

/* The names of the packs in a folder. */
static Names packs_in(const char *folder)
{
    Names names = file_list(folder, "");
    for (int i = names.count - 1; i >= 0; i--) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        if (pack_name_is_reserved(names.items[i]) || !pack_is_in(path)) {
            free(names.items[i]);
            ARRAY_REMOVE(names, i);
        }
        free(path);
    }
    return names;
}

/* The folder of each installed pack. One that is arriving hides the version
 * that it replaces. */
static Names list_pack_folders(const Store *store)
{
    static const char *const INSIDE[] = {"/" PACKS_ARRIVING, ""};
    Names folders = {0};
    char *packs = store_path(store, STORE_PACKS);
    for (int i = 0; packs && i < LENGTH(INSIDE); i++) {
        char *parent = text_format("%s%s", packs, INSIDE[i]);
        Names names = packs_in(parent);
        int arriving = folders.count;
        for (int j = 0; j < names.count; j++) {
            bool is_hidden = false;
            for (int k = 0; k < arriving; k++)
                is_hidden |=
                    strcmp(path_name(folders.items[k]), names.items[j]) == 0;
            if (!is_hidden)
                ARRAY_PUSH(folders,
                           text_format("%s/%s", parent, names.items[j]));
        }
        names_free(&names);
        free(parent);
    }
    free(packs);
    return folders;
}

Names store_list_packs(const Store *store)
{
    Names names = list_pack_folders(store);
    for (int i = 0; i < names.count; i++) {
        const char *name = path_name(names.items[i]);
        memmove(names.items[i], name, strlen(name) + 1);
    }
    return names;
}

char *store_find_pack(const Store *store, const char *name)
{
    if (pack_is_built_in(name))
        return must_have(strdup(name));
    Names folders = list_pack_folders(store);
    char *path = NULL;
    for (int i = 0; i < folders.count && !path; i++)
        if (text_same(path_name(folders.items[i]), name))
            path = must_have(strdup(folders.items[i]));
    names_free(&folders);
    if (!path && !store->forbids_paths && *name && pack_is_in(name))
        path = must_have(strdup(name));
    return path;
}

Pack *store_open_pack(const Store *store, const char *name,
                      Problems *problems)
{
    char *source = store_find_pack(store, name);
    Pack *pack = source ? pack_open(source, problems) : NULL;
    free(source);
    return pack;
}

char *store_find_in_pack(const Store *store, const char *name)
{
    if (catalog_is_built_in(name) ||
        (!store->forbids_paths && access(name, F_OK) == 0))
        return NULL;
    char *typed = catalog_pack_of(name);
    char *pack = typed ? store_find_pack(store, typed) : NULL;
    char *whole = pack ? text_format("%s%s", pack, strrchr(name, ':')) : NULL;
    free(pack);
    free(typed);
    return whole;
}

Map *store_open_map(const Store *store, const char *name, Problems *problems)
{
    char *own = store_find_map(store, name);
    if (!own)
        own = store_find_in_pack(store, name);
    if (store->forbids_paths && !own && !catalog_is_built_in(name)) {
        problem_in(problems, name, "this server has no such map");
        return NULL;
    }
    char *pack = own || catalog_is_built_in(name)
                     ? NULL
                     : store_find_pack(store, name);
    Map *map = NULL;
    if (pack && (pack_is_in(name) || access(name, F_OK) != 0))
        problem_in(problems, name,
                   "this is a pack; name one of its maps, as in '%s:1'",
                   name);
    else
        map = catalog_open(own ? own : name, problems);
    free(pack);
    problems->file = name;
    free(own);
    return map;
}

Pack *store_open_pack_of(const Store *store, const Map *map)
{
    char *name = catalog_pack_of(map->id);
    Pack *pack = name ? store_open_pack(store, name, IGNORE_PROBLEMS) : NULL;
    free(name);
    return pack;
}

Map *store_open_next_map(const Store *store, const Map *map)
{
    Pack *pack = store_open_pack_of(store, map);
    int next = pack ? pack_find_map(pack, strrchr(map->id, ':') + 1) + 1 : 0;
    /* The pack's page shows any problems. */
    Map *found = next > 0 && next < pack->maps.count
                     ? pack_open_map(pack, next, IGNORE_PROBLEMS)
                     : NULL;
    pack_free(pack);
    return found;
}
