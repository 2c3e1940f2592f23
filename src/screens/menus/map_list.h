/* The maps that a menu offers, with the player's medals on them. Maps are
 * large, so none is kept open. */
#pragma once

#include "base/phrase.h"
#include "content/pack.h"
#include "store/scores.h"

typedef enum { ITEM_MAP, ITEM_OWN_MAP, ITEM_PACK } MapItemKind;

typedef struct {
    MapItemKind kind;
    char source[NAME_SIZE], name[NAME_SIZE];
    Phrase about; /* of a pack */
    int challenges;
    Medals medals;
    bool locked;
} MapItem;

typedef struct {
    Pack *pack; /* or NULL for Skirmish */
    ARRAY(MapItem) items;
    int suggested; /* the first that is not yet won */
    Scores scores; /* the player's own */
} MapList;

/* The built-in maps, the daily, a random one, and the user's maps and packs.
 */
MapList map_list_skirmish(const Store *store, int random_seed);

/* A pack's maps. Each is locked until the one before it is won. Takes
 * over the pack. */
MapList map_list_pack(const Store *store, Pack *pack);
void map_list_free(MapList *list);

/* NULL and a problem if it has a mistake. */
Map *map_list_open(const MapList *list, int index, const Store *store,
                   Problems *problems);

/* The act that a map is in, or NULL. */
const PackAct *map_list_act(const MapList *list, int index);
