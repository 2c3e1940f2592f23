/* The lab's screen: the exercises, and for the chosen one, the student's
 * code at work beside what should happen.
 *
 * It compiles and runs what is in a folder, so no menu leads here: a hosted
 * player must never get to it. */
#pragma once

#include "lab/watcher.h"
#include "ui/ui.h"

/* If the student asks to play, it sets `*wants_game` and quits, because
 * their game needs the terminal. */
void lab_page_open(Ui *ui, Watcher *watcher, bool *wants_game);
