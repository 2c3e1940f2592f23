/* How each kind of game looks. The screens that run, replay, watch and list
 * games are the same for all kinds, and ask here. */
#pragma once

#include "screens/play/stage.h"
#include "store/summary.h"

typedef struct {
    const char *round; /* what it calls a wave */
    int stars;         /* the most that a game can earn */
    bool winnable; /* and so has difficulties, and a loss is worth noting */
    int scope;     /* of its keys */
    Action pause;
    const char *commands; /* the advice at its prompt */
    /* The status row, the board and the sidebar; the row under those. */
    void (*draw)(Stage *stage);
    void (*draw_preview)(Stage *stage);
} Appearance;

const Appearance *appearance_of(GameKind kind);

/* What a list shows for a game's difficulty, or a run's rank. It is "" for a
 * kind that has none. */
Phrase difficulty_of(const Summary *game);

/* Its name, and that if there is one, as in "Fork, on hard". */
Phrase billing_of(const Summary *game);
