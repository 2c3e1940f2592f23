/* A pack: a folder of maps in order, and a pack.cfg with what they share.
 * glacis-pack(5) describes it. */
#pragma once

#include "base/file.h"
#include "content/field.h"
#include "sim/map.h"

#define PACK_FILE "pack.cfg"

enum { PACK_MAPS_MAX = 100, ACTS_MAX = 20 };

/* A named part of a pack: some maps in a row. */
typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int first, count;
} PackAct;

typedef struct {
    char id[NAME_SIZE]; /* its folder's name, such as "campaign" */
    char name[NAME_SIZE], about[ABOUT_SIZE], author[NAME_SIZE];
    char story[NAME_SIZE]; /* its file, without .cfg; or "" */
    int version;
    Names maps;          /* without .cfg, in order */
    ARRAY(PackAct) acts; /* none if the pack only lists its maps */
    char *folder;        /* NULL for one that is built in */
    char *shared;        /* the text of its pack.cfg */
} Pack;

extern const Field PACK_KEYS[]; /* of a Pack */
extern const Field ACT_KEYS[];  /* of a PackAct */

bool pack_is_built_in(const char *name);

/* Whether a name is the game's own, and so no user's pack may have it. */
bool pack_name_is_reserved(const char *name);

/* Whether a pack or a map may have this name. The name becomes part of a
 * path, which must stay inside the folder. */
bool pack_name_is_plain(const char *name);

/* Whether a folder has a pack.cfg, other than a map that is called that. */
bool pack_is_in(const char *folder);

/* Opens a built-in pack by its name, or any other by the path of its folder.
 * It reads and checks only pack.cfg. NULL if there is a problem. */
Pack *pack_open(const char *name, Problems *problems);

/* Reads a pack that has no folder, from the text of its pack.cfg. */
Pack *pack_parse(const char *text, Problems *problems);
void pack_free(Pack *pack);

/* The index of a map, by its name or its place from 1; or -1. */
int pack_find_map(const Pack *pack, const char *name);

/* Reads one of its files, named without .cfg. `path` is set to the file's
 * name for messages. The caller frees the text. */
char *pack_read_file(const Pack *pack, const char *file, Path *path,
                     Problems *problems);

/* Opens one of its maps, and gives it the id PACK:MAP. */
Map *pack_open_map(const Pack *pack, int index, Problems *problems);

/* Reads any text as a map of this pack, listed or not. */
Map *pack_parse_map(const Pack *pack, const char *text, Problems *problems);

/* The text of one of its maps, followed by each shared setting that the map
 * doesn't give. The caller frees it. */
char *pack_map_text(const Pack *pack, int index, Problems *problems);
