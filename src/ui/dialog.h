/* Dialogs: boxes that ask a question on top of another screen. That screen
 * waits. If the player cancels, it gets no answer. */
#pragma once

#include "ui/ui.h"

typedef struct Dialog Dialog;

/* A box with a text and then choices. `answer` gets the asker and the chosen
 * one's value, and may be NULL. */
Dialog *dialog_open(Ui *ui, void *asker, const char *title, const char *text,
                    void (*answer)(void *asker, int value));
void dialog_add(Dialog *dialog, int value, const char *format, ...)
    PRINTF_LIKE(3);

/* Makes an invisible screen to receive the answer, for a question that no
 * real screen asks. It is a zeroed struct of `size` that begins with a
 * Screen, and can hold what the answer needs. It closes with the question. */
void *dialog_asker(Ui *ui, size_t size);

/* A box with a text and an OK button. */
void dialog_tell(Ui *ui, const char *title, const char *text);

/* Shows every problem in such a box, and then clears them. */
void dialog_report(Ui *ui, const char *title, const char *advice,
                   Problems *problems);

/* Asks for a line of text, typed in the message row. `advice` goes in the key
 * bar. */
void prompt_open(Ui *ui, void *asker, const char *label, const char *advice,
                 void (*answer)(void *asker, const char *text));
