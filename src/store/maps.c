#include "store/maps.h"

#include "content/catalog.h"
#include "content/load.h"
#include "store/folders.h"

#define ENDING ".cfg"

Names store_list_maps(const Store *store)
{
    return store_list(store, STORE_MAPS, ENDING);
}

Map *store_open_own_map(const Store *store, const char *name,
                        Problems *problems)
{
    Path path = folder_path(store, STORE_MAPS, name, "");
    Map *map =
        map_require(catalog_open(path.text, problems), DEFENCE, problems);
    problems->file = NULL;
    return map;
}

Path store_find_map(const Store *store, const char *name)
{
    Path path = {""};
    if (catalog_is_built_in(name) ||
        (!store->forbids_paths && strchr(name, '.') && file_exists(name)))
        return path;
    Names names = store_list_maps(store);
    Path whole = path_format("%s" ENDING, name);
    for (int i = 0; i < names.count; i++) {
        const char *own = names.items[i];
        bool is_alike = text_same(own, name) || text_same(own, whole.text);
        if (strcmp(own, name) == 0 || (is_alike && !*path.text))
            path = folder_path(store, STORE_MAPS, own, "");
    }
    names_free(&names);
    return path;
}

/* Adds the packs in a folder that are not listed yet. */
static void add_packs(Names *packs, const char *folder)
{
    Names names = file_list(folder, "");
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!pack_name_is_reserved(name) && !names_have(packs, name) &&
            pack_is_in(path_in(folder, name).text))
            names_add(packs, name);
    }
    names_free(&names);
}

/* A pack that is arriving hides the version that it replaces. */
static Path folder_of_pack(const Store *store, const char *name)
{
    Path arriving = folder_path(store, STORE_PACKS, PACKS_ARRIVING "/", name);
    return pack_is_in(arriving.text)
               ? arriving
               : folder_path(store, STORE_PACKS, name, "");
}

Names store_list_packs(const Store *store)
{
    Names packs = {0};
    add_packs(&packs,
              folder_path(store, STORE_PACKS, PACKS_ARRIVING, "").text);
    add_packs(&packs, store_path(store, STORE_PACKS).text);
    return packs;
}

Path store_find_pack(const Store *store, const char *name)
{
    if (pack_is_built_in(name))
        return path_format("%s", name);
    Names packs = store_list_packs(store);
    Path path = {""};
    for (int i = 0; i < packs.count && !*path.text; i++)
        if (text_same(packs.items[i], name))
            path = folder_of_pack(store, packs.items[i]);
    names_free(&packs);
    bool is_folder = !*path.text && !store->forbids_paths && pack_is_in(name);
    return is_folder ? path_format("%s", name) : path;
}

Pack *store_open_pack(const Store *store, const char *name,
                      Problems *problems)
{
    Path source = store_find_pack(store, name);
    return *source.text ? pack_open(source.text, problems) : NULL;
}

Path store_find_in_pack(const Store *store, const char *name)
{
    if (catalog_is_built_in(name) ||
        (!store->forbids_paths && file_exists(name)))
        return (Path){""};
    Path pack = store_find_pack(store, catalog_pack_of(name).text);
    return *pack.text ? path_format("%s%s", pack.text, strrchr(name, ':'))
                      : pack;
}

Map *store_open_map(const Store *store, const char *name, Problems *problems)
{
    Path own = store_find_map(store, name);
    if (!*own.text)
        own = store_find_in_pack(store, name);
    Map *map = NULL;
    if (*own.text || catalog_is_built_in(name))
        map = catalog_open(*own.text ? own.text : name, problems);
    else if (store->forbids_paths)
        problem_in(problems, name, "this server has no such map");
    else if (*store_find_pack(store, name).text &&
             (pack_is_in(name) || !file_exists(name)))
        problem_in(problems, name,
                   "this is a pack; name one of its maps, as in '%s:1'",
                   name);
    else
        map = catalog_open(name, problems);
    problems->file = name;
    return map;
}

Pack *store_open_pack_of(const Store *store, const Map *map)
{
    Path name = catalog_pack_of(map->id);
    return *name.text ? store_open_pack(store, name.text, IGNORE_PROBLEMS)
                      : NULL;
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
