/* The settings file's words, turned into a keymap. */
#pragma once

#include "ui/ui.h"

/* On false the defaults are in use, and the file is as it was. */
bool preferences_load(Ui *ui, Problems *problems);

/* The one setting that counts in a game with no screen. */
bool preferences_allow_watchers(const Store *store);

/* Writes the settings and the keymap, or tells the player why it can't. */
void preferences_save(Ui *ui);
