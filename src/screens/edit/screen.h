/* The map editor's screen. Each page is in a file of its own. */
#pragma once

#include "screens/edit/editor.h"

/* Takes over the document. */
void editor_open(Ui *ui, const Document *document);
