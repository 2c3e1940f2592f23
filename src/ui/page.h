/* A screen that is declared: its title, its columns, its rows, and each key
 * beside what it does. page.c draws it and answers the keys and the mouse.
 * screens/together/ladder_page.c is a small example.
 *
 *     title   subtitle                          note
 *     intro
 *       Heading   Heading
 *     > cell      cell
 *       cell      cell
 *     ----------------------------------------------
 *     footer
 *     hint
 *     Enter choose  Esc back
 *
 * A page's own struct begins with a Page. Every function below is given that
 * struct, as `self`. */
#pragma once

#include "ui/list.h"
#include "ui/widgets.h"

enum { PAGE_KEYS_MAX = 10 };

typedef struct {
    Action action;     /* ACTION_SELECT is also a click on a row */
    const char *label; /* in the key bar, or NULL to stay out of it */
    void (*run)(void *self);
    /* In place of `run`, for a pair of keys. The action is ACTION_RIGHT or
     * ACTION_NEXT and gives a step of 1; its opposite gives -1. */
    void (*turn)(void *self, int step);
    bool (*when)(const void *self); /* NULL if it always works */
} PageKey;

/* What the keys 1 to 9 do with the row of that number. */
typedef enum { DIGITS_UNUSED, DIGITS_MOVE, DIGITS_SELECT } Digits;

/* Anything may be left out. */
typedef struct {
    const char *title, *subtitle;
    Phrase note;
    const char *intro;
    bool in_sidebar; /* the rows go there, and leave room for a board */
    const char *headings[COLUMNS_MAX + 1];
    WriteRow *write_row;
    /* Shown if there are no rows. Then only the keys that close it work. */
    const char *empty;
    /* Up to two lines above the key bar: a fixed text, or one that depends
     * on the chosen row. */
    const char *hint;
    Phrase (*row_hint)(const void *self, int row);
    PageKey keys[PAGE_KEYS_MAX];
    Digits digits;

    /* Writes in the title bar, after the title. */
    void (*draw_title)(const void *self, Pen *pen);
    /* Draws before the rows, and leaves the pen where they should go. */
    void (*draw_above)(void *self, Pen *pen);
    /* Draws after the rows, or in the last `footer_rows` of the page. */
    void (*draw_below)(const void *self, Pen *pen);
    int footer_rows;

    /* Reads the rows, whenever the page comes to the top of the stack, and
     * then after every `reload_time`. Returns how many there are. */
    int (*load)(void *self);
    int64_t reload_time;
    /* With this, the choice follows its row through a load. */
    Phrase (*row_id)(const void *self, int row);
    /* Called after a load, and when the player has chosen another row. */
    void (*show_choice)(void *self);
    void (*other_act)(void *self, Act act); /* one that no key above took */
    void (*close)(void *self);
    ScreenOps screen; /* for what a page leaves alone, such as `tick` */
} PageType;

typedef struct {
    Screen screen;
    Ui *ui;
    PageType type; /* its own copy, so it may change a title or a heading */
    List list;
} Page;

/* Opens a page: a zeroed struct of `size` that begins with a Page. If the
 * type has no `load`, the caller sets list.count. */
void *page_open(Ui *ui, const PageType *type, size_t size);

/* These two are for a PageKey. */
void page_close(void *self);
void page_move(void *self, int step);
