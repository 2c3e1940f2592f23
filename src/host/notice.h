/* The operator's word to everyone: a notice to those who are here, and the
 * sign on the door of a server that is closed. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Observer observer;
    int64_t looked; /* when the notices last were read */
    long shown;     /* how much of their file is old news */
} Notices;

/* Shows each notice that is given from now on. It must stay where it is. */
void notices_start(Notices *notices, Ui *ui);

/* `text` is one line. */
bool notice_give(const Store *store, const char *text, Problems *problems);

/* Lets nobody in, and saves and closes every session. `why` may be "". */
bool server_close(const Store *store, const char *why, Problems *problems);
bool server_reopen(const Store *store, Problems *problems);

/* If it isn't, the problem says why. */
bool server_is_open(const Store *store, Problems *problems);
