/* The sidebar's account of what is in hand, or else under the cursor. */
#pragma once

#include "screens/play/stage.h"

/* The rows that it would like in a sidebar of this width. */
int details_rows(const Stage *stage, int width);
void details_draw(const Stage *stage, Pen *pen);

/* The same thing, for the help to open on. */
Topic details_topic(const Stage *stage);
