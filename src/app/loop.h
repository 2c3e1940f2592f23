/* The game loop: wait, take input, run the ticks that are due, draw. */
#pragma once

#include "ui/ui.h"

/* Returns when the last screen has closed. If nothing moves and no alarm is
 * set, it sleeps until a key comes, and uses no processor time. On a slow
 * line it skips frames, but never ticks. A lesson shows this function, so it
 * must fit in 24 rows. */
void loop_run(Ui *ui);
