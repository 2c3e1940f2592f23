/* The one list of subcommands, for the shell and for a server's guests. */
#pragma once

#include "app/options.h"

typedef struct {
    const char *name, *operands, *about;
    int least, most;   /* operands */
    OptionSet options; /* besides those that all take */
    int (*run)(const Options *options);
    /* Whether a server's guests may use it, and what it then needs.
     * PRINTS_OWN needs no terminal, but needs the player's name. */
    enum { NO_GUESTS, PRINTS, PRINTS_OWN, SHOWS, STARTS_GAME } for_guests;
    /* Checks a guest's operands, and reports bad ones. If it is NULL, a guest
     * may give no operands, so that nothing they type is used as a path. */
    bool (*check_guest)(const Options *options);
} Subcommand;

/* Removes the subcommand's name from the operands, and checks the rest. A
 * guest gets stricter checks. On NULL, the user has been told why. */
const Subcommand *subcommand_take(Options *options);

/* Lists what a guest may ask for. */
void subcommands_list_for_guest(FILE *out);
