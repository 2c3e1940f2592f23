/* Opens and closes the terminal, and runs the screens on it. */
#pragma once

#include "app/options.h"
#include "host/broadcast.h"

typedef struct {
    Observer observer;
    bool is_measured; /* --baud is auto */
    bool was_silent, has_advised;
} LineAdvice;

typedef struct {
    Observer observer;
    int64_t due;
} Tidying;

/* What a subcommand with a screen needs. It must not move in memory. */
typedef struct {
    Ui ui;
    Broadcast broadcast;
    LineAdvice line_advice;
    Tidying tidying;
    Palette look;      /* of --look */
    Problems settings; /* problems in the settings file */
} Console;

/* Takes over the terminal, with the title menu as the only screen. On false
 * the user has been told why not, and there is nothing to close. */
bool console_open(Console *console, const Options *options);

/* Runs the screens until they close, puts the terminal back, and returns
 * the exit status. */
int console_run(Console *console);
