#include "screens/menus/map_list.h"

#include "base/plural.h"
#include "content/catalog.h"
#include "content/embedded.h"
#include "store/maps.h"
#include "store/packs.h"

Map *map_list_open(const MapList *list, int index, const Store *store,
                   Problems *problems)
{
    const MapItem *item = &list->items.items[index];
    if (list->pack)
        return pack_open_map(list->pack, index, problems);
    return item->kind == ITEM_OWN_MAP
               ? store_open_own_map(store, item->source, problems)
               : catalog_open(item->source, problems);
}

static MapItem *add(MapList *list, MapItemKind kind, const char *source)
{
    ARRAY_PUSH(list->items, (MapItem){.kind = kind});
    MapItem *item = ARRAY_LAST(list->items);
    snprintf(item->source, sizeof item->source, "%s", source);
    snprintf(item->name, sizeof item->name, "%s", source);
    return item;
}

/* If `name` is NULL, it uses the map's own. Returns false if the map has a
 * mistake. */
static bool add_map(MapList *list, const Store *store, MapItemKind kind,
                    const char *source, const char *name)
{
    MapItem *item = add(list, kind, source);
    /* Its problems are reported when it is chosen. */
    Map *map =
        map_list_open(list, list->items.count - 1, store, IGNORE_PROBLEMS);
    if (!map)
        return false;
    snprintf(item->name, sizeof item->name, "%s", name ? name : map->name);
    item->challenges = map->challenges.count;
    item->medals = medals_of(&list->scores, store->player, map->id);
    map_free(map);
    return true;
}

static MapList start(const Store *store, Pack *pack)
{
    MapList list = {.pack = pack};
    /* The score screen reports any problems. */
    scores_load_own(store, &list.scores, IGNORE_PROBLEMS);
    return list;
}

static void suggest(MapList *list)
{
    while (list->suggested < list->items.count - 1 &&
           list->items.items[list->suggested].medals.won)
        list->suggested++;
}

/* False if the pack is broken. */
static bool add_pack(MapList *list, const Store *store, const char *name)
{
    MapItem *item = add(list, ITEM_PACK, name);
    /* Its problems are reported when it is chosen. */
    Pack *pack = store_open_pack(store, name, IGNORE_PROBLEMS);
    if (pack) {
        memcpy(item->name, pack->name, sizeof item->name);
        Phrase maps = counted(pack->maps.count, "map");
        item->about =
            *pack->author
                ? phrase("%s by %s. %s", maps.text, pack->author, pack->about)
                : phrase("%s. %s", maps.text, pack->about);
    }
    bool is_sound = pack != NULL;
    pack_free(pack);
    return is_sound;
}

/* On a server, only the operator can fix what is broken, so it is hidden. */
static void add_own(MapList *list, const Store *store)
{
    Names names = store_list_maps(store);
    for (int i = 0; i < names.count; i++)
        if (!add_map(list, store, ITEM_OWN_MAP, names.items[i], NULL) &&
            store->policy)
            list->items.count--;
    names_free(&names);
    names = store_list_packs(store);
    for (int i = 0; i < names.count; i++)
        if (!add_pack(list, store, names.items[i]) && store->policy)
            list->items.count--;
    names_free(&names);
}

MapList map_list_skirmish(const Store *store, int random_seed)
{
    MapList list = start(store, NULL);
    for (const Embedded *file = SKIRMISH_FILES; file->name; file++)
        add_map(&list, store, ITEM_MAP, file->name, NULL);
    add_map(&list, store, ITEM_MAP, "daily", "Daily map");
    suggest(&list);
    add_map(&list, store, ITEM_MAP, phrase("random:%d", random_seed).text,
            "Random map");
    add_own(&list, store);
    return list;
}

/* A map that was won from the command line stays unlocked, and so does the
 * one after a map that can't be played. */
MapList map_list_pack(const Store *store, Pack *pack)
{
    MapList list = start(store, pack);
    PackHistory history = pack_history_load(pack);
    bool is_locked = false;
    for (int i = 0; i < pack->maps.count; i++) {
        bool loads =
            add_map(&list, store, ITEM_MAP, pack->maps.items[i], NULL);
        MapItem *item = ARRAY_LAST(list.items);
        item->locked = is_locked && !item->medals.won &&
                       !pack_history_opens(&history, pack, i, &list.scores,
                                           store->player);
        is_locked = loads ? !item->medals.won : is_locked;
    }
    names_free(&history);
    suggest(&list);
    return list;
}

void map_list_free(MapList *list)
{
    pack_free(list->pack);
    ARRAY_FREE(list->items);
    scores_free(&list->scores);
}

const PackAct *map_list_act(const MapList *list, int index)
{
    if (list->pack)
        EACH (const PackAct, act, list->pack->acts)
            if (index >= act->first && index < act->first + act->count)
                return act;
    return NULL;
}
