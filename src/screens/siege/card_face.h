/* Draws a card, or any other choice of a run, with its picture. */
#pragma once

#include "content/story.h"
#include "ui/list.h"
#include "words/choices.h"

/* The colour of its name, which shows its kind and rarity. */
Ink face_ink(const Face *face);

/* Writes as many whole sentences as fit in the rest of the pen's box. */
void write_sentences(Pen pen, Ink ink, Phrase text);

/* Draws a standard picture at the left of the pen's box, and leaves the pen
 * in a column beside it. */
void picture_draw_beside(Pen *pen, int rows, const char *name);

/* Upright, to fill the pen's box. */
void face_draw_tall(Pen *pen, const Face *face);

/* With its words beside its picture, in CARD_PICTURE_ROWS rows. A pack's
 * story may have the picture, and may be NULL. */
void face_draw_wide(Pen *pen, const Face *face, const Story *story);

/* Its name and its rule, as two cells of a list. */
void face_write_cells(Row *row, const Face *face);
