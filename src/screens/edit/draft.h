/* A map that is being edited, and its history. Each step is the whole text
 * of the file, and every change goes through the loader. So a draft can
 * always be played and saved, and the rules of a map live in one place. */
#pragma once

#include "base/phrase.h"
#include "content/pack.h"

enum { DRAFT_STEPS_MAX = 1000, DRAFT_MEBIBYTES = 32 };

/* All zeroes is a draft that awaits its first text. */
typedef struct {
    ARRAY(char *) texts; /* oldest first */
    int at;              /* those after this one have been undone */
    Map *map;            /* what that one loads as; of versus, one half */
    Phrase doubt;  /* the first thing that `check` would warn of, or "" */
    Pack *pack;    /* that it belongs to, or NULL; the draft owns it */
    bool stroking; /* the last step may still grow */
} Draft;

void draft_free(Draft *draft);

static inline const char *draft_text(const Draft *draft)
{
    return draft->texts.items[draft->at];
}

/* Makes a text the next step, if it loads. */
bool draft_take(Draft *draft, const char *text, Problems *problems);

/* The map, to change and then give to one of the next two, which free it. */
Map *draft_copy(const Draft *draft);

/* Makes a change the next step, if it loads. With `goes_on` it belongs to the
 * same stroke as the change before, and one undo takes back both. */
bool draft_change(Draft *draft, Map *changed, bool goes_on,
                  Problems *problems);

/* What a change would load as, for the caller to free, or NULL. */
Map *draft_foresee(const Draft *draft, Map *changed, Problems *problems);

/* -1 undoes and 1 redoes. False if there is no such step. */
bool draft_step(Draft *draft, int step);
