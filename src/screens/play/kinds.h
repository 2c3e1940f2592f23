/* How each kind of game looks and is played. The screens that run, replay
 * and explain a game are the same for all kinds, and ask this table. */
#pragma once

#include "screens/play/game.h"
#include "words/phrases.h"

typedef struct {
    const char *round; /* what it calls a wave */
    int stars;         /* the most that a game can earn */
    bool winnable; /* and so has difficulties, and a loss is worth noting */
    int scope;     /* of its keys */
    Action pause;
    /* A save waits this long, so that a run of commands makes only one. */
    int64_t save_delay;
    const char *commands; /* the advice at its prompt */

    /* For whoever looks on: the status row, the board and the sidebar. */
    void (*draw)(Stage *stage);
    void (*draw_preview)(const Stage *stage); /* the row under those */

    /* For the player. The first three may be NULL. */
    void (*begin)(Game *game);   /* a new game has opened */
    void (*surface)(Game *game); /* it has come to the top */
    bool (*may_tick)(Game *game);
    void (*act)(Screen *screen, Ui *ui, Act act);
    void (*draw_controls)(const Game *game);
    Phrase (*advice)(const Game *game); /* for an empty message row */
    void (*open_results)(Game *game);

    /* For the help. */
    const char *const *pages;
    void (*write_rules)(const Map *map, Pen *pen);
} Genre;

extern const Genre *const GENRES[GAME_KINDS];

static inline const Genre *genre_of(const Map *map)
{
    return GENRES[map->kind];
}

/* What a list shows for a game's difficulty: "" for a kind that has none. */
const char *difficulty_of(const Summary *game);

/* Its name, and that if there is one, as in "Fork, on hard". */
Phrase billing_of(const Summary *game);
