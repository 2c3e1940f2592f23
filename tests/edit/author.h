/* An author at the desk, with the editor open on a file in the test's own
 * folder. */
#pragma once

#include "screens/edit/screen.h"
#include "ui/desk.h"

/* Twelve by six, with a straight road along row 2 and a tower of its own. */
extern const char SMALL_MAP[];

/* Edits "map.cfg", first writing `text` there unless that is NULL. With no
 * such file, it is an empty field. */
void author_open(const char *text);

Editor *author_editor(void);
const Map *author_map(void);

/* Walks the cursor there, and presses Enter. */
void mark(int x, int y);
void walk_to(int x, int y);
void mouse_at(InputType type, int x, int y);

/* These last until the next call. A file that isn't there is NULL. */
const char *path_of(const char *name);
const char *file_text(const char *name);

/* Such as "0,2 5,2"; the route -1 is the flyers'. */
const char *waypoints(int route);
const char *terrain_row(int y);
