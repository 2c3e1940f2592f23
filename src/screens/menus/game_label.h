/* What a list of saves, scores or players calls a game. */
#pragma once

#include "base/phrase.h"
#include "store/summary.h"

/* A game's difficulty, or a run's rank. It is "" for a mode with neither. */
Phrase difficulty_of(const Summary *game);

/* Its name and how it was set up, as in "Fork, on hard". */
Phrase game_label(const Summary *game);
