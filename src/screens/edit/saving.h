/* What the editor asks and says around a save, and as it closes. */
#pragma once

#include "screens/edit/editor.h"

/* Tells of unsaved work that was found beside the file. */
void saving_greet(Editor *editor);

/* Asks first if the save would cost anything. */
void saving_save(Editor *editor, Sequel sequel);
void saving_ask_name(Editor *editor);

/* Closes the editor, once any changes are saved or given up. */
void saving_leave(Editor *editor);

void saving_keep_spare(Screen *screen, Ui *ui);
bool saving_confirm_quit(Screen *screen, Ui *ui);

/* Whatever closed it, changes that were not given up are on the disk. */
void saving_close(Editor *editor, Problems *exit_errors);
