/* Watching a record: pause, speeds, seeking, and taking over. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

/* It takes over the session. */
void replay_screen_open(Ui *ui, Session *session);
