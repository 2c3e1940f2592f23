/* The map editor's screen. It has three pages, each in a file of its own. */
#pragma once

#include "screens/edit/editor.h"

/* Takes over the work. */
void editor_open(Ui *ui, const Document *document);
