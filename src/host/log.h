/* A server's log: a line for each thing that its operator may ask about.
 * A full log replaces the one before it, so the two stay bounded. */
#pragma once

#include "store/store.h"

/* A time as the log gives it, such as 2026-12-25T18:00:00Z. */
typedef struct {
    char text[32];
} Stamp;
Stamp log_stamp(int64_t time);

/* Failing to log stops nobody from playing, so there is no result. */
void log_note(const Store *store, const char *format, ...) PRINTF_LIKE(2);

/* From here on, each file that can't be read or written is noted, under the
 * name of the store's player. The store must last until a call with NULL. */
void log_failures(const Store *store);

/* Notes what a session's player is being told has gone wrong. It does
 * nothing unless failures are being logged. */
void log_problems(const Problems *problems);

/* The store's player, or what stands for a key that has no name yet. */
const char *log_name(const Store *store);

/* The first problem of each of the operator's maps that doesn't load. */
void log_broken_maps(const Store *store);

/* What is wrong with any of the player's latest saves. */
void log_broken_saves(Store *store);
