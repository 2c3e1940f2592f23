/* The screens, as a stack: input goes to the top one, and it draws last.
 * Nothing here knows about a terminal, so a test can be the player. */
#pragma once

#include "base/clock.h"
#include "render/pen.h"
#include "store/settings.h"
#include "ui/action.h"
#include "ui/gauges.h"
#include "ui/layout.h"

typedef struct Ui Ui;
typedef struct Screen Screen;

/* A key or a click, after the keymap has said what it means. */
typedef struct {
    Action action;
    int value;     /* which row or heading the mouse is on */
    int x, y;      /* the mouse's cell */
    bool clicked;  /* a mouse button was pressed */
    bool pointing; /* the mouse has moved, with no click */
} Act;

typedef enum {
    TOPIC_NONE,
    TOPIC_TOWER,
    TOPIC_ENEMY,
    TOPIC_POWER,
    TOPIC_COMMANDER,
    TOPIC_LAND, /* by Terrain, and then rubble */
    TOPIC_KINDS
} TopicKind;

/* A page of the codex. */
typedef struct {
    TopicKind kind;
    int index;
} Topic;

/* What a kind of screen does. Any function may be NULL. */
typedef struct {
    int scope;    /* which keys work in it, such as IN_MENU */
    bool overlay; /* the screen under it shows too */
    bool scrolls; /* the mouse wheel works as Up and Down */
    void (*draw)(Screen *screen, Ui *ui);
    /* What a key means here, for a screen that needs more than `scope`. */
    Action (*key_action)(const Screen *screen, const Ui *ui, int key);
    void (*act)(Screen *screen, Ui *ui, Act act);
    /* Sees input before the keymap does. Returns true if it has used it. */
    bool (*intercept)(Screen *screen, Ui *ui, Input input);
    /* Time passes only for the top screen, at the pace that it asks for. */
    int (*pace)(const Screen *screen);
    void (*tick)(Screen *screen, Ui *ui);
    void (*on_alarm)(Screen *screen, Ui *ui);
    /* It has become the top screen, for the first time or again. */
    void (*on_top)(Screen *screen, Ui *ui);
    /* The player can no longer see it: the link is dead, the window is too
     * small, or the program is in the background. */
    void (*on_suspend)(Screen *screen, Ui *ui);
    /* The player wants to quit. Returns true if it has asked them a question
     * first, and then the program goes on. */
    bool (*confirm_quit)(Screen *screen, Ui *ui);
    Topic (*topic)(const Screen *screen); /* where the help should open */
    void (*close)(Screen *screen, Ui *ui);
} ScreenOps;

/* Each screen's own struct begins with this. */
struct Screen {
    const ScreenOps *ops;
    bool closed;          /* set this to close the screen */
    int64_t alarm;        /* when to call on_alarm, or 0 */
    const Map *map;       /* what the help should describe here, or NULL */
    struct Match *played; /* the game that is played here, or NULL */
    int64_t ignore_keys_until; /* see ui_push */
};

/* Work that goes on whichever screen is on top. It is called after each
 * input and before each wait. Its own struct begins with this. */
typedef struct Observer {
    /* Returns the longest wait until its next call, or NEVER. */
    int64_t (*observe)(struct Observer *observer, Ui *ui, int64_t now);
} Observer;

/* What the terminal can show, and what the command line asks for. */
typedef struct {
    int width, height;
    Palette best;
    bool unicode;
    bool may_unicode;      /* it might, though the locale doesn't say so */
    bool line_drawing;     /* it can draw lines, even without Unicode */
    bool no_reverse;       /* it has no reverse video */
    bool no_colour;        /* the environment asks for none */
    bool double_size;      /* it can show a banner in large letters */
    bool slow_line;        /* too slow for decoration */
    bool very_slow_line;   /* too slow for colour too */
    const Palette *forced; /* or NULL */
    bool ascii;
} Display;

/* Part of the last frame that the mouse can act on. */
typedef struct {
    Box box;
    Action action;
    int value;
} Clickable;

typedef struct {
    Ink ink;
    bool lasting; /* it stays while the cursor moves */
    int64_t said_at;
    char text[sizeof(Phrase)];
} Message;

struct Ui {
    Store *store;
    void (*toggle_help)(Ui *ui); /* the help works on every screen */
    Settings settings;
    Keymap keymap;
    Display display;
    int64_t now;
    Gauges gauges;
    ARRAY(Screen *) screens;
    Screen *last_on_top; /* the last screen whose on_top was called */
    ARRAY(Observer *) observers;
    int64_t last_input; /* when a key or the mouse was last used */
    int max_pace;       /* the fastest that the player may choose */
    int audience;       /* how many others are watching */
    Message message;
    bool is_zoomed; /* the player wants the large board, even if in part */
    bool has_shared_clock; /* a shared game is running */
    bool between_keys;     /* this code runs for the clock, not a key */
    bool changed;          /* since the last frame that was shown */
    bool wants_repaint;    /* send the whole of the next frame */
    bool wants_bell;       /* ring it with the next frame */
    int64_t rang_at;
    /* These are printed after the terminal has been put back. */
    Phrase exit_message;
    Problems exit_errors;
    /* These belong to the last frame drawn. */
    Look look;
    Layout layout;
    Canvas canvas;
    ARRAY(Clickable) clickables;
};

/* For the loop. */

void ui_start(Ui *ui, Store *store);
void ui_free(Ui *ui);
void ui_input(Ui *ui, Input input);
void ui_tick(Ui *ui);
int ui_pace(const Ui *ui);
bool ui_is_moving(const Ui *ui);
const Canvas *ui_draw(Ui *ui);
Look preferred_look(const Settings *settings, const Display *display);

/* Calls the observers, and the alarms that are due. Returns the time until
 * the next call, or NEVER. */
int64_t ui_run_alarms(Ui *ui, int64_t now);

/* Removes the screens that have closed, and tells the new top screen.
 * Returns false when none is left. */
bool ui_update_stack(Ui *ui);

/* For the screens. */

/* A new top screen: a zeroed struct of `size` that begins with a Screen.
 * One that opens by itself ignores all keys but quit for a second, since the
 * player meant those keys for the screen before it. */
void *ui_push(Ui *ui, const ScreenOps *ops, size_t size);

void ui_add_observer(Ui *ui, Observer *observer);
void ui_remove_observer(Ui *ui, const Observer *observer);

/* Closes every screen, and asks none of them first. */
void ui_quit(Ui *ui);

/* The topmost screen on which a game is played, or NULL. */
Screen *ui_game_screen(const Ui *ui);

/* Whether only overlays are above this screen, which must not be one. */
bool ui_shows(const Ui *ui, const Screen *screen);

/* Closes every screen above this one. */
void ui_close_above(Ui *ui, const Screen *screen);

/* Closes every screen above the title. */
void ui_go_home(Ui *ui);

/* Rings the bell, for a player who may be looking at another window. */
void ui_call_player(Ui *ui);

Pen ui_pen(Ui *ui, Box box);
void ui_clickable(Ui *ui, Box box, Action action, int value);
void ui_rest_cursor(Ui *ui, int x, int y);

static inline KeyName ui_key(const Ui *ui, Action action)
{
    return keymap_name(&ui->keymap, action);
}

/* Shows a message until the next key. A lasting one also stays while the
 * cursor moves. */
void ui_say(Ui *ui, Ink ink, const char *format, ...) PRINTF_LIKE(3);
void ui_say_lasting(Ui *ui, Ink ink, const char *format, ...) PRINTF_LIKE(3);
