/* A map that is being edited (a Draft), and its file. Nothing here overwrites
 * a text that it hasn't read.
 *
 * Beside FILE there may be FILE.unsaved, the recovery file. It holds the
 * draft for as long as that differs from FILE. There may also be backups,
 * FILE.1.bak and so on, which are never overwritten or removed. */
#pragma once

#include "base/file.h"
#include "screens/edit/draft.h"

#define RECOVERY_ENDING ".unsaved"

typedef struct {
    Draft draft;
    char *path;
    bool exists;     /* when we last looked */
    bool is_unnamed; /* `path` is temporary: a save uses the map's name */
    bool is_copy;    /* of another map, so it needs saving even unchanged */
    char *saved;     /* the file's last known text, or the first draft */
    char *recovery; /* the text that we wrote to the recovery file, or NULL */
    bool recovered; /* the draft came from a recovery file */
    char *moved_to; /* the backup that an unusable one became, or NULL */
} Document;

/* Opens a file, or begins a new one with the text `start`. If it fails,
 * there is nothing to close. */
bool document_open(Document *document, const char *path, const char *start,
                   Problems *problems);
void document_close(Document *document);

bool document_is_changed(const Document *document);

/* Whether leaving now would lose changes, or a copy that was asked for. */
bool document_wants_saving(const Document *document);

/* Writes the recovery file, or removes it if there is nothing to lose. */
bool document_write_recovery(Document *document, Problems *problems);
void document_remove_recovery(Document *document);

/* Whether another program has written the file since we last read it. */
bool document_changed_on_disk(const Document *document);

/* Reads the file again, as the draft's next step. */
bool document_reload(Document *document, Problems *problems);

/* The keys whose comments a save would lose. The caller frees the text. */
char *document_comments_lost(const Document *document);

/* The name that the next backup gets. */
Path document_backup_path(const Document *document);

/* Refuses if the file has changed on disk. Makes a backup if the save would
 * lose comments. */
bool document_save(Document *document, Problems *problems);

/* Refuses if `path` exists. Later saves go to that file. */
bool document_save_as(Document *document, const char *path,
                      Problems *problems);

/* An unused path in `folder`, made from a map's name. */
Path document_free_path(const char *folder, const char *name);
