/* The file of a shared game. It has a head, the game as it was opened, and
 * then the notes that its players add. glacis-files(5) has the format.
 *
 * Each note is one write to a file that is open for appending, so the system
 * puts all players' notes in one order. Writing takes no lock, so a process
 * that freezes can't block the others. */
#pragma once

#include "store/folders.h"

#define TABLE_ENDING ".table"

/* A random number that stands for one process at one table. */
typedef int64_t Token;

enum { TABLE_FORMAT = 2, NOTE_TEXT_SIZE = 256 };

/* The comments say what a note's `a`, `b` and `text` hold. */
typedef enum {
    NOTE_SIT,        /* a: 1 to sit but stay away; text: the player's name */
    NOTE_BOT,        /* text: the bot's name */
    NOTE_LEAVE,      /* nothing */
    NOTE_DROP,       /* a: another's token; b: the roll call that it missed */
    NOTE_CALL,       /* nothing: this starts a roll call */
    NOTE_HERE,       /* a: the roll call; b: the world's hash at that call */
    NOTE_TICK,       /* a: the tick to run from; b: the tick to run to */
    NOTE_DO,         /* a: the seat; text: a command */
    NOTE_READY,      /* a: the seat; b: the wave that it is ready for, or 0 */
    NOTE_FORCE_WAVE, /* a: the wave that a player has waited too long for */
    NOTE_PAUSE,      /* a: 1 to pause, or 0 to go on */
    NOTE_PACE,       /* a: the speed that the player asks for */
    NOTE_REWIND,     /* a: the wave, as for COMMAND_REWIND */
    NOTE_WAITED,     /* a: an absent seat; b: its total seconds away */
    NOTE_CURSOR,     /* a, b: x and y */
    NOTE_POINT,      /* a, b: x and y */
    NOTE_SAY,        /* text: a line of chat */
    NOTE_REMATCH,    /* nothing */
    NOTE_RENAME,     /* text: a player's old and new names */
    NOTE_SILENCE,    /* a: for how many seconds, at least, no key has come */
    NOTE_SAFETY_PAUSE, /* a: 1 to begin it, or 0 to end it */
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
    int format;
    bool is_versus;
    char release[NAME_SIZE];      /* of the glacis that opened it */
    int64_t opened;               /* in microseconds since 1970 */
    char friends[NOTE_TEXT_SIZE]; /* who may sit, or "" for anyone */
    /* The first seats are reserved for these. A bot's name starts with +. */
    char players[NOTE_TEXT_SIZE];
    bool is_resumed; /* the game goes on without waiting for `players` */
} TableHead;

typedef struct {
    TableHead head;
    FILE *in;
    int out;            /* -1 unless the log is open to write */
    off_t start;        /* of the game as it was opened */
    bool has_locks;     /* its folder supports them */
    bool needs_polling; /* a note may arrive with no signal */
    time_t touched;     /* by table_log_keep_in_use */
} TableLog;

/* The `release` in the head of a table that this glacis opens. */
const char *table_release(void);

/* Whether a glacis like this one opened the table. */
bool table_head_is_current(const TableHead *head);

/* "" if there is no HOME. */
Path table_log_path(const Store *store, const char *id);

/* If the table exists already, this leaves it as it is and returns true. */
bool table_log_create(const Store *store, const char *id,
                      const TableHead *head, const Session *session,
                      Problems *problems);

/* After either of these, the next note to be read is the first. */
bool table_log_open(TableLog *log, const Store *store, const char *id,
                    Problems *problems);
bool table_log_open_to_write(TableLog *log, const Store *store,
                             const char *id, Problems *problems);
void table_log_close(TableLog *log);

/* Like file_failed, with advice for accounts that share a folder. */
bool table_log_failed(const char *path, const char *verb, Problems *problems);

/* Goes back to the first note, and returns the game as it was opened. */
Session *table_log_restart(TableLog *log, Problems *problems);

/* Until the log is closed, others' notes send SIGURG to this process. */
void table_log_listen(TableLog *log);

/* Whether another process is listening. A folder with no locks can't tell,
 * so there a listener must call table_log_keep_in_use every second. */
bool table_log_is_in_use(const TableLog *log);
void table_log_keep_in_use(TableLog *log);

/* Returns false and sets errno if it fails. */
bool table_log_write(TableLog *log, const Note *note);

/* Reads the next note. Returns false if there is none yet. */
bool table_log_read(TableLog *log, Note *note);
