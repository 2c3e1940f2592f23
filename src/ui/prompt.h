/* A line of text, typed in the message row. Time stops for the screen that
 * asks. If the player cancels, `answer` is not called. */
#pragma once

#include "ui/ui.h"

/* `advice` goes in the key bar. */
void prompt_open(Ui *ui, void *asker, const char *label, const char *advice,
                 void (*answer)(void *asker, const char *text));
