#include "base/spelling.h"

#include "base/number.h"

#include <ctype.h>

enum { COMPARED = 40 }; /* no known word is longer */

static int letter(const char *word, int position)
{
    return tolower((unsigned char)word[position - 1]);
}

/* How many letters must be added, dropped, changed or swapped. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, COMPARED);
    int columns = (int)strnlen(b, COMPARED);
    int edits[COMPARED + 1][COMPARED + 1] = {{0}};
    for (int i = 0; i <= COMPARED; i++)
        edits[i][0] = edits[0][i] = i;
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            int best = edits[i - 1][j - 1] + (letter(a, i) != letter(b, j));
            best = MIN(best, edits[i - 1][j] + 1);
            best = MIN(best, edits[i][j - 1] + 1);
            if (i > 1 && j > 1 && letter(a, i) == letter(b, j - 1) &&
                letter(a, i - 1) == letter(b, j))
                best = MIN(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

static void list_choice(Spelling *spelling, const char *word)
{
    static const char MORE[] = " and more";
    size_t used = strlen(spelling->choices);
    size_t room = sizeof spelling->choices - used;
    if (strstr(spelling->choices, MORE))
        return;
    if (strlen(", ") + strlen(word) + sizeof MORE <= room)
        snprintf(spelling->choices + used, room, "%s%s", used ? ", " : "",
                 word);
    else
        memcpy(spelling->choices + used, MORE, sizeof MORE);
}

void spelling_offer(Spelling *spelling, const char *word)
{
    list_choice(spelling, word);
    int distance = edit_distance(spelling->typed, word);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = word;
        spelling->distance = distance;
    }
}

Spelling spelling_among(const char *typed, const char *const *words)
{
    Spelling spelling = {.typed = typed};
    for (; *words; words++)
        spelling_offer(&spelling, *words);
    return spelling;
}

/* One mistake in up to five letters, two in up to nine. With any more, the
 * nearest word is another word: "armour" for "colour". */
bool spelling_is_close(const Spelling *spelling)
{
    int length = (int)strnlen(spelling->typed, COMPARED);
    return spelling->nearest && spelling->distance <= (length + 2) / 4;
}

Phrase spelling_guess(const Spelling *spelling, char quote)
{
    if (!spelling_is_close(spelling))
        return (Phrase){""};
    return phrase("did you mean %c%s%c? ", quote, spelling->nearest, quote);
}

Phrase spelling_advice(const Spelling *spelling, char quote)
{
    if (spelling_is_close(spelling))
        return phrase("did you mean %c%s%c?", quote, spelling->nearest,
                      quote);
    return spelling->nearest ? phrase("the choices are %s", spelling->choices)
                             : phrase("there are none");
}
