/* A map that is being edited, and its history. Each step is the whole text
 * of the file, and every change goes through the loader. So a draft can
 * always be played and saved, and the rules of a map live in one place. */
#pragma once

#include "base/phrase.h"
#include "content/pack.h"

enum { DRAFT_STEPS_MAX = 1000, DRAFT_MEBIBYTES = 32 };

/* All zeroes is a draft that has no text yet. */
typedef struct {
    ARRAY(char *) texts; /* oldest first */
    int at;              /* the current text; later ones were undone */
    Map *map;            /* the current text, loaded; for versus, one half */
    Phrase warning;      /* the first one that `check` would give, or "" */
    Pack *pack;          /* that it belongs to, or NULL; the draft owns it */
    bool in_stroke;      /* more changes may join the last step */
} Draft;

void draft_free(Draft *draft);

static inline const char *draft_text(const Draft *draft)
{
    return draft->texts.items[draft->at];
}

/* Makes a text the next step, if it loads. */
bool draft_set_text(Draft *draft, const char *text, Problems *problems);

/* A copy of the map. Change it, and give it to draft_change or
 * draft_preview, which free it. */
Map *draft_copy(const Draft *draft);

/* Makes a change the next step, if it loads. With `same_stroke` it joins the
 * change before, and one undo takes back both. */
bool draft_change(Draft *draft, Map *changed, bool same_stroke,
                  Problems *problems);

/* The map as it would be after a change, or NULL. The caller frees it. */
Map *draft_preview(const Draft *draft, Map *changed, Problems *problems);

/* -1 undoes and 1 redoes. False if there is no such step. */
bool draft_step(Draft *draft, int step);
