/* A player's settings file. The actions and their default keys are defined in
 * ui/action.c. */
#pragma once

#include "store/store.h"

enum { SETTINGS_FORMAT = 1, ACTION_NAME_SIZE = 40 };

enum { PREFER_ANY_LOOK, PREFER_RICH, PREFER_PLAIN, PREFER_MONO };
enum { PREFER_ANY_GLYPHS, PREFER_ASCII, PREFER_UNICODE };

/* The words for those choices, with "auto" first. NULL ends each list. */
extern const char *const LOOK_CHOICES[];
extern const char *const GLYPH_CHOICES[];

/* If an action has any bindings, they replace its default keys. */
typedef struct {
    char action[ACTION_NAME_SIZE];
    int key;  /* as in base/input.h; 0 leaves the action with no key */
    int line; /* in the file that it was read from */
} Binding;

typedef struct {
    int look, glyphs;
    int palette, mouse, bell, flashes, hints, auto_start, safety_pause,
        watchers; /* 0 or 1 */
    ARRAY(Binding) bindings;
} Settings;

Settings settings_default(void);
void settings_free(Settings *settings);

/* `actions` lists the valid names, and ends with NULL. A missing file gives
 * the defaults. So does a bad file, and then this returns false and its
 * problems. */
bool settings_load(const Store *store, const char *const *actions,
                   Settings *settings, Problems *problems);

/* Refuses to replace a file that doesn't load. */
bool settings_save(const Store *store, const char *const *actions,
                   const Settings *settings, Problems *problems);
