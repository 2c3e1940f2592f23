#include "host/site_files.h"

#include "base/file.h"
#include "store/record.h"

#include <unistd.h>

bool site_has(const SiteFiles *files, const char *name)
{
    char *path = text_format("%s/%s", files->folder, name);
    bool exists = access(path, F_OK) == 0;
    free(path);
    return exists;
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
    char *draft = text_format("%s.tmp", path);
    FILE *out = fopen(draft, "we");
    bool written = out && fputs(text, out) >= 0;
    written = out && fclose(out) == 0 && written && rename(draft, path) == 0;
    if (!written) {
        file_failed(files->problems, path, "write");
        unlink(draft);
    }
    free(draft);
    return written;
}

/* A page that is the same keeps its date, so browsers can keep their copy. */
void site_put_text(SiteFiles *files, const char *name, Writer *writer)
{
    char *path = text_format("%s/%s", files->folder, name);
    char *text = writer_close(writer), *old = read_quietly(path);
    if (files->problems->count == 0 && (!old || strcmp(old, text) != 0))
        replace(files, path, text);
    ARRAY_PUSH(files->current, must_have(strdup(name)));
    free(old);
    free(text);
    free(path);
}

/* A hard link costs no time and no room, but it has the permissions of its
 * source, and the web server is another account. */
bool site_put_file(SiteFiles *files, const char *name, const char *source)
{
    char *path = text_format("%s/%s", files->folder, name);
    struct stat from, to;
    bool has_source = stat(source, &from) == 0;
    bool is_there =
        has_source && ((stat(path, &to) == 0 && to.st_size == from.st_size) ||
                       (from.st_mode & S_IROTH && link(source, path) == 0));
    char *text = has_source && !is_there ? read_quietly(source) : NULL;
    is_there |= text && replace(files, path, text);
    if (is_there)
        ARRAY_PUSH(files->current, must_have(strdup(name)));
    free(text);
    free(path);
    return is_there;
}

void site_remove_old(SiteFiles *files, const char *folder, const char *ending)
{
    ARRAY_SORT(files->current, names_compare);
    char *whole = text_format("%s/%s", files->folder, folder);
    Names found = file_list(whole, ending);
    for (int i = 0; i < found.count; i++) {
        char *path = text_format("%s/%s", whole, found.items[i]);
        const char *name = path + strlen(files->folder) + 1;
        if (!bsearch(&name, files->current.items,
                     (size_t)files->current.count, sizeof name,
                     names_compare) &&
            unlink(path) != 0)
            file_failed(files->problems, path, "remove");
        free(path);
    }
    names_free(&found);
    free(whole);
}
