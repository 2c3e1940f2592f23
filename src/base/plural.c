#include "base/plural.h"

#include "base/memory.h"

#include <inttypes.h>
#include <strings.h>

typedef struct {
    const char *one, *many;
} Forms;

/* Whole words that follow no rule. */
static const Forms WORDS[] = {
    {"mouse", "mice"},    {"louse", "lice"},  {"goose", "geese"},
    {"tooth", "teeth"},   {"foot", "feet"},   {"child", "children"},
    {"person", "people"}, {"ox", "oxen"},     {"hero", "heroes"},
    {"human", "humans"},  {"moose", "moose"}, {"shaman", "shamans"},
    {"undead", "undead"}, {"larva", "larvae"}};

/* The first ending that fits is used, so exceptions come before their rule.
 * A name that ends in -s is plural already, such as "spikes". */
static const Forms ENDINGS[] = {
    {"fish", "fish"},   {"sheep", "sheep"}, {"deer", "deer"},
    {"folk", "folk"},   {"man", "men"},     {"ife", "ives"},
    {"lf", "lves"},     {"arf", "arves"},   {"thief", "thieves"},
    {"leaf", "leaves"}, {"ss", "sses"},     {"us", "uses"},
    {"is", "ises"},     {"s", "s"},         {"arch", "archs"},
    {"ch", "ches"},     {"sh", "shes"},     {"x", "xes"},
    {"z", "zes"},       {"ay", "ays"},      {"ey", "eys"},
    {"oy", "oys"},      {"uy", "uys"},      {"y", "ies"}};

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* `noun` with another ending from `tail` on. The letters that both endings
 * share are kept, so that "Mouse" keeps its capital. */
static Phrase with_ending(const char *noun, const char *tail, Forms forms)
{
    int same = 0;
    while (forms.one[same] && forms.one[same] == forms.many[same])
        same++;
    return phrase("%.*s%s", (int)(tail - noun) + same, noun,
                  forms.many + same);
}

/* An adjective, such as "armoured", needs a noun after it. */
static bool is_adjective(const char *noun)
{
    size_t length = strlen(noun);
    return length > 4 && strcmp(noun + length - 2, "ed") == 0 &&
           noun[length - 3] != 'e';
}

Phrase plural_of(const char *noun)
{
    if (is_adjective(noun))
        return phrase("%s ones", noun);
    const char *end = strchr(noun, '\0'), *word = end;
    while (word > noun && is_letter(word[-1]))
        word--;
    if (word == end)
        return phrase("%s", noun);
    for (int i = 0; i < LENGTH(WORDS); i++)
        if (strcasecmp(word, WORDS[i].one) == 0)
            return with_ending(noun, word, WORDS[i]);
    for (int i = 0; i < LENGTH(ENDINGS); i++) {
        int length = (int)strlen(ENDINGS[i].one);
        if (length <= end - word &&
            strcasecmp(end - length, ENDINGS[i].one) == 0)
            return with_ending(noun, end - length, ENDINGS[i]);
    }
    return phrase("%ss", noun);
}

Phrase noun_for(int64_t count, const char *noun)
{
    return count == 1 ? phrase("%s", noun) : plural_of(noun);
}

Phrase counted(int64_t count, const char *noun)
{
    return phrase("%" PRId64 " %s", count, noun_for(count, noun).text);
}

Phrase with_article(const char *noun)
{
    bool is_vowel = *noun && strchr("aeiouAEIOU", *noun) &&
                    strncasecmp(noun, "uni", 3) != 0;
    return phrase(is_adjective(noun) ? "%s %s one" : "%s %s",
                  is_vowel ? "an" : "a", noun);
}
