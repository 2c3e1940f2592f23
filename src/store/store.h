/* A Store knows the folders where one player's saves, scores and settings go.
 * glacis-files(5) lists them. */
#pragma once

#include "base/file.h"

enum { PLAYER_LENGTH = 16 };

#define PLAYER_RULE \
    "1 to 16 letters, digits, - or _, the first a letter or digit"

/* A process must have only one store for each player: see `locks`. */
typedef struct {
    char player[PLAYER_LENGTH + 1];
    char *data, *config; /* NULL where there is no HOME to put them in */
    /* The file that holds the locks on saves, or -1. It stays open, since
     * closing it anywhere in a process would drop them all. */
    int locks;
    const struct Policy *policy; /* NULL except on a server */
    bool is_private;             /* it is in the XDG folders */
    bool is_alone;               /* no other person can reach it: a browser */
    bool forbids_paths;          /* a map's name is never used as a path */
} Store;

typedef enum {
    STORE_SCORES,
    STORE_MAPS,
    STORE_PACKS,
    STORE_LIVE,
    STORE_TABLES,
    STORE_LADDER,
    /* These are a server's. */
    STORE_CONFIG,
    STORE_ACCOUNTS,
    STORE_MESSAGE,
    STORE_LOG,
    STORE_GAMES,
    STORE_CLOSED,
    /* These are the player's own. */
    STORE_SAVES,
    STORE_REPLAYS,
    STORE_RANKED,
    STORE_LOCKS,
    STORE_SEEN,
    STORE_CAREER,
    STORE_SCENES,
    STORE_TOLD_SIZE, /* it exists once they know of the large board */
    STORE_HOME,      /* the folder that holds those */
    STORE_SETTINGS,
} Location;

/* Names that differ only in letter case are the same player. */
bool player_name_is_valid(const char *name);

/* A name as files have it: in lower case. */
typedef struct {
    char text[PLAYER_LENGTH + 1];
} FileName;
FileName player_file_name(const char *name);

/* This touches no file. A NULL `dir` means the XDG folders. `player` must be
 * a valid name, or NULL for the default. */
Store store_open(const char *dir, const char *player);
void store_close(Store *store);

/* Gives the store to another player, whose name must be valid. No save may be
 * open. */
void store_rename(Store *store, const char *player);

/* A view of the store as another player, only for finding paths. Don't close
 * it. */
Store store_of(const Store *store, const char *player);

/* "" if there is no HOME. */
Path store_path(const Store *store, Location location);

/* The names in one of the store's folders, as file_list gives them. */
Names store_list(const Store *store, Location location, const char *ending);

/* The text of a small file, for the caller to free. NULL if there is a
 * problem. A file that is missing is not a problem, and gives "". */
char *store_read(const Store *store, Location location, Problems *problems);

/* Makes the folders that lead to a path in the store. */
bool store_make_folders(const Store *store, const char *path,
                        Problems *problems);

/* Like store_path, but also makes the folders that lead there. Returns ""
 * and a problem if it can't. */
Path store_make_path(const Store *store, Location location,
                     Problems *problems);
