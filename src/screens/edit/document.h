/* A draft and its file. Nothing here replaces a text that it hasn't seen.
 *
 * Beside FILE there may be FILE.unsaved, the spare, which holds the draft
 * for as long as that differs from the file; and backups, FILE.1.bak and so
 * on, which are never replaced or removed. */
#pragma once

#include "screens/edit/draft.h"

#define SPARE_ENDING ".unsaved"

typedef struct {
    Draft draft;
    char *path;
    bool exists;   /* as last seen */
    bool nameless; /* `path` is a stand-in, until the map's name gives one */
    bool copy;     /* of another map, and so worth a file even if unchanged */
    char *saved;   /* the file's text as last seen, or else the first draft */
    char *spare;   /* the spare's text, or NULL if we have none */
    bool rescued;  /* a spare was taken up on opening */
    char *set_aside; /* or else kept as this backup; or NULL */
} Document;

/* Opens a file, or if there is none, begins one with the text `start`. On
 * false there is nothing to close. */
bool document_open(Document *document, const char *path, const char *start,
                   Problems *problems);
void document_close(Document *document);

bool document_is_changed(const Document *document);

/* Whether leaving now would lose changes, or a copy that was asked for. */
bool document_wants_saving(const Document *document);

/* Writes the spare, or removes it if there is nothing to lose. */
bool document_keep_spare(Document *document, Problems *problems);
void document_drop_spare(Document *document);

/* Whether something else has written the file since it was last seen. */
bool document_is_overtaken(const Document *document);

/* Makes the file the draft's next step. */
bool document_reload(Document *document, Problems *problems);

/* As comments_lost gives them, for a save now. The caller frees it. */
char *document_comments_lost(const Document *document);

/* The name that the next backup gets. The caller frees it. */
char *document_backup_path(const Document *document);

/* Refuses if the file is overtaken. Makes a backup if comments are lost. */
bool document_save(Document *document, Problems *problems);

/* Refuses if `path` exists. From then on it is the work's file. */
bool document_save_as(Document *document, const char *path,
                      Problems *problems);

/* A file in `folder` that is named after a map, and is not taken. The caller
 * frees it. */
char *document_free_path(const char *folder, const char *name);
