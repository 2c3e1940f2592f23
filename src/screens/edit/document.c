#include "screens/edit/document.h"

#include "base/file.h"
#include "content/amend.h"
#include "content/catalog.h"
#include "content/keys.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wctype.h>

static void set_text(char **place, const char *text)
{
    char *copy = text ? must_have(strdup(text)) : NULL;
    free(*place);
    *place = copy;
}

static bool is_there(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

/* False if `text` is NULL. */
static bool holds(const char *path, const char *text)
{
    Problems ignored = {0};
    char *found = text ? file_read(path, MAP_MEBIBYTES, &ignored) : NULL;
    bool same = found && strcmp(found, text) == 0;
    problems_clear(&ignored);
    free(found);
    return same;
}

static char *spare_path(const char *path)
{
    return text_format("%s" SPARE_ENDING, path);
}

char *document_backup_path(const Document *document)
{
    for (int number = 1;; number++) {
        char *path = text_format("%s.%d.bak", document->path, number);
        if (!is_there(path))
            return path;
        free(path);
    }
}

static bool set_aside(Document *document, const char *spare,
                      Problems *problems)
{
    char *backup = document_backup_path(document);
    bool moved = rename(spare, backup) == 0;
    if (moved)
        set_text(&document->set_aside, backup);
    else
        file_failed(problems, spare, "move");
    free(backup);
    return moved;
}

/* The spare knows nothing of what was written to the file after it. */
static bool is_stale(const char *spare, const char *path)
{
    struct stat its;
    struct stat file;
    if (stat(spare, &its) != 0 || stat(path, &file) != 0)
        return false;
    return file_written_at(&its) < file_written_at(&file);
}

static void take_up_spare(Document *document)
{
    Problems ignored = {0};
    char *path = spare_path(document->path);
    char *text = file_read(path, MAP_MEBIBYTES, &ignored);
    document->rescued = text && !is_stale(path, document->path) &&
                        draft_take(&document->draft, text, &ignored);
    if (document->rescued)
        set_text(&document->spare, text);
    else if (is_there(path))
        set_aside(document, path, &ignored);
    problems_clear(&ignored);
    free(text);
    free(path);
}

/* The first text says whether the map belongs to a pack. */
static bool take(Document *document, const char *text, Problems *problems)
{
    Draft *draft = &document->draft;
    return (draft->map ||
            catalog_pack_for(document->path, text, &draft->pack, problems)) &&
           draft_take(draft, text, problems);
}

bool document_reload(Document *document, Problems *problems)
{
    char *text = file_read(document->path, MAP_MEBIBYTES, problems);
    bool loaded = text && take(document, text, problems);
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
    bool is_new = start && !is_there(path) && errno == ENOENT;
    if (is_new ? take(document, start, problems)
               : document_reload(document, problems)) {
        take_up_spare(document);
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
    free(document->spare);
    free(document->set_aside);
    *document = (Document){0};
}

bool document_is_changed(const Document *document)
{
    return strcmp(draft_text(&document->draft), document->saved) != 0;
}

bool document_wants_saving(const Document *document)
{
    return document_is_changed(document) ||
           (document->copy && !document->exists);
}

void document_drop_spare(Document *document)
{
    char *path = spare_path(document->path);
    if (holds(path, document->spare))
        unlink(path);
    set_text(&document->spare, NULL);
    free(path);
}

bool document_keep_spare(Document *document, Problems *problems)
{
    if (!document_is_changed(document)) {
        document_drop_spare(document);
        return true;
    }
    char *path = spare_path(document->path);
    /* Another editor may have the same file open. */
    bool is_foreign = is_there(path) && !holds(path, document->spare);
    bool kept = (!is_foreign || set_aside(document, path, problems)) &&
                file_make_folders(path, problems) &&
                file_replace(path, draft_text(&document->draft), problems);
    if (kept)
        set_text(&document->spare, draft_text(&document->draft));
    /* It lacks what the file has gained, and must count as the older. */
    if (kept && document_is_overtaken(document))
        utimensat(AT_FDCWD, path, (struct timespec[2]){{0}}, 0);
    free(path);
    return kept;
}

bool document_is_overtaken(const Document *document)
{
    return !document->nameless && is_there(document->path) &&
           !holds(document->path, document->exists ? document->saved : NULL);
}

char *document_comments_lost(const Document *document)
{
    return comments_lost(document->exists ? document->saved : "",
                         draft_text(&document->draft));
}

static void note_saved(Document *document, const char *path)
{
    document_drop_spare(document);
    set_text(&document->path, path);
    set_text(&document->saved, draft_text(&document->draft));
    document->exists = true;
    document->nameless = false;
}

bool document_save_as(Document *document, const char *path,
                      Problems *problems)
{
    if (is_there(path))
        return problem_in(problems, path, "it exists, and is left as it is");
    if (!file_make_folders(path, problems) ||
        !file_replace(path, draft_text(&document->draft), problems))
        return false;
    note_saved(document, path);
    return true;
}

/* Our own spare doesn't count against the name that it stands in for. */
static bool save_nameless(Document *document, Problems *problems)
{
    char *folder = path_folder(document->path);
    document_drop_spare(document);
    char *path = document_free_path(folder, document->draft.map->name);
    bool saved = document_save_as(document, path, problems);
    if (!saved)
        document_keep_spare(document, problems);
    free(path);
    free(folder);
    return saved;
}

static bool keep_comments(const Document *document, Problems *problems)
{
    char *lost = document_comments_lost(document);
    char *backup = document_backup_path(document);
    bool kept = !*lost || file_create(backup, document->saved, problems);
    free(backup);
    free(lost);
    return kept;
}

bool document_save(Document *document, Problems *problems)
{
    if (document->nameless)
        return save_nameless(document, problems);
    if (!is_there(document->path))
        return document_save_as(document, document->path, problems);
    if (document_is_overtaken(document))
        return problem_in(problems, document->path,
                          "it has changed since it was opened");
    /* A rename would go through, even over a file that is read-only. */
    if (access(document->path, W_OK) != 0)
        return file_failed(problems, document->path, "write");
    if (!keep_comments(document, problems) ||
        !file_replace(document->path, draft_text(&document->draft), problems))
        return false;
    note_saved(document, document->path);
    return true;
}

/* The letters and digits of a name, with a dash between its words. */
static char *stem_of(const char *name)
{
    enum { STEM_BYTES_MAX = 60 };
    Writer writer;
    FILE *out = writer_open(&writer);
    for (bool parted = false; *name && ftell(out) < STEM_BYTES_MAX;) {
        wint_t character = towlower((wint_t)text_next(&name));
        if (iswalnum(character))
            fprintf(out, "%s%lc", parted ? "-" : "", character);
        parted = !iswalnum(character) && ftell(out) > 0;
    }
    if (ftell(out) == 0)
        fputs("map", out);
    return writer_close(&writer);
}

char *document_free_path(const char *folder, const char *name)
{
    char *stem = stem_of(name);
    char *path = text_format("%s/%s.cfg", folder, stem);
    for (int number = 2;; number++) {
        char *spare = spare_path(path);
        bool taken = is_there(path) || is_there(spare);
        free(spare);
        if (!taken)
            break;
        free(path);
        path = text_format("%s/%s-%d.cfg", folder, stem, number);
    }
    free(stem);
    return path;
}
