#include "screens/play/advice.h"

#include "base/names.h"
#include "base/plural.h"
#include "content/art.h"
#include "words/phrases.h"

/* A sentence of advice is useless if this map has none of the towers that it
 * names. If the map has only some, the others are added to `missing`. */
static bool is_useful(const Map *map, const char *sentence, Phrase *missing)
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
        phrase_append(missing, " or ", own);
    return has_any || !*own.text;
}

Phrase advice_against(const Map *map, const EnemyDef *def)
{
    Phrase advice = {""}, missing = {""};
    for (const char *at = def->counter; *at; at += strspn(at, " ")) {
        const char *stop = strstr(at, ". ");
        Phrase sentence =
            stop ? phrase("%.*s.", (int)(stop - at), at) : phrase("%s", at);
        if (is_useful(map, sentence.text, &missing))
            phrase_append(&advice, " ", sentence);
        at += strlen(sentence.text);
    }
    if (*missing.text)
        phrase_append(&advice, " ",
                      phrase("(You have no %s.)", missing.text));
    return advice;
}

static bool ignores(const EnemyDef *def, int type)
{
    return has_bit(def->resists, type) && def->resistance >= WHOLE;
}

Phrase advice_if_unhurt(const World *world, const EnemyDef *def)
{
    bool has_gun = false, can_hit = false;
    EACH (const Tower, tower, world->towers) {
        const ShotDef *shot = &tower->stats->gun.shot;
        if (!tower->stats->gun.cooldown || (!shot->damage && !shot->burn))
            continue;
        has_gun = true;
        if (def->flies && !shot->air)
            continue;
        can_hit = true;
        if ((shot->damage && !ignores(def, shot->type)) ||
            (shot->burn && !ignores(def, FIRE)))
            return (Phrase){""};
    }
    if (!has_gun)
        return (Phrase){""};
    Phrase name = noun_for(1, def->name);
    return can_hit
               ? phrase("None of your towers can hurt the %s, which ignores "
                        "%s damage.",
                        name.text, phrase_resistances(def, " and ").text)
               : phrase("None of your towers can hit the %s, which flies.",
                        name.text);
}

Phrase advice_after(const Map *map, const Loss *loss)
{
    enum { UNHURT = 90 };
    const EnemyDef *def = &map->enemies.items[loss->kind];
    if (def->armour || *phrase_traits(map, def).text)
        return advice_against(map, def);
    if (loss_percent_left(loss) >= UNHURT)
        return phrase(
            "Your towers barely hit them. Cover every path they take.");
    Phrase advice = advice_against(map, def);
    phrase_append(&advice, " ", phrase("Spend all your gold."));
    return advice;
}
