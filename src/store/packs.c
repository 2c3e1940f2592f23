#include "store/packs.h"

#include "content/keys.h"
#include "store/maps.h"
#include "store/pack_history.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static char *file_in(const char *folder, const char *name)
{
    return text_format("%s/%s.cfg", folder, name);
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool is_not_link(const char *folder, const char *name,
                        Problems *problems)
{
    char *path = file_in(folder, name);
    bool is_plain = !is_link(path) ||
                    problem_in(problems, path,
                               "this is a link; put the file itself there");
    free(path);
    return is_plain;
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
    char *path = text_format("%s%s", strchr(folder, '/') ? "" : "./", folder);
    Pack *pack = is_not_link(path, "pack", problems)
                     ? pack_open(path, problems)
                     : NULL;
    free(path);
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

/* For the caller to free, or NULL. */
static char *installed_folder(const Store *store, const char *name)
{
    Store confined = *store;
    confined.forbids_paths = true;
    return pack_is_built_in(name) ? NULL : store_find_pack(&confined, name);
}

/* Returns NULL for a broken pack, and reports nothing. */
static Pack *open_quietly(const char *folder)
{
    return folder ? pack_open(folder, IGNORE_PROBLEMS) : NULL;
}

static bool copy_file(const char *from, const char *to, const char *name,
                      Problems *problems)
{
    char *source = file_in(from, name);
    char *target = file_in(to, name);
    char *text = file_read(source, MAP_MEBIBYTES, problems);
    bool copied = text && file_make_folders(target, problems) &&
                  file_replace(target, text, problems);
    problems->file = NULL;
    free(text);
    free(target);
    free(source);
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
    char *path = text_format("%s/" PACK_HISTORY_FILE, to);
    bool copied =
        (!history || !*history || file_replace(path, history, problems)) &&
        copy_file(pack->folder, to, "pack", problems);
    free(path);
    free(history);
    return copied;
}

/* Removes a folder. Its files move to `rescue`, except those whose names are
 * taken there. */
static bool remove_folder(const char *folder, const char *rescue)
{
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char *from = text_format("%s/%s", folder, entry->d_name);
        char *to = text_format("%s/%s", rescue, entry->d_name);
        if (access(to, F_OK) != 0)
            rename(from, to);
        else
            unlink(from); /* which refuses "." and ".." */
        free(to);
        free(from);
    }
    if (listing)
        closedir(listing);
    return rmdir(folder) == 0 || errno == ENOENT;
}

static bool remove_file(char *path)
{
    bool is_gone = unlink(path) == 0 || errno == ENOENT;
    free(path);
    return is_gone;
}

/* If the pack is a link to its author's folder, only the link is removed.
 * Otherwise pack.cfg is removed last, since it says which files are ours. */
static bool remove_own_files(const char *folder)
{
    if (is_link(folder))
        return unlink(folder) == 0;
    Pack *pack = open_quietly(folder);
    bool removed = remove_file(text_format("%s/" PACK_HISTORY_FILE, folder));
    for (int i = 0; pack && i < pack->maps.count && removed; i++)
        removed = remove_file(file_in(folder, pack->maps.items[i]));
    if (pack && *pack->story && removed)
        removed = remove_file(file_in(folder, pack->story));
    pack_free(pack);
    return removed && remove_file(file_in(folder, "pack"));
}

/* Moves the packs in PACKS_ARRIVING to their places. If it is stopped at any
 * step, they play from where they are, and the next call goes on. */
static bool finish_updates(const char *packs, Problems *problems)
{
    char *arriving = text_format("%s/" PACKS_ARRIVING, packs);
    Names names = file_list(arriving, "");
    bool finished = true;
    for (int i = 0; i < names.count && finished; i++) {
        char *from = text_format("%s/%s", arriving, names.items[i]);
        char *to = text_format("%s/%s", packs, names.items[i]);
        finished = (remove_own_files(to) && remove_folder(to, from) &&
                    rename(from, to) == 0) ||
                   file_failed(problems, to, "replace");
        free(to);
        free(from);
    }
    rmdir(arriving);
    names_free(&names);
    free(arriving);
    return finished;
}

/* The new version is written out of sight, and one rename makes it the
 * version that plays. Nothing of the old one is touched before that. */
static bool install(const Pack *pack, const Pack *old, const char *packs,
                    const char *name, Problems *problems)
{
    char *draft = text_format("%s/.draft", packs);
    char *arrived = text_format("%s/" PACKS_ARRIVING "/%s", packs, name);
    bool installed = (file_remove_tree(draft) || errno == ENOENT ||
                      file_failed(problems, draft, "remove")) &&
                     copy_pack(pack, old, draft, problems) &&
                     file_make_folders(arrived, problems) &&
                     (rename(draft, arrived) == 0 ||
                      file_failed(problems, arrived, "make"));
    file_remove_tree(draft);
    finish_updates(packs, IGNORE_PROBLEMS);
    free(arrived);
    free(draft);
    return installed;
}

/* Two changes at once would share the draft. Closing the result unlocks. */
static int lock_folder(const char *packs)
{
    int fd = open(packs, O_RDONLY);
    if (fd >= 0)
        flock(fd, LOCK_EX);
    return fd;
}

static bool add(const Store *store, const Pack *pack, const char *packs,
                Problems *problems)
{
    char *folder = installed_folder(store, pack->id);
    Pack *old = open_quietly(folder);
    bool added;
    if (folder && file_is_same(folder, pack->folder))
        added = true;
    else if (old && old->version > pack->version)
        added = problem_in(problems, folder,
                           "version %d is installed, and that is "
                           "version %d; remove it first",
                           old->version, pack->version);
    else
        added = install(pack, old, packs,
                        folder ? path_name(folder) : pack->id, problems);
    pack_free(old);
    free(folder);
    return added;
}

bool store_add_pack(const Store *store, const Pack *pack, Problems *problems)
{
    char *packs = store_make_path(store, STORE_PACKS, problems);
    if (!packs)
        return false;
    mkdir(packs, 0777);
    int lock = lock_folder(packs);
    bool added =
        finish_updates(packs, problems) && add(store, pack, packs, problems);
    file_close(&lock);
    free(packs);
    return added;
}

bool store_remove_pack(const Store *store, const char *name,
                       Problems *problems)
{
    char *packs = store_path(store, STORE_PACKS);
    bool is_settled = !packs || finish_updates(packs, problems);
    free(packs);
    if (!is_settled)
        return false;
    char *folder = installed_folder(store, name);
    if (!folder)
        return problem_in(problems, name,
                          "no such pack is installed; 'glacis pack list' has "
                          "those that are");
    bool removed =
        remove_own_files(folder) || file_failed(problems, folder, "remove");
    rmdir(folder); /* unless something else is in it */
    free(folder);
    return removed;
}
