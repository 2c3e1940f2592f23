#include "store/packs.h"

#include "base/phrase.h"
#include "content/keys.h"
#include "store/maps.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define PACK_HISTORY_FILE "opened-by"

PackHistory pack_history_load(const Pack *pack)
{
    if (!pack->folder)
        return (PackHistory){0};
    /* Most packs have no such file. */
    char *text = file_read(path_in(pack->folder, PACK_HISTORY_FILE).text, 1,
                           IGNORE_PROBLEMS);
    PackHistory history = names_split(text, "\r\n");
    free(text);
    return history;
}

/* "moat keep" if a win on keep opens moat, and "moat" for the first map. */
static Phrase line_for(const Pack *pack, int map)
{
    char **names = pack->maps.items;
    return map > 0 ? phrase("%s %s", names[map], names[map - 1])
                   : phrase("%s", names[map]);
}

static int map_of(const char *line, const Pack *pack)
{
    return pack_find_map(pack,
                         phrase("%.*s", (int)strcspn(line, " "), line).text);
}

/* The history once `update` replaces `old`, for the caller to free. */
static char *pack_history_after(const Pack *old, const Pack *update)
{
    PackHistory history = pack_history_load(old);
    for (int map = 0; map < old->maps.count; map++)
        names_add(&history, line_for(old, map).text);
    Writer writer;
    FILE *out = writer_open(&writer);
    for (int i = 0; i < history.count; i++) {
        const char *line = history.items[i];
        int map = map_of(line, update);
        Names earlier = {.items = history.items, .count = i};
        if (map >= 0 && strcmp(line, line_for(update, map).text) != 0 &&
            !names_have(&earlier, line))
            fprintf(out, "%s\n", line);
    }
    names_free(&history);
    return writer_close(&writer);
}

bool pack_history_opens(const PackHistory *history, const Pack *pack, int map,
                        const Scores *scores, const char *player)
{
    for (int i = 0; i < history->count; i++) {
        const char *line = history->items[i];
        const char *space = strchr(line, ' ');
        if (map_of(line, pack) == map &&
            (!space || medals_of(scores, player,
                                 phrase("%s:%s", pack->id, space + 1).text)
                           .won))
            return true;
    }
    return false;
}

static Path file_in(const char *folder, const char *name)
{
    return path_format("%s/%s.cfg", folder, name);
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool is_not_link(const char *folder, const char *name,
                        Problems *problems)
{
    Path path = file_in(folder, name);
    return !is_link(path.text) ||
           problem_in(problems, path.text,
                      "this is a link; put the file itself there");
}

Pack *store_check_pack(const char *folder, Problems *problems)
{
    int before = problems->count;
    if (!pack_is_in(folder)) {
        problem_in(problems, folder,
                   "this is no folder with a " PACK_FILE
                   " in it; unpack an archive first, and name the folder");
        return NULL;
    }
    Path path = path_format("%s%s", strchr(folder, '/') ? "" : "./", folder);
    Pack *pack = is_not_link(path.text, "pack", problems)
                     ? pack_open(path.text, problems)
                     : NULL;
    if (!pack)
        return NULL;
    if (pack_name_is_reserved(pack->id) || !pack_name_is_plain(pack->id))
        problem_in(problems, folder,
                   "a pack can't be called '%s'; rename the folder, with "
                   "letters, digits, - and _",
                   pack->id);
    for (int i = 0; i < pack->maps.count; i++)
        is_not_link(pack->folder, pack->maps.items[i], problems);
    if (*pack->story)
        is_not_link(pack->folder, pack->story, problems);
    if (problems->count == before)
        return pack;
    pack_free(pack);
    return NULL;
}

/* "" if there is none. */
static Path installed_folder(const Store *store, const char *name)
{
    Store confined = *store;
    confined.forbids_paths = true;
    return pack_is_built_in(name) ? (Path){""}
                                  : store_find_pack(&confined, name);
}

/* Returns NULL for a broken pack, and reports nothing. */
static Pack *open_quietly(const char *folder)
{
    return *folder ? pack_open(folder, IGNORE_PROBLEMS) : NULL;
}

static bool copy_file(const char *from, const char *to, const char *name,
                      Problems *problems)
{
    Path source = file_in(from, name);
    Path target = file_in(to, name);
    char *text = file_read(source.text, MAP_MEBIBYTES, problems);
    bool copied = text && file_make_folders(target.text, problems) &&
                  file_replace(target.text, text, problems);
    problems->file = NULL;
    free(text);
    return copied;
}

static bool copy_pack(const Pack *pack, const Pack *old, const char *to,
                      Problems *problems)
{
    for (int i = 0; i < pack->maps.count; i++)
        if (!copy_file(pack->folder, to, pack->maps.items[i], problems))
            return false;
    if (*pack->story && !copy_file(pack->folder, to, pack->story, problems))
        return false;
    char *history = old ? pack_history_after(old, pack) : NULL;
    Path path = path_format("%s/" PACK_HISTORY_FILE, to);
    bool copied = (!history || !*history ||
                   file_replace(path.text, history, problems)) &&
                  copy_file(pack->folder, to, "pack", problems);
    free(history);
    return copied;
}

/* Removes a folder. Its files move to `rescue`, except those whose names are
 * taken there. */
static bool remove_folder(const char *folder, const char *rescue)
{
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        Path from = path_in(folder, entry->d_name);
        Path to = path_in(rescue, entry->d_name);
        if (!file_exists(to.text))
            rename(from.text, to.text);
        else
            unlink(from.text); /* which refuses "." and ".." */
    }
    if (listing)
        closedir(listing);
    return rmdir(folder) == 0 || errno == ENOENT;
}

