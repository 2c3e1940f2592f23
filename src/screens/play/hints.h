/* What to try next, in the message row. A hint follows from the state of
 * the game alone, so there is nothing to dismiss and no key is held up. */
#pragma once

#include "screens/play/stage.h"
#include "words/phrases.h"

/* Empty if there is nothing to say. A `newcomer` is told about the keys;
 * everyone is told about powers, the land and new kinds of enemy. */
Phrase hint_for(const Stage *stage, bool newcomer);
