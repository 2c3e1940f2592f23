/* The editor's questions and messages when it saves or closes. */
#pragma once

#include "screens/edit/editor.h"

/* Tells the author about unsaved work that was found beside the file. */
void saving_report_recovery(Editor *editor);

/* Asks first if the save would lose anything. */
void saving_save(Editor *editor, AfterSave after_save);
void saving_ask_name(Editor *editor);

/* Closes the editor, after asking about unsaved changes. */
void saving_leave(Editor *editor);

void saving_write_recovery(Screen *screen, Ui *ui);
bool saving_confirm_quit(Screen *screen, Ui *ui);

/* However the editor closes, this puts the changes on the disk, unless the
 * author has thrown them away. */
void saving_close(Editor *editor, Problems *exit_errors);