/* If the pack is a link to its author's folder, only the link is removed.
 * Otherwise pack.cfg is removed last, since it says which files are ours. */
static bool remove_own_files(const char *folder, Problems *problems)
{
    if (is_link(folder))
        return file_remove(folder, problems);
    Pack *pack = open_quietly(folder);
    bool removed =
        file_remove(path_in(folder, PACK_HISTORY_FILE).text, problems);
    for (int i = 0; pack && i < pack->maps.count && removed; i++)
        removed =
            file_remove(file_in(folder, pack->maps.items[i]).text, problems);
    if (pack && *pack->story && removed)
        removed = file_remove(file_in(folder, pack->story).text, problems);
    pack_free(pack);
    return removed && file_remove(file_in(folder, "pack").text, problems);
}

/* Moves the packs in PACKS_ARRIVING to their places. If it is stopped at any
 * step, they play from where they are, and the next call goes on. */
static bool finish_updates(const char *packs, Problems *problems)
{
    Path arriving = path_in(packs, PACKS_ARRIVING);
    Names names = file_list(arriving.text, "");
    bool finished = true;
    for (int i = 0; i < names.count && finished; i++) {
        Path from = path_in(arriving.text, names.items[i]);
        Path to = path_in(packs, names.items[i]);
        finished = remove_own_files(to.text, problems) &&
                   ((remove_folder(to.text, from.text) &&
                     rename(from.text, to.text) == 0) ||
                    file_failed(problems, to.text, "replace"));
    }
    rmdir(arriving.text);
    names_free(&names);
    return finished;
}

/* The new version is written out of sight, and one rename makes it the
 * version that plays. Nothing of the old one is touched before that. */
static bool install(const Pack *pack, const Pack *old, const char *packs,
                    const char *name, Problems *problems)
{
    Path draft = path_format("%s/.draft", packs);
    Path arrived = path_format("%s/" PACKS_ARRIVING "/%s", packs, name);
    bool installed = (file_remove_tree(draft.text) ||
                      file_failed(problems, draft.text, "remove")) &&
                     copy_pack(pack, old, draft.text, problems) &&
                     file_make_folders(arrived.text, problems) &&
                     (rename(draft.text, arrived.text) == 0 ||
                      file_failed(problems, arrived.text, "make"));
    file_remove_tree(draft.text);
    finish_updates(packs, IGNORE_PROBLEMS);
    return installed;
}

static bool add(const Store *store, const Pack *pack, const char *packs,
                Problems *problems)
{
    Path folder = installed_folder(store, pack->id);
    Pack *old = open_quietly(folder.text);
    bool added;
    if (file_is_same(folder.text, pack->folder))
        added = true;
    else if (old && old->version > pack->version)
        added = problem_in(problems, folder.text,
                           "version %d is installed, and that is "
                           "version %d; remove it first",
                           old->version, pack->version);
    else
        added = install(pack, old, packs,
                        *folder.text ? path_name(folder.text) : pack->id,
                        problems);
    pack_free(old);
    return added;
}

bool store_add_pack(const Store *store, const Pack *pack, Problems *problems)
{
    Path packs = store_make_path(store, STORE_PACKS, problems);
    if (!*packs.text)
        return false;
    mkdir(packs.text, 0777);
    /* Two changes at once would share the draft. */
    int lock = open(packs.text, O_RDONLY);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    bool added = finish_updates(packs.text, problems) &&
                 add(store, pack, packs.text, problems);
    file_close(&lock);
    return added;
}

bool store_remove_pack(const Store *store, const char *name,
                       Problems *problems)
{
    if (!finish_updates(store_path(store, STORE_PACKS).text, problems))
        return false;
    Path folder = installed_folder(store, name);
    if (!*folder.text)
        return problem_in(problems, name,
                          "no such pack is installed; 'glacis pack list' has "
                          "those that are");
    bool removed = remove_own_files(folder.text, problems);
    rmdir(folder.text); /* unless something else is in it */
    return removed;
}
