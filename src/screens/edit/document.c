#include "screens/edit/document.h"

#include "content/catalog.h"
#include "content/keys.h"
#include "content/rewrite.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wctype.h>

static void set_text(char **field, const char *text)
{
    char *copy = text ? must_have(strdup(text)) : NULL;
    free(*field);
    *field = copy;
}

static bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

/* Whether a file contains exactly this text. False if `text` is NULL. */
static bool file_contains(const char *path, const char *text)
{
    char *found =
        text ? file_read(path, MAP_MEBIBYTES, IGNORE_PROBLEMS) : NULL;
    bool same = found && strcmp(found, text) == 0;
    free(found);
    return same;
}

static Path recovery_path(const char *path)
{
    return path_format("%s" RECOVERY_ENDING, path);
}

Path document_backup_path(const Document *document)
{
    for (int number = 1;; number++) {
        Path path = path_format("%s.%d.bak", document->path, number);
        if (!path_exists(path.text))
            return path;
    }
}

static bool move_to_backup(Document *document, const char *recovery,
                           Problems *problems)
{
    Path backup = document_backup_path(document);
    if (rename(recovery, backup.text) != 0)
        return file_failed(problems, recovery, "move");
    set_text(&document->moved_to, backup.text);
    return true;
}

/* A recovery file that is older than the map's file would undo changes. */
static bool is_stale(const char *recovery, const char *path)
{
    struct stat recovery_status;
    struct stat file;
    if (stat(recovery, &recovery_status) != 0 || stat(path, &file) != 0)
        return false;
    return file_written_at(&recovery_status) < file_written_at(&file);
}

static void recover(Document *document)
{
    Path path = recovery_path(document->path);
    char *text = file_read(path.text, MAP_MEBIBYTES, IGNORE_PROBLEMS);
    document->recovered =
        text && !is_stale(path.text, document->path) &&
        draft_set_text(&document->draft, text, IGNORE_PROBLEMS);
    if (document->recovered)
        set_text(&document->recovery, text);
    else if (path_exists(path.text))
        move_to_backup(document, path.text, IGNORE_PROBLEMS);
    free(text);
}

/* The first text says whether the map belongs to a pack. */
static bool load_text(Document *document, const char *text,
                      Problems *problems)
{
    Draft *draft = &document->draft;
    return (draft->map ||
            catalog_pack_for(document->path, text, &draft->pack, problems)) &&
           draft_set_text(draft, text, problems);
}

bool document_reload(Document *document, Problems *problems)
{
    char *text = file_read(document->path, MAP_MEBIBYTES, problems);
    bool loaded = text && load_text(document, text, problems);
    if (loaded) {
        set_text(&document->saved, text);
        document->exists = true;
    }
    problems->file = NULL;
    free(text);
    return loaded;
}

bool document_open(Document *document, const char *path, const char *start,
                   Problems *problems)
{
    *document = (Document){0};
    set_text(&document->path, path);
    set_text(&document->saved, start);
    bool is_new = start && !path_exists(path) && errno == ENOENT;
    if (is_new ? load_text(document, start, problems)
               : document_reload(document, problems)) {
        recover(document);
        return true;
    }
    document_close(document);
    return false;
}

void document_close(Document *document)
{
    draft_free(&document->draft);
    free(document->path);
    free(document->saved);
    free(document->recovery);
    free(document->moved_to);
    *document = (Document){0};
}

bool document_is_changed(const Document *document)
{
    return strcmp(draft_text(&document->draft), document->saved) != 0;
}

bool document_wants_saving(const Document *document)
{
    return document_is_changed(document) ||
           (document->is_copy && !document->exists);
}

void document_remove_recovery(Document *document)
{
    Path path = recovery_path(document->path);
    if (file_contains(path.text, document->recovery))
        unlink(path.text);
    set_text(&document->recovery, NULL);
}

