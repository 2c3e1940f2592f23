/* Reading and writing whole files safely. A read has a size limit, and a
 * write replaces the old file completely or not at all. */
#pragma once

#include "base/memory.h"
#include "base/names.h"
#include "base/problems.h"
#include "base/text.h"

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

enum { MEBIBYTE = 1 << 20 };

/* A path that is returned by value, so that nobody has to free it. "" means
 * that there is none. One that is too long is cut to PATH_MAX bytes, which
 * the system refuses too, so it never leads to the wrong file. */
typedef struct {
    char text[PATH_MAX + 1];
} Path;

Path path_format(const char *format, ...) PRINTF_LIKE(1);

/* FOLDER/NAME, or "" if `folder` is "". */
Path path_in(const char *folder, const char *name);

/* When a file was last written, in nanoseconds. */
static inline int64_t file_written_at(const struct stat *status)
{
#ifdef __APPLE__
    struct timespec time = status->st_mtimespec;
#else
    struct timespec time = status->st_mtim;
#endif
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

/* The part of a path after the last slash. */
const char *path_name(const char *path);

/* The part before the last slash. */
Path path_folder(const char *path);

bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* The text of a file, for the caller to free, or NULL and a problem.
 * Either way `problems->file` becomes `path`. A byte-order mark is dropped
 * here, so no parser needs to know of one. */
char *file_read(const char *path, int mebibytes, Problems *problems);

/* Like file_read, for an open file that `problems->file` names. */
char *file_read_open(int fd, int mebibytes, Problems *problems);

/* Like file_read, but the path "-" means standard input. */
char *file_read_input(const char *path, int mebibytes, Problems *problems);

/* Closes a descriptor and makes it -1, unless it is -1 already. */
void file_close(int *fd);

/* Writes a temporary file, syncs it and renames it over `path`, so that a
 * crash or a full disk leaves either the old file or the new one. */
bool file_replace(const char *path, const char *text, Problems *problems);

/* Like file_replace, with the text of a writer, which this closes. */
bool writer_save(Writer *writer, const char *path, Problems *problems);

/* Like file_replace, but the old file is kept as `copy`. */
bool file_replace_keeping(const char *path, const char *text,
                          const char *copy, Problems *problems);

/* Like file_replace, for a file too large to hold in memory. `write` makes it
 * piece by piece, and returns false and sets errno if it can't. */
typedef bool FileWriter(FILE *out, const void *context);
bool file_rewrite(const char *path, FileWriter *write, const void *context,
                  Problems *problems);

/* Writes a file in place, and doesn't wait for the disk. It is for files that
 * can be made again. False, with errno, if it fails. */
bool file_write_quickly(const char *path, const char *text);

/* Writes a new file. It fails if that name exists. */
bool file_create(const char *path, const char *text, Problems *problems);

/* Gives a text file a second name, unless that name exists. In a folder with
 * no hard links, it makes a copy. */
bool file_link_or_copy(const char *path, const char *copy,
                       Problems *problems);

/* Removes the temporary files of processes that were killed while they
 * replaced `path`. */
void file_remove_drafts(const char *path);

/* Whether two paths lead to one file or folder. */
bool file_is_same(const char *a, const char *b);

/* False once an open file has been removed, or replaced by another. */
bool file_is_at(int fd, const char *path);

/* Removes a file. It is no problem if there is none. */
bool file_remove(const char *path, Problems *problems);

/* Removes a folder and all that is in it, and follows no link. False, with
 * errno, if something is left. */
bool file_remove_tree(const char *path);

/* Makes the folders that lead to `path`. */
bool file_make_folders(const char *path, Problems *problems);

/* Like file_make_folders, but other users can't open the new folders. */
bool file_make_private_folders(const char *path, Problems *problems);

/* Notes "can't VERB it" with the reason in errno, and returns false. */
bool file_failed(Problems *problems, const char *path, const char *verb);

/* If it is set, it is called for each such failure, even an ignored one. */
extern void (*file_failure_listener)(const char *path, const char *verb,
                                     int error);

/* The sorted names in a folder that have this ending, in upper or lower case.
 * Hidden files are left out. A NULL or unreadable folder has none. */
Names file_list(const char *folder, const char *ending);

/* If a file or folder can't be opened, `status` is NULL and errno says why.
 * Return true to go into a folder. */
typedef bool TreeVisitor(const char *path, const struct stat *status,
                         void *context);

/* Visits everything in a folder, while other processes may be changing it. It
 * follows links, and skips hidden files and any that have just gone. */
void tree_walk(const char *path, TreeVisitor *visit, void *context);

/* Like getline, for a file that another process is still adding to. A line
 * that is not finished is left for the next call. */
bool tail_line(FILE *in, char **line, size_t *room);
