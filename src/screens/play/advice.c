#include "screens/play/advice.h"

#include "base/names.h"
#include "content/art.h"
#include "words/phrases.h"
#include "words/units.h"

/* Adds the towers that it names in vain to `lacked`. False if all are so. */
static bool is_of_use(const Map *map, const char *sentence, Phrase *lacked)
{
    Names words = names_split(sentence, " ,:;.'");
    Phrase own = {""};
    bool has_any = false;
    for (int i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (map_find_tower(map, word) >= 0)
            has_any = true;
        else if (art_knows_tower(word))
            phrase_append(&own, " or ", phrase("%s", word));
    }
    names_free(&words);
    if (has_any)
        phrase_append(lacked, " or ", own);
    return has_any || !*own.text;
}

Phrase advice_against(const Map *map, const EnemyDef *def)
{
    Phrase advice = {""}, lacked = {""};
    for (const char *at = def->counter; *at; at += strspn(at, " ")) {
        const char *stop = strstr(at, ". ");
        Phrase sentence =
            stop ? phrase("%.*s.", (int)(stop - at), at) : phrase("%s", at);
        if (is_of_use(map, sentence.text, &lacked))
            phrase_append(&advice, " ", sentence);
        at += strlen(sentence.text);
    }
    if (*lacked.text)
        phrase_append(&advice, " ", phrase("(No %s here.)", lacked.text));
    return advice;
}

Phrase advice_after(const Map *map, const Loss *loss)
{
    enum { UNHURT = 90 };
    const EnemyDef *def = &map->enemies.items[loss->kind];
    if (def->armour || *phrase_traits(map, def).text)
        return advice_against(map, def);
    return loss_percent_left(loss) >= UNHURT
               ? phrase(
                     "They were hardly hit. Cover every way that they take.")
               : phrase("More damage: upgrade, and spend all your gold.");
}
