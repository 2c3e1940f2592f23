#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdarg.h>
#include <unistd.h>

#define DRAFT ".tmp"

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

Path path_in(const char *folder, const char *name)
{
    return *folder ? path_format("%s/%s", folder, name) : (Path){""};
}

const char *path_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

Path path_folder(const char *path)
{
    Path copy = path_format("%s", path); /* dirname may change it */
    return path_format("%s", dirname(copy.text));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool is_text(const char *bytes, size_t size, Problems *problems)
{
    if (strlen(bytes) == size)
        return true;
    int line = 1;
    for (; *bytes; bytes++)
        line += *bytes == '\n';
    return problem(problems, line,
                   "this has a zero byte, so it is UTF-16 or not text; "
                   "save it as UTF-8");
}

char *file_read_open(int fd, int mebibytes, Problems *problems)
{
    size_t limit = (size_t)mebibytes * MEBIBYTE;
    Writer writer;
    FILE *out = writer_open(&writer);
    char block[BUFSIZ];
    size_t size = 0;
    ssize_t got = 0;
    while (size <= limit && (got = read(fd, block, sizeof block)) > 0)
        size += fwrite(block, 1, (size_t)got, out);
    int error = errno;
    char *text = writer_close(&writer);
    size_t mark = (size_t)(text_skip_mark(text) - text);
    memmove(text, text + mark, size + 1 - mark);

    if (got < 0 && error == EISDIR)
        problem(problems, 0, "this is a folder; name a file in it");
    else if (got < 0)
        problem(problems, 0, "can't read it: %s", strerror(error));
    else if (size > limit)
        problem(problems, 0, "too large: the limit is %d MiB", mebibytes);
    else if (is_text(text, size - mark, problems))
        return text;
    free(text);
    return NULL;
}

char *file_read(const char *path, int mebibytes, Problems *problems)
{
    problems->file = path;
    /* Opening a FIFO that has no writer would wait for ever. */
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (fd < 0) {
        file_failed(problems, path, "open");
        return NULL;
    }
    fcntl(fd, F_SETFL, 0);
    char *text = file_read_open(fd, mebibytes, problems);
    close(fd);
    return text;
}

char *file_read_input(const char *path, int mebibytes, Problems *problems)
{
    if (strcmp(path, "-") != 0)
        return file_read(path, mebibytes, problems);
    problems->file = "standard input";
    return file_read_open(STDIN_FILENO, mebibytes, problems);
}

bool tail_line(FILE *in, char **line, size_t *room)
{
    ssize_t length = getline(line, room, in);
    if (length > 0 && (*line)[length - 1] == '\n')
        return true;
    if (length > 0)
        fseek(in, -length, SEEK_CUR);
    clearerr(in);
    return false;
}

void file_close(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static bool write_text(FILE *out, const void *text)
{
    return fputs(text, out) >= 0;
}

/* Takes what fopen gave, and closes it. */
static bool write_synced(FILE *out, FileWriter *write, const void *context)
{
    if (!out)
        return false;
    bool written =
        write(out, context) && fflush(out) == 0 && fsync(fileno(out)) == 0;
    int error = errno;
    if (fclose(out) != 0 && written)
        return false;
    errno = error;
    return written;
}

/* A rename lasts through a power cut only once its folder is synced. */
static void sync_folder_of(const char *path)
{
    int fd = open(path_folder(path).text, O_RDONLY);
    if (fd >= 0)
        fsync(fd);
    file_close(&fd);
}

void (*file_failure_listener)(const char *path, const char *verb, int error);

bool file_failed(Problems *problems, const char *path, const char *verb)
{
    int error = errno;
    if (file_failure_listener)
        file_failure_listener(path, verb, error);
    return problem_in(problems, path, "can't %s it: %s", verb,
                      strerror(error));
}

static bool write_copy(FILE *out, const void *path)
{
    FILE *in = fopen(path, "re");
    if (!in)
        return false;
    char block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, in)) > 0;)
        fwrite(block, 1, size, out);
    bool copied = !ferror(in) && !ferror(out);
    fclose(in);
    return copied;
}

bool file_link_or_copy(const char *path, const char *copy, Problems *problems)
{
    return link(path, copy) == 0 || errno == EEXIST ||
           file_rewrite(copy, write_copy, path, problems);
}

/* This doesn't rename, because `path` must never be missing. Failing to keep
 * the old file is no reason to refuse the new one. */
static void keep_copy(const char *path, const char *copy)
{
    if (file_exists(path)) {
        unlink(copy);
        file_link_or_copy(path, copy, IGNORE_PROBLEMS);
    }
}

