/* One value of a map, changed by steps or by typing. Its range and its
 * complaints are those of its key in a file. */
#pragma once

#include "screens/edit/editor.h"

typedef struct {
    Field field;
    void *object;
} MapValue;

MapValue map_value_of(const Field *table, const char *key, void *object);

/* The value as a file gives it, with no quotes. */
Phrase map_value_text(MapValue place);

/* Each takes a slot in `map`, which is a copy from the draft, and frees that.
 * The first goes a step up for 1, and down for -1. */
void map_value_nudge(Editor *editor, Map *map, MapValue place, int direction);
void map_value_type(Editor *editor, Map *map, MapValue place,
                    const char *typed);

/* Opens a prompt for it. */
void map_value_ask(Editor *editor, MapValue place,
                   void (*answer)(Screen *editor, Ui *ui, const char *text));

/* 1 or -1 for the actions that nudge, and 0 for any other. */
int map_value_direction(Action action);

/* Moves a sheet's row. True if the act asks to change what is chosen: Enter
 * does, and so does a click on the row that was chosen already. */
bool sheet_act(Sheet *sheet, Act act);

/* A pen for the rows; one for the buttons under them, after the usual ones.
 */
Pen sheet_pen(Ui *ui);
Pen sheet_buttons(Ui *ui);
