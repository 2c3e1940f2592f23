/* Keeps the results of a student's folder up to date, as its files are
 * saved. It never waits, so a screen can call it between frames. */
#pragma once

#include "lab/checker.h"

/* What changes when a file is saved. All zeroes is a missing file. */
typedef struct {
    int64_t time, size, inode;
} FileStamp;

typedef struct {
    FileStamp stamp;
    bool is_checked; /* as it is now; if not, `result` is an older one */
    bool has_scenes;
    CheckResult result;
    Scenes scenes;
} Watched;

typedef struct {
    const char *folder;
    Scratch scratch;
    Watched files[EXERCISE_COUNT];
    int chosen;    /* this one is checked first, and with its scenes */
    Watched *busy; /* the one that `checking` is for, or NULL */
    Checking checking;
} Watcher;

/* It chooses the exercise that the student worked on last. */
bool watcher_open(Watcher *watcher, const char *folder, Problems *problems);
void watcher_close(Watcher *watcher);

/* Does what has become due. If a file has been saved, it chooses that
 * exercise, and returns true. */
bool watcher_update(Watcher *watcher);
