/* The one list of subcommands, for the shell and for a server's guests. */
#pragma once

#include "app/options.h"

typedef struct {
    const char *name, *operands, *about;
    int least, most;   /* operands */
    OptionSet options; /* besides those that all take */
    int (*run)(const Options *options);
    /* Whether guests may ask for it, and if so what it needs. PRINTS_OWN
     * needs no terminal, but a name. */
    enum { NO_GUESTS, PRINTS, PRINTS_OWN, SHOWS, STARTS_GAME } manner;
    /* Vets a guest's operands, and reports bad ones as bad usage. Without
     * it a guest may give none, so that no word of theirs becomes a path. */
    bool (*allows)(const Options *options);
} Subcommand;

/* Takes the name off the operands, and checks the rest: for a guest if there
 * is a visit among the options. On NULL, the user has been told why. */
const Subcommand *subcommand_take(Options *options);

/* Lists what a guest may ask for. */
void subcommands_offer(FILE *out);
