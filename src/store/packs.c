#include "store/packs.h"

#include "content/keys.h"
#include "store/maps.h"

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

static bool stays_inside(const char *folder, const char *name,
                         Problems *problems)
{
    char *path = file_in(folder, name);
    bool stays = !is_link(path) ||
                 problem_in(problems, path,
                            "this is a link; put the file itself there");
    free(path);
    return stays;
}

Pack *store_vet_pack(const char *folder, Problems *problems)
{
    int before = problems->count;
    if (!pack_is_in(folder)) {
        problem_in(problems, folder,
                   "this is no folder with a " PACK_FILE
                   " in it; unpack an archive first, and name the folder");
        return NULL;
    }
    char *path = text_format("%s%s", strchr(folder, '/') ? "" : "./", folder);
    Pack *pack = stays_inside(path, "pack", problems)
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
        stays_inside(pack->folder, pack->maps.items[i], problems);
    if (problems->count == before)
        return pack;
    pack_free(pack);
    return NULL;
}

/* For the caller to free, or NULL. */
static char *installed_folder(const Store *store, const char *name)
{
    Store confined = *store;
    confined.confined = true;
    return pack_is_built_in(name) ? NULL : store_find_pack(&confined, name);
}

/* One that is broken lists no maps. */
static Pack *open_quietly(const char *folder)
{
    Problems ignored = {0};
    Pack *pack = folder ? pack_open(folder, &ignored) : NULL;
    problems_clear(&ignored);
    return pack;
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

/* `old` and `kept` may be NULL. */
static void remove_maps(const Pack *old, const Pack *kept)
{
    for (int i = 0; old && i < old->maps.count; i++) {
        char *path = file_in(old->folder, old->maps.items[i]);
        if (!kept || pack_find_map(kept, old->maps.items[i]) < 0)
            unlink(path);
        free(path);
    }
}

/* The maps go first, so that no pack.cfg lists one that isn't there. */
static bool copy_pack(const Pack *pack, const char *to, Problems *problems)
{
    for (int i = 0; i < pack->maps.count; i++)
        if (!copy_file(pack->folder, to, pack->maps.items[i], problems))
            return false;
    return copy_file(pack->folder, to, "pack", problems);
}

bool store_add_pack(const Store *store, const Pack *pack, Problems *problems)
{
    char *packs = store_make_path(store, PLACE_PACKS, problems);
    if (!packs)
        return false;
    char *folder = installed_folder(store, pack->id);
    Pack *old = open_quietly(folder);
    if (!folder)
        folder = text_format("%s/%s", packs, pack->id);
    bool added = old && old->version > pack->version
                     ? problem_in(problems, folder,
                                  "version %d is installed, and that is "
                                  "version %d; remove it first",
                                  old->version, pack->version)
                     : copy_pack(pack, folder, problems);
    if (added)
        remove_maps(old, pack);
    pack_free(old);
    free(folder);
    free(packs);
    return added;
}

/* A link to the folder that an author works in goes, and their files stay. */
static bool remove_folder(const char *folder, Problems *problems)
{
    if (is_link(folder))
        return unlink(folder) == 0 || file_failed(problems, folder, "remove");
    Pack *pack = open_quietly(folder);
    char *path = file_in(folder, "pack");
    bool removed = unlink(path) == 0 || file_failed(problems, path, "remove");
    if (removed) {
        remove_maps(pack, NULL);
        rmdir(folder); /* unless something else is in it */
    }
    free(path);
    pack_free(pack);
    return removed;
}

bool store_remove_pack(const Store *store, const char *name,
                       Problems *problems)
{
    char *folder = installed_folder(store, name);
    bool removed = folder ? remove_folder(folder, problems)
                          : problem_in(problems, name,
                                       "no such pack is installed; 'glacis "
                                       "pack list' has those that are");
    free(folder);
    return removed;
}
