/* Loading and saving the settings, together with the keymap. */
#pragma once

#include "ui/ui.h"

/* If it fails, the defaults are used and the file is left unchanged. */
bool preferences_load(Ui *ui, Problems *problems);

/* The only setting that a game with no screen needs. */
bool preferences_allow_watchers(const Store *store);

/* Writes the settings and the keymap, or tells the player why it can't. */
void preferences_save(Ui *ui);
