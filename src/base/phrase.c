#include "base/phrase.h"

#include "base/number.h"

#include <inttypes.h>
#include <stdlib.h>
#include <wctype.h>

Phrase phrase(const char *format, ...)
{
    PHRASE_OF_FORMAT(result);
    return result;
}

Figure figure(int64_t count)
{
    Figure result = {""};
    /* A frame has dozens of small ones, and printf is slow. */
    if (count >= 0 && count < 1000) {
        for (int at = (count > 9) + (count > 99); at >= 0; at--, count /= 10)
            result.text[at] = (char)('0' + count % 10);
        return result;
    }
    int digits = snprintf(result.text, sizeof result.text, "%" PRId64, count);
    if (digits > 6) {
        Figure all = result;
        int whole = (digits - 1) % 3 + 1;
        snprintf(result.text, sizeof result.text, "%.*s%s%.*s%c", whole,
                 all.text, whole < 3 ? "." : "", 3 - whole, all.text + whole,
                 "MGTPE"[(digits - 7) / 3]);
    }
    return result;
}

Phrase title_of(const char *name)
{
    if (!*name)
        return (Phrase){""};
    wint_t first = towupper((wint_t)text_next(&name));
    Phrase title;
    int length = MAX(wctomb(title.text, (wchar_t)first), 0);
    *stpncpy(title.text + length, name,
             sizeof title.text - 1 - (size_t)length) = '\0';
    return title;
}

Phrase multiplier_of(int factor)
{
    int hundredths = (factor + 5) / 10;
    return phrase("x%d.%02d", hundredths / 100, hundredths % 100);
}

void phrase_append(Phrase *list, const char *separator, Phrase item)
{
    if (*item.text)
        *list = phrase("%s%s%s", list->text, *list->text ? separator : "",
                       item.text);
}

void phrase_add(Phrase *list, const char *format, ...)
{
    PHRASE_OF_FORMAT(item);
    phrase_append(list, ", ", item);
}

Phrase phrase_list(const Phrase *items, int count)
{
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        phrase_append(&list, i + 1 < count ? ", " : " and ", items[i]);
    return list;
}
