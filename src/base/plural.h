/* English nouns with a number or an article: "3 ghosts", "an ogre". These
 * work from spelling, so they also serve names from a user's map. */
#pragma once

#include "base/phrase.h"

/* "ghosts", "enemies", "mice". Only the last word of a name changes. A name
 * that is not in English letters stays as it is. */
Phrase plural_of(const char *noun);

/* The noun alone, in the form that suits a count. */
Phrase noun_for(int64_t count, const char *noun);

/* "1 life" or "3 lives", with every digit of the count. */
Phrase counted(int64_t count, const char *noun);

/* "a walker" or "an ogre". */
Phrase with_article(const char *noun);
