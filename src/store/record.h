/* A record is a whole game as text: the format of both saves and replays.
 * These functions write and read it. glacis-files(5) describes it. */
#pragma once

#include "base/problems.h"
#include "store/summary.h"

/* The newest format. A record is written in the oldest format that can hold
 * it, so that an earlier release can open as many records as possible. */
enum { RECORD_FORMAT = 3, RECORD_MEBIBYTES = 64 };

typedef enum { RECORD_GOOD, RECORD_DAMAGED, RECORD_NEWER } Condition;

/* The caller frees it. The same game always gives the same text. */
char *record_write(const Session *session);

/* Checks the checksum and reads only the head, which is quick. It may change
 * `text`. Any result but RECORD_GOOD comes with a problem. */
Condition record_peek(char *text, Summary *summary, Problems *problems);

/* Reads and checks a whole record. Returns a session for the caller to free,
 * or NULL and a problem. It may change `text`. */
Session *record_parse(char *text, Problems *problems);

/* The same, for files. */
Session *record_load(const char *path, Problems *problems);
bool record_save(const Session *session, const char *path,
                 Problems *problems);

/* Reads the lines of a record that is only a part of a file. record_read
 * parses them too. The caller frees the result. */
char *record_read_text(FILE *in);
Session *record_read(FILE *in, Problems *problems);

/* These write one command of the log as a line, and read such a line back. */
void record_write_entry(const Session *session, int index, FILE *out);
bool record_read_entry(Session *session, const char *line,
                       Problems *problems);

/* Returns false and a problem if the text is too big for record_load. */
bool record_fits(const char *text, const char *path, Problems *problems);
