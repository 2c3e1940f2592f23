/* The editor's pages of rows and columns. Each cell is one value of the map,
 * which the author types, or raises and lowers. A value has the same limits
 * and error messages as its key in a file. */
#pragma once

#include "screens/edit/editor.h"

typedef struct {
    Field field;
    void *object; /* NULL for a cell that can't be typed in */
} MapValue;

MapValue map_value_of(const Field *table, const char *key, void *object);

/* The value as a file gives it, with no quotes. */
Phrase map_value_text(MapValue value);

typedef struct {
    Action action;
    const char *label;
    bool (*when)(const Editor *editor); /* NULL if it always works */
} SheetKey;

enum { SHEET_KEYS_MAX = 7 };

typedef struct {
    /* The first column names the row. The next `values` can be changed. */
    const char *headings[COLUMNS_MAX + 1];
    int values;
    int (*count)(const Map *map);
    WriteRow *write_row; /* its owner is the Editor */
    MapValue (*value)(Map *map, int row, int column);
    /* Lets the author choose the cell's value from a list. Returns false for
     * a cell that is typed in. May be NULL. */
    bool (*choose)(Editor *editor);
    Phrase (*hint)(const Editor *editor);
    SheetKey keys[SHEET_KEYS_MAX];
    void (*edit_rows)(Editor *editor, Action action); /* does those keys */
    const char *note; /* after the keys, or NULL */
} SheetType;

extern const SheetType WAVE_SHEET, DETAIL_SHEET, TOWER_SHEET, ENEMY_SHEET;

/* Counts each sheet's rows again, and moves its cursor if that row has gone.
 * The map can change between two frames, so call it before handling each
 * key. */
void sheet_count_rows(Editor *editor);

/* The rest are for the sheet that the editor is showing. */

void sheet_draw(Editor *editor);
void sheet_act(Editor *editor, Act act);

static inline int sheet_row(const Editor *editor)
{
    return editor->sheets[editor->page].list.chosen;
}

/* From 0, among the columns that can be changed. */
static inline int sheet_column(const Editor *editor)
{
    return editor->sheets[editor->page].column;
}

/* Chooses a row, or the last row if `row` is too large. */
void sheet_go_to(Editor *editor, int row);

/* Sets the chosen cell, as if the author had typed this. */
void sheet_set(Editor *editor, const char *typed);

/* Marks the cell that was just written, if it is the chosen one. */
void sheet_mark(const Editor *editor, Row *row, int column);

/* Writes a value as the next cell, and marks it if it is chosen. */
void sheet_write_value(const Editor *editor, Row *row, int column);

/* The wave of the row that is chosen on the page of waves, from 1. */
int wave_page_chosen(const Editor *editor);
