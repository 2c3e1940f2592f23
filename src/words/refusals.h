/* Why a command was refused, in plain English. */
#pragma once

#include "sim/command.h"
#include "words/units.h"

/* A whole sentence; and two or three words, for the sidebar. */
Phrase phrase_refusal(const World *world, Command command, Refusal why);
const char *refusal_in_brief(Refusal why);
