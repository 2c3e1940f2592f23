/* Questions, asked over the screen that wants the answer. Time stops for
 * that screen. If the player cancels, `answer` is not called. */
#pragma once

#include "ui/ui.h"

typedef struct Dialog Dialog;

/* A box with a text and then choices. `answer` gets the chosen one's value,
 * and may be NULL. */
Dialog *dialog_open(Ui *ui, Screen *asker, const char *title,
                    const char *text,
                    void (*answer)(Screen *asker, Ui *ui, int value));
void dialog_add(Dialog *dialog, int value, const char *format, ...)
    PRINTF_LIKE(3);

/* An asker for a question that no screen owns. It is a zeroed struct of
 * `size` that begins with a Screen, and keeps what the answer will need. It
 * draws nothing, and closes when the question does. */
void *dialog_asker(Ui *ui, size_t size);

/* A box with a text and an OK button. */
void dialog_tell(Ui *ui, const char *title, const char *text);

/* Shows every problem in such a box, and then clears them. */
void dialog_report(Ui *ui, const char *title, const char *advice,
                   Problems *problems);
