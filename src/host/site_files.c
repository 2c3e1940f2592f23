#include "host/site_files.h"

#include "base/file.h"
#include "store/record.h"

#include <unistd.h>

bool site_has(const SiteFiles *files, const char *name)
{
    return file_exists(path_in(files->folder, name).text);
}

/* NULL if it can't be read. */
static char *read_quietly(const char *path)
{
    return access(path, R_OK) == 0
               ? file_read(path, RECORD_MEBIBYTES, IGNORE_PROBLEMS)
               : NULL;
}

/* Unlike file_replace, this doesn't wait for the disk. There are thousands of
 * files, and the next run can write them all again. */
static bool replace(SiteFiles *files, const char *path, const char *text)
{
    Path draft = path_format("%s.tmp", path);
    if (file_write_quickly(draft.text, text) && rename(draft.text, path) == 0)
        return true;
    file_failed(files->problems, path, "write");
    unlink(draft.text);
    return false;
}

/* A page that is the same keeps its date, so browsers can keep their copy. */
void site_put_text(SiteFiles *files, const char *name, Writer *writer)
{
    Path path = path_in(files->folder, name);
    char *text = writer_close(writer), *old = read_quietly(path.text);
    if (files->problems->count == 0 && (!old || strcmp(old, text) != 0))
        replace(files, path.text, text);
    names_add(&files->current, name);
    free(old);
    free(text);
}

/* A hard link costs no time and no room, but it has the permissions of its
 * source, and the web server is another account. */
bool site_put_file(SiteFiles *files, const char *name, const char *source)
{
    Path path = path_in(files->folder, name);
    struct stat from, to;
    bool has_source = stat(source, &from) == 0;
    bool is_there =
        has_source &&
        ((stat(path.text, &to) == 0 && to.st_size == from.st_size) ||
         (from.st_mode & S_IROTH && link(source, path.text) == 0));
    char *text = has_source && !is_there ? read_quietly(source) : NULL;
    is_there |= text && replace(files, path.text, text);
    if (is_there)
        names_add(&files->current, name);
    free(text);
    return is_there;
}

void site_remove_old(SiteFiles *files, const char *folder, const char *ending)
{
    ARRAY_SORT(files->current, names_compare);
    Path whole = path_in(files->folder, folder);
    Names found = file_list(whole.text, ending);
    for (int i = 0; i < found.count; i++) {
        Path path = path_in(whole.text, found.items[i]);
        const char *name = path.text + strlen(files->folder) + 1;
        if (!bsearch(&name, files->current.items,
                     (size_t)files->current.count, sizeof name,
                     names_compare))
            file_remove(path.text, files->problems);
    }
    names_free(&found);
}
