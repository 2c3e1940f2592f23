/* The file of a game of several seats: a head, the game as it was opened,
 * and then the notes that its players add. glacis-files(5) has the format.
 *
 * A note is one write to a file that is open for appending, so the system
 * puts everyone's in one order. There is no lock for a stalled process to
 * hold. */
#pragma once

#include "store/folders.h"

#define TABLE_ENDING ".table"

/* Stands for one process's stay at one table. */
typedef int64_t Token;

enum { NOTE_TEXT_SIZE = 256 };

/* The comments say what `a`, `b` and `text` are. */
typedef enum {
    NOTE_SIT, /* the player's name */
    NOTE_BOT, /* its name */
    NOTE_LEAVE,
    NOTE_DROP,   /* another's token, and the roll call that it missed */
    NOTE_CALL,   /* a roll call */
    NOTE_HERE,   /* the roll call, and the world's hash at it */
    NOTE_TICK,   /* the tick to run from, and that to run to */
    NOTE_DO,     /* the seat; a command */
    NOTE_READY,  /* the seat, and the wave that it is ready for, or 0 */
    NOTE_HURRY,  /* the wave that has been waited for too long */
    NOTE_PAUSE,  /* whether */
    NOTE_PACE,   /* the pace */
    NOTE_REWIND, /* the wave, as for table_ask_rewind */
    NOTE_WAITED, /* a seat, and for how many seconds in all */
    NOTE_CURSOR, /* x and y */
    NOTE_POINT,  /* x and y */
    NOTE_SAY,    /* the words */
    NOTE_REMATCH,
} NoteType;

typedef struct {
    NoteType type;
    int64_t a, b;
    char text[NOTE_TEXT_SIZE];
    Token from;
} Note;

/* The lists have commas between their names. */
typedef struct {
    Summary game;
    bool is_versus;
    char release[NAME_SIZE];      /* of the glacis that opened it */
    int64_t opened;               /* in microseconds since 1970 */
    char friends[NOTE_TEXT_SIZE]; /* who may sit, or "" for anyone */
    /* For whom the first seats are kept. A bot's name has a + before it. */
    char sitters[NOTE_TEXT_SIZE];
    bool is_resumed; /* it goes on without waiting for those */
} TableHead;

typedef struct {
    TableHead head;
    FILE *in;
    int out;
    off_t start; /* of the game as it was opened */
} TableLog;

/* What a head's `release` is for a table of this glacis. */
const char *table_release(void);

/* For the caller to free. NULL if there is no HOME. */
char *table_log_path(const Store *store, const char *id);

/* True too if there is such a table already, which is then left as it is. */
bool table_log_create(const Store *store, const char *id,
                      const TableHead *head, const Session *session,
                      Problems *problems);

/* Leaves it at the first note. */
bool table_log_open(TableLog *log, const Store *store, const char *id,
                    Problems *problems);
void table_log_close(TableLog *log);

/* Goes back to the first note, and gives the game as it was opened. */
Session *table_log_restart(TableLog *log, Problems *problems);

/* From now until it is closed, the others' notes send this process SIGURG. */
void table_log_listen(TableLog *log);

/* How many other processes are listening. */
int table_log_listeners(const TableLog *log);

/* False, and errno, if it can't. */
bool table_log_write(TableLog *log, const Note *note);

/* The next note. False if there is none yet. */
bool table_log_read(TableLog *log, Note *note);
