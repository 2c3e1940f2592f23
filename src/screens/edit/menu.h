/* The menu that opens the editor on a new map, one of the author's own, or a
 * copy of a built-in one. All are saved in the user's folder of maps. */
#pragma once

#include "screens/edit/document.h"
#include "ui/ui.h"

void edit_menu_open(Ui *ui);

/* Begins a map in the store from what new_map_text takes. It has no file
 * until it is saved. */
bool edit_menu_begin(Document *document, const Store *store,
                     const char *source, Problems *problems);
