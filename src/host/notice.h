/* The operator's messages to everyone: a notice to the players who are
 * connected, and the reason why a server is closed. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Observer observer;
    int64_t read_at; /* when the notices were last read */
    long shown;      /* how many bytes of them have been shown */
} Notices;

/* Shows each notice that is given from now on. `notices` must not move in
 * memory. */
void notices_start(Notices *notices, Ui *ui);

/* `text` is one line. */
bool notice_give(const Store *store, const char *text, Problems *problems);

/* Lets nobody in, and saves and closes every session. `why` may be "". */
bool server_close(const Store *store, const char *why, Problems *problems);
bool server_reopen(const Store *store, const char *unused,
                   Problems *problems);

/* If the server is closed, the problem says why. */
bool server_is_open(const Store *store, Problems *problems);
