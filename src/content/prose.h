/* Texts that are content, and not messages: the help, the lab's hints and
 * tips, and what the bots say. They are in data/prose/. */
#pragma once

#include "base/phrase.h"

/* The text at one of libconfig's paths, such as "hints.aim.[0]". NULL if
 * there is none. */
const char *prose_text(Phrase path);

/* The name of the setting at that path, or NULL. */
const char *prose_name(Phrase path);
