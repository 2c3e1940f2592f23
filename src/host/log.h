/* A server's log, with a line for each event that its operator may ask about.
 * A full log replaces the previous one, so their size is limited. */
#pragma once

#include "store/store.h"

/* A time as the log gives it, such as 2026-12-25T18:00:00Z. */
typedef struct {
    char text[32];
} Timestamp;
Timestamp log_timestamp(int64_t time);

/* This returns nothing, because a failure to log must not stop play. */
void log_note(const Store *store, const char *format, ...) PRINTF_LIKE(2);

/* From now on, logs each file that can't be read or written, with the name of
 * the store's player. The store must last until a call with NULL. */
void log_failures(const Store *store);

/* Logs an error that the player is being shown. It does nothing before
 * log_failures. */
void log_problems(const Problems *problems);

/* The store's player, or "(new key)" if they have no name yet. */
const char *log_name(const Store *store);

/* Logs the first problem of each of the operator's maps that doesn't load. */
void log_broken_maps(const Store *store);

/* Logs any damage to the player's latest saves. */
void log_broken_saves(Store *store);
