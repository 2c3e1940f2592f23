/* The end of a game: what happened, the score, and what to do next. Every
 * mode uses this screen, and adds its own verdict and details. */
#pragma once

#include "screens/play/game.h"
#include "ui/page.h"

enum { RESULTS_CHOICES_MAX = 8 };

typedef struct {
    Page page;
    Game *game;

    /* The mode may set these. */
    const char *title, *again_label;
    Phrase verdict;
    bool shows_stars;
    /* Small details are a text. Large ones fill the screen, and are drawn by
     * a function, which leaves the pen where the choices should go. */
    Phrase details;
    void (*draw_details)(const void *self, Pen *pen);
    bool is_tall; /* they also need the row below the board */

    int place, rivals;  /* on its leaderboard; 0 if it is on none */
    int64_t kept_score; /* the player's best, if it is on none; or -1 */
    Phrase next_map;    /* the one that a win leads to, or "" */
    Phrase pack;        /* the one that the map is from, or "" */
    int choices[RESULTS_CHOICES_MAX];
} Results;

/* Gives a zeroed struct of `size` that begins with a Results. */
void *results_open(Game *game, size_t size);
