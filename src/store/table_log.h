/* The files of a game of several seats, in the store's live folder: the game
 * as it was opened, a log of notes, and a bell for each process.
 *
 * A note is one write to a file that is open for appending, so the system
 * puts everyone's in one order. There is no lock for a stalled process to
 * hold. glacis-files(5) has the format. */
#pragma once

#include "store/folders.h"

/* Stands for one process's stay at one table. */
typedef int64_t Token;

enum { NOTE_TEXT_SIZE = 256 };

/* The comments say what `a`, `b` and `text` are. */
typedef enum {
    NOTE_SIT, /* the build; the player's name */
    NOTE_BOT, /* its name */
    NOTE_LEAVE,
    NOTE_BACK,
    NOTE_DROP,    /* another's token, and the roll call that it missed */
    NOTE_CALL,    /* a roll call */
    NOTE_HERE,    /* the roll call, and the world's hash at it */
    NOTE_TICK,    /* the tick to run to, and how many jumps there have been */
    NOTE_DO,      /* a command */
    NOTE_READY,   /* whether, and for which wave */
    NOTE_PAUSE,   /* whether */
    NOTE_PACE,    /* the pace */
    NOTE_REWIND,  /* the wave */
    NOTE_WAITED,  /* a seat, and for how many seconds in all */
    NOTE_CURSOR,  /* x and y */
    NOTE_POINT,   /* x and y */
    NOTE_SAY,     /* the words */
    NOTE_REMATCH, /* how many were offered before; the new table's id */
} NoteType;

typedef struct {
    NoteType type;
    int64_t a, b;
    char text[NOTE_TEXT_SIZE];
    Token from;
} Note;

/* The first line of a log. */
typedef struct {
    Summary game;
    bool versus;
    int rules;
    int64_t opened;               /* in microseconds since 1970 */
    char friends[NOTE_TEXT_SIZE]; /* with commas between, or "" for all */
} TableHead;

typedef struct {
    TableHead head;
    FILE *in;
    int out;
} TableLog;

/* Makes a table's files, in place of any that it had. */
bool table_log_create(const Store *store, const char *id,
                      const TableHead *head, const Session *session,
                      Problems *problems);
bool table_log_open(TableLog *log, const Store *store, const char *id,
                    Problems *problems);
void table_log_close(TableLog *log);
void table_log_remove(const Store *store, const char *id);

/* The game as it was opened, for the caller to free. */
Session *table_log_start(const Store *store, const char *id,
                         Problems *problems);

/* False, and errno, if it can't. */
bool table_log_write(TableLog *log, const Note *note);

/* The next note. False if there is none yet. */
bool table_log_read(TableLog *log, Note *note);
void table_log_rewind(TableLog *log);
