/* Tells the player when their connection is slow or silent, and what would
 * help. */
#pragma once

#include "ui/ui.h"

typedef struct {
    Observer observer;
    bool is_measured; /* --baud is auto */
    bool was_silent, has_advised;
} LineAdvice;

/* `self` must stay where it is. */
void line_advice_start(LineAdvice *self, Ui *ui, int baud);
