/* Watching a record: pause, speeds, seeking, and taking over. */
#pragma once

#include "screens/play/stage.h"

/* It takes over the session. */
void replay_screen_open(Ui *ui, Session *session);

/* What the top screen, which must be a replay, has on show. */
Stage *replay_screen_stage(const Ui *ui);
