#include "store/store.h"

#include <ctype.h>

bool player_name_is_valid(const char *name)
{
    return name_is_safe(name) && strlen(name) <= PLAYER_LENGTH &&
           isalnum((unsigned char)name[0]);
}

FileName player_file_name(const char *name)
{
    FileName lower = {""};
    for (int i = 0; i < PLAYER_LENGTH && name[i]; i++)
        lower.text[i] = (char)tolower((unsigned char)name[i]);
    return lower;
}

/* The XDG rule is to ignore a path that is not absolute. */
static char *xdg_folder(const char *variable, const char *under_home)
{
    const char *given = getenv(variable);
    const char *home = getenv("HOME");
    if (given && *given == '/')
        return text_format("%s/glacis", given);
    return home && *home ? text_format("%s/%s/glacis", home, under_home)
                         : NULL;
}

Store store_open(const char *dir, const char *player)
{
    Store store = {.locks = -1, .is_private = !dir};
    snprintf(store.player, sizeof store.player, "%s",
             player ? player : "player");
    store.data = dir ? must_have(strdup(dir))
                     : xdg_folder("XDG_DATA_HOME", ".local/share");
    store.config = dir ? must_have(strdup(dir))
                       : xdg_folder("XDG_CONFIG_HOME", ".config");
    return store;
}

void store_close(Store *store)
{
    file_close(&store->locks);
    free(store->data);
    free(store->config);
    *store = (Store){.locks = -1};
}

void store_rename(Store *store, const char *player)
{
    file_close(&store->locks);
    *store = store_of(store, player);
}

Store store_of(const Store *store, const char *player)
{
    Store theirs = *store;
    snprintf(theirs.player, sizeof theirs.player, "%s", player);
    return theirs;
}

/* In a Turkish locale, release 0.1 kept a capital I in the name of a player's
 * folder. If that is the only folder, it is still used. */
static Path player_folder(const char *root, const char *player)
{
    FileName name = player_file_name(player);
    Path usual = path_format("%s/players/%s", root, name.text);
    if (!strchr(player, 'I') || file_exists(usual.text))
        return usual;
    for (int i = 0; name.text[i]; i++)
        if (player[i] == 'I')
            name.text[i] = 'I';
    Path older = path_format("%s/players/%s", root, name.text);
    return file_exists(older.text) ? older : usual;
}

Path store_path(const Store *store, Location location)
{
    static const char *const NAMES[] = {
        [STORE_SCORES] = "scores",   [STORE_LIVE] = "live",
        [STORE_TABLES] = "tables",   [STORE_LADDER] = "ladder",
        [STORE_CONFIG] = "host.cfg", [STORE_ACCOUNTS] = "accounts",
        [STORE_MESSAGE] = "message", [STORE_LOG] = "log",
        [STORE_GAMES] = "games",     [STORE_CLOSED] = "closed",
        [STORE_SEEN] = "seen",       [STORE_CAREER] = "career",
        [STORE_SCENES] = "scenes",   [STORE_TOLD_SIZE] = "told-size",
        [STORE_RANKED] = "ranked",   [STORE_HOME] = "",
        [STORE_MAPS] = "maps",       [STORE_PACKS] = "packs",
        [STORE_SAVES] = "saves",     [STORE_REPLAYS] = "replays",
        [STORE_LOCKS] = "locks",     [STORE_SETTINGS] = "settings.cfg"};
    const char *root =
        location == STORE_SETTINGS ? store->config : store->data;
    if (!root)
        return (Path){""};
    if (location < STORE_SAVES)
        return path_in(root, NAMES[location]);
    return path_in(player_folder(root, store->player).text, NAMES[location]);
}

Names store_list(const Store *store, Location location, const char *ending)
{
    return file_list(store_path(store, location).text, ending);
}

char *store_read(const Store *store, Location location, Problems *problems)
{
    Path path = store_path(store, location);
    char *text = file_exists(path.text) ? file_read(path.text, 1, problems)
                                        : must_have(strdup(""));
    problems->file = NULL;
    return text;
}

/* The XDG rule is that these folders are closed to other users. */
bool store_make_folders(const Store *store, const char *path,
                        Problems *problems)
{
    return store->is_private ? file_make_private_folders(path, problems)
                             : file_make_folders(path, problems);
}

Path store_make_path(const Store *store, Location location,
                     Problems *problems)
{
    Path path = store_path(store, location);
    if (!*path.text)
        problem_in(problems, NULL,
                   "nowhere to keep files: set HOME, or give --dir");
    return store_make_folders(store, path.text, problems) ? path : (Path){""};
}
