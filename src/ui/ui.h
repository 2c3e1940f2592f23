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

/* A key or a click, once it is known what it means. */
typedef struct {
    Action action;
    int value;     /* of what was clicked */
    int x, y;      /* the mouse's cell */
    bool clicked;  /* or else it was a key, or... */
    bool pointing; /* ...the mouse has only come to rest there */
} Act;

typedef enum {
    TOPIC_NONE,
    TOPIC_TOWER,
    TOPIC_ENEMY,
    TOPIC_POWER,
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
    int scope;    /* whose keys work in it */
    bool overlay; /* the screen under it shows too */
    void (*draw)(Screen *screen, Ui *ui);
    void (*act)(Screen *screen, Ui *ui, Act act);
    /* Sees keys and the mouse before they become acts. True stops that. */
    bool (*take)(Screen *screen, Ui *ui, Input input);
    /* Time passes only for the top screen, at the pace that it asks for. */
    int (*pace)(const Screen *screen);
    void (*tick)(Screen *screen, Ui *ui);
    void (*ring)(Screen *screen, Ui *ui);    /* its alarm has gone off */
    void (*surface)(Screen *screen, Ui *ui); /* it has come to the top */
    void (*halt)(Screen *screen, Ui *ui);    /* the player can't see it now */
    /* The player has asked to quit. True puts that off, for a question. */
    bool (*detain)(Screen *screen, Ui *ui);
    Topic (*topic)(const Screen *screen); /* for the help to open on */
    void (*close)(Screen *screen, Ui *ui);
} ScreenOps;

/* Each screen's own struct begins with this. */
struct Screen {
    const ScreenOps *ops;
    bool closed;          /* set it, and the screen goes when its turn ends */
    int64_t alarm;        /* a time, or 0 */
    const Map *map;       /* what the help should describe here, or NULL */
    struct Match *played; /* the game that is played here, or NULL */
    int64_t deaf_until;   /* see ui_push */
};

/* Looks on from outside the stack, after each input and before each wait.
 * Its own struct begins with this. */
typedef struct Attendant {
    /* Returns how soon it wants another look at the latest, or NEVER. */
    int64_t (*attend)(struct Attendant *attendant, Ui *ui, int64_t now);
} Attendant;

/* What the terminal can show, and what the command line insists on. */
typedef struct {
    int width, height;
    Palette best;
    bool unicode;
    bool may_unicode; /* it might, though the locale doesn't say so */
    bool no_colour;   /* the environment asks for none */
    bool shed_decoration, shed_colour; /* the line is slow */
    const Palette *forced;             /* or NULL */
    bool ascii;
} Display;

/* Part of the last frame that the mouse can act on. */
typedef struct {
    Box box;
    Action action;
    int value;
} Spot;

typedef struct {
    Ink ink;
    bool lasting; /* it stays while the cursor moves */
    char text[480];
} Message;

struct Ui {
    Store *store;
    void (*toggle_help)(Ui *ui); /* which works on every screen */
    Settings settings;
    Keymap keymap;
    Display display;
    int64_t now;
    Gauges gauges;
    ARRAY(Screen *) screens;
    Screen *surfaced; /* the last that was told so */
    ARRAY(Attendant *) attendants;
    int64_t touched; /* when a key or the mouse was last used */
    int top_pace;    /* the fastest that the player may choose */
    int audience;    /* how many others are watching */
    Message message;
    bool is_driven;    /* a table's clock is moving the game, and not ours */
    bool unasked;      /* time is passing, and no key is being answered */
    bool changed;      /* since the last frame that was shown */
    bool garbled;      /* the player asked for a whole frame */
    Phrase parting;    /* news, to print with the next */
    Problems farewell; /* to print once the terminal is put back */
    /* These belong to the last frame drawn. */
    Look look;
    Layout layout;
    Canvas canvas;
    ARRAY(Spot) spots;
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

/* Rings the alarms that are due. Returns the time until the next, or NEVER.
 */
int64_t ui_ring(Ui *ui, int64_t now);

/* Takes away the screens that have closed. False when none is left. */
bool ui_settle(Ui *ui);

/* For the screens. */

/* A new top screen: a zeroed struct of `size` that begins with a Screen.
 * One that comes unasked takes only a quit in its first second, since the
 * keys that arrive then were meant for the screen before it. */
void *ui_push(Ui *ui, const ScreenOps *ops, size_t size);

/* Has an attendant look on no longer. */
void ui_dismiss(Ui *ui, const Attendant *attendant);

/* Closes every screen, and asks none of them first. */
void ui_quit(Ui *ui);

/* The topmost screen on which a game is played, or NULL. */
Screen *ui_game_screen(const Ui *ui);

/* Closes every screen above this one. */
void ui_close_above(Ui *ui, const Screen *screen);

/* Closes every screen above the title. */
void ui_go_home(Ui *ui);

Pen ui_pen(Ui *ui, Box box);
void ui_spot(Ui *ui, Box box, Action action, int value);
void ui_rest_cursor(Ui *ui, int x, int y);

static inline KeyName ui_key(const Ui *ui, Action action)
{
    return keymap_name(&ui->keymap, action);
}

/* A message until the next key; one that outlasts moving about. */
void ui_say(Ui *ui, Ink ink, const char *format, ...) PRINTF_LIKE(3);
void ui_say_lasting(Ui *ui, Ink ink, const char *text);
