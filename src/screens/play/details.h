/* The part of the sidebar that describes the chosen tower or power, or else
 * whatever is under the cursor. */
#pragma once

#include "screens/play/stage.h"

/* The rows that it would like in a sidebar of this width. */
int details_rows(const Stage *stage, int width);
void details_draw(const Stage *stage, Pen *pen);

/* The thing that is described, so that the help can open at its page. */
Topic details_topic(const Stage *stage);
