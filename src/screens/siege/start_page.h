/* The choice of a commander, which begins a run of Siege. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

typedef void StartRun(Ui *ui, Session *session);

/* Takes over a new run. It passes on the same run to `start`, with the
 * commander that the player chooses. */
void start_page_open(Ui *ui, Session *session, StartRun *start);