static bool replace(const char *path, FileWriter *write, const void *context,
                    const char *copy, Problems *problems)
{
    /* Renaming over a device, a pipe or a link would destroy it. */
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return problem_in(problems, path,
                          "can't write it: not an ordinary file");
    char *real = realpath(path, NULL);
    const char *target = real ? real : path;
    Path draft = path_format("%s.%ld" DRAFT, target, (long)getpid());
    bool written = write_synced(fopen(draft.text, "w"), write, context);
    if (written && exists)
        chmod(draft.text, status.st_mode & 0777);
    if (written && copy)
        keep_copy(target, copy);
    bool replaced = written && rename(draft.text, target) == 0;
    if (replaced) {
        sync_folder_of(target);
    } else {
        file_failed(problems, path, "write");
        unlink(draft.text);
    }
    free(real);
    return replaced;
}

bool file_rewrite(const char *path, FileWriter *write, const void *context,
                  Problems *problems)
{
    return replace(path, write, context, NULL, problems);
}

bool file_replace_keeping(const char *path, const char *text,
                          const char *copy, Problems *problems)
{
    return replace(path, write_text, text, copy, problems);
}

bool file_replace(const char *path, const char *text, Problems *problems)
{
    return file_replace_keeping(path, text, NULL, problems);
}

bool writer_save(Writer *writer, const char *path, Problems *problems)
{
    char *text = writer_close(writer);
    bool saved = file_replace(path, text, problems);
    free(text);
    return saved;
}

bool file_write_quickly(const char *path, const char *text)
{
    FILE *out = fopen(path, "we");
    bool written = out && fputs(text, out) >= 0;
    return out && fclose(out) == 0 && written;
}

bool file_create(const char *path, const char *text, Problems *problems)
{
    FILE *out = fopen(path, "wx");
    if (!out && errno == EEXIST)
        return problem_in(problems, path, "it exists, and is left as it is");
    bool opened = out != NULL;
    if (write_synced(out, write_text, text))
        return true;
    file_failed(problems, path, "write");
    if (opened)
        unlink(path);
    return false;
}

void file_remove_drafts(const char *path)
{
    Path folder = path_folder(path);
    Path start = path_format("%s.", path_name(path));
    Names drafts = file_list(folder.text, DRAFT);
    for (int i = 0; i < drafts.count; i++)
        if (text_starts(drafts.items[i], start.text))
            unlink(path_in(folder.text, drafts.items[i]).text);
    names_free(&drafts);
}

bool file_is_same(const char *a, const char *b)
{
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool file_is_at(int fd, const char *path)
{
    struct stat open, named;
    return fstat(fd, &open) == 0 && stat(path, &named) == 0 &&
           open.st_ino == named.st_ino;
}

static bool make_folders(const char *path, mode_t mode, Problems *problems)
{
    for (const char *end = path; *end && (end = strchr(end + 1, '/'));) {
        Path folder = path_format("%.*s", (int)(end - path), path);
        if (mkdir(folder.text, mode) != 0 && errno != EEXIST)
            return file_failed(problems, folder.text, "make");
    }
    return true;
}

bool file_make_folders(const char *path, Problems *problems)
{
    return make_folders(path, 0777, problems);
}

bool file_make_private_folders(const char *path, Problems *problems)
{
    return make_folders(path, 0700, problems);
}

bool file_remove(const char *path, Problems *problems)
{
    return unlink(path) == 0 || errno == ENOENT ||
           file_failed(problems, path, "remove");
}

static int remove_one(const char *path, const struct stat *status, int type,
                      struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

bool file_remove_tree(const char *path)
{
    enum { OPEN_FOLDERS = 4 };
    return nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0 ||
           errno == ENOENT;
}

Names file_list(const char *folder, const char *ending)
{
    Names names = {0};
    DIR *listing = folder ? opendir(folder) : NULL;
    if (!listing)
        return names;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        if (*name != '.' && strlen(name) > strlen(ending) &&
            text_same(name + strlen(name) - strlen(ending), ending))
            names_add(&names, name);
    }
    closedir(listing);
    ARRAY_SORT(names, names_compare);
    return names;
}

void tree_walk(const char *path, TreeVisitor *visit, void *context)
{
    struct stat status;
    if (stat(path, &status) != 0 ||
        (S_ISDIR(status.st_mode) && access(path, R_OK | X_OK) != 0)) {
        /* It is no fault if it has gone, unless it is a broken link. */
        if (errno != ENOENT || lstat(path, &status) == 0)
            visit(path, NULL, context);
        return;
    }
    if (!visit(path, &status, context) || !S_ISDIR(status.st_mode))
        return;
    Names names = file_list(path, "");
    for (int i = 0; i < names.count; i++)
        tree_walk(path_in(path, names.items[i]).text, visit, context);
    names_free(&names);
}
