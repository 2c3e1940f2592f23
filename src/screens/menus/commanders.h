/* Choosing one of a map's commanders, before its game begins. */
#pragma once

#include "session/session.h"
#include "ui/ui.h"

typedef void StartGame(Ui *ui, Session *session, void *context);

/* Takes over a new game, and passes it on to `start`. If its map has several
 * commanders, the player first chooses one. */
void commanders_choose(Ui *ui, Session *session, StartGame *start,
                       void *context);
