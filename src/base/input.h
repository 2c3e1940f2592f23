/* What comes in from the player: keys, the mouse, and the terminal's events.
 * Nothing here depends on how a terminal encodes them. */
#pragma once

#include <stdbool.h>

/* A key is the character that it types, a control character from 1 to 26,
 * or one of these. The prefix differs from that of ncurses' KEY_ names. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000, /* past the last character */
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
    PRESS_BACK_TAB,
};

#define PRESS_CONTROL(letter) ((letter) - 'A' + 1)

typedef enum {
    INPUT_KEY,
    INPUT_PASTE, /* `key` was pasted: it is text, and never a command */
    /* These have the mouse's column and row. */
    INPUT_POINT,
    INPUT_CLICK,
    INPUT_DRAG, /* moved with the left button down */
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL, /* `key` is PRESS_UP or PRESS_DOWN */
    /* These come from the terminal itself. */
    INPUT_RESIZE,
    INPUT_SUSPEND, /* Ctrl-Z or a dead link: nothing can be seen for now */
    INPUT_HANG_UP, /* or SIGTERM, or Ctrl-C: save and go */
} InputType;

typedef struct {
    InputType type;
    int key;
    int x, y;
    bool erases; /* it is Left, but this terminal's Backspace is the same */
} Input;

/* As the key bar and the settings file spell it: "n", "Space", "Ctrl-L". */
typedef struct {
    char text[12];
} KeyName;
KeyName key_name(int key);

/* The key with that name, or 0. Case matters only in a single letter. */
int key_parse(const char *name);

/* False for keys that the terminal uses itself, such as Ctrl-S, and for
 * letters outside ASCII, which can only be typed as text. */
bool key_is_bindable(int key);
