/* Why a command was refused, in plain English. */
#pragma once

#include "sim/command.h"
#include "words/units.h"

/* A whole sentence. */
Phrase phrase_refusal(const World *world, Command command, Refusal why);

/* Two or three words, which fit in the sidebar. */
const char *refusal_in_brief(Refusal why);