bool document_write_recovery(Document *document, Problems *problems)
{
    if (!document_is_changed(document)) {
        document_remove_recovery(document);
        return true;
    }
    Path path = recovery_path(document->path);
    /* Another editor may have the same file open. */
    bool is_not_ours = path_exists(path.text) &&
                       !file_contains(path.text, document->recovery);
    bool kept =
        (!is_not_ours || move_to_backup(document, path.text, problems)) &&
        file_make_folders(path.text, problems) &&
        file_replace(path.text, draft_text(&document->draft), problems);
    if (kept)
        set_text(&document->recovery, draft_text(&document->draft));
    /* It lacks the other program's changes, so it must look older. */
    if (kept && document_changed_on_disk(document))
        utimensat(AT_FDCWD, path.text, (struct timespec[2]){{0}}, 0);
    return kept;
}

bool document_changed_on_disk(const Document *document)
{
    return !document->is_unnamed && path_exists(document->path) &&
           !file_contains(document->path,
                          document->exists ? document->saved : NULL);
}

char *document_comments_lost(const Document *document)
{
    return comments_lost(document->exists ? document->saved : "",
                         draft_text(&document->draft));
}

static void note_saved(Document *document, const char *path)
{
    document_remove_recovery(document);
    set_text(&document->path, path);
    set_text(&document->saved, draft_text(&document->draft));
    document->exists = true;
    document->is_unnamed = false;
}

bool document_save_as(Document *document, const char *path,
                      Problems *problems)
{
    if (path_exists(path))
        return problem_in(problems, path, "it exists, and is left as it is");
    if (!file_make_folders(path, problems) ||
        !file_replace(path, draft_text(&document->draft), problems))
        return false;
    note_saved(document, path);
    return true;
}

/* Our own recovery file must not make the name look taken. */
static bool save_unnamed(Document *document, Problems *problems)
{
    Path folder = path_folder(document->path);
    document_remove_recovery(document);
    Path path = document_free_path(folder.text, document->draft.map->name);
    bool saved = document_save_as(document, path.text, problems);
    if (!saved)
        document_write_recovery(document, problems);
    return saved;
}

static bool keep_comments(const Document *document, Problems *problems)
{
    char *lost = document_comments_lost(document);
    bool kept = !*lost || file_create(document_backup_path(document).text,
                                      document->saved, problems);
    free(lost);
    return kept;
}

bool document_save(Document *document, Problems *problems)
{
    if (document->is_unnamed)
        return save_unnamed(document, problems);
    if (!path_exists(document->path))
        return document_save_as(document, document->path, problems);
    if (document_changed_on_disk(document))
        return problem_in(problems, document->path,
                          "it has changed since it was opened");
    /* Without this check, a rename would replace a read-only file. */
    if (access(document->path, W_OK) != 0)
        return file_failed(problems, document->path, "write");
    if (!keep_comments(document, problems) ||
        !file_replace(document->path, draft_text(&document->draft), problems))
        return false;
    note_saved(document, document->path);
    return true;
}

/* The letters and digits of a name, with a dash between words. */
static char *stem_of(const char *name)
{
    enum { STEM_BYTES_MAX = 60 };
    Writer writer;
    FILE *out = writer_open(&writer);
    for (bool after_gap = false; *name && ftell(out) < STEM_BYTES_MAX;) {
        wint_t character = towlower((wint_t)text_next(&name));
        if (iswalnum(character))
            fprintf(out, "%s%lc", after_gap ? "-" : "", character);
        after_gap = !iswalnum(character) && ftell(out) > 0;
    }
    if (ftell(out) == 0)
        fputs("map", out);
    return writer_close(&writer);
}

Path document_free_path(const char *folder, const char *name)
{
    char *stem = stem_of(name);
    Path path = path_format("%s/%s.cfg", folder, stem);
    for (int number = 2;
         path_exists(path.text) || path_exists(recovery_path(path.text).text);
         number++)
        path = path_format("%s/%s-%d.cfg", folder, stem, number);
    free(stem);
    return path;
}
