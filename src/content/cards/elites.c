#include "content/cards/elites.h"

#include "content/cards/deck.h"
#include "content/cards/keys.h"
#include "content/key_rows.h"
#include "content/keys.h"
#include "content/sections/kinds.h"

bool patch_takes_enemy(const Patch *patch, const Map *map,
                       const EnemyDef *def)
{
    bool is_named = patch_names(patch, def->name) ||
                    (def->elite &&
                     patch_names(patch, map->enemies.items[def->base].name));
    return is_named && patch_suits(patch, def);
}

static const Card *read_card_name(const Map *map, Setting *setting)
{
    const char *name = setting_text(setting);
    const Card *card = deck_find(&map->cards, name);
    if (!card) {
        Spelling spelling = deck_spell(&map->cards, name, 1 << CARD_ELITE);
        refuse_name(setting, "card", &spelling);
    }
    return card;
}

/* Mistakes inside the card are reported where the card is defined, not
 * here. */
static bool apply_card(const Map *map, EnemyDef *def, int base,
                       const Card *card, Setting *place)
{
    config_t config;
    Setting *patches =
        setting_member(syntax_open(card->text, &config), "enemies");
    int count = MIN(several_count(patches), PATCHES_MAX);
    def->elite = true;
    def->base = base;
    for (int i = 0; i < count; i++) {
        Patch patch =
            patch_read(several_item(patches, i), ENEMY_KEYS, ENEMY_KEYS);
        if (patch_takes_enemy(&patch, map, def))
            patch_apply(&patch, def);
        patch_free(&patch);
    }
    config_destroy(&config);
    if (*card->about)
        memcpy(def->about, card->about, sizeof def->about);
    return count > 0 ||
           COMPLAIN(
               place,
               "the card \"%s\" has no 'enemies', so it can't make an elite",
               card->name);
}

bool elite_make(const Map *map, EnemyDef *def, int base, Setting *card)
{
    const Card *found = read_card_name(map, card);
    return found && apply_card(map, def, base, found, card);
}

static int add_elite(Map *map, int base, const char *name, const Card *card,
                     Setting *place)
{
    EnemyDef def = map->enemies.items[base];
    if (mbstowcs(NULL, name, 0) > NAME_MAX_LENGTH) {
        COMPLAIN(place,
                 "this elite's name would be longer than %d characters; "
                 "shorten the name of its enemy or its card",
                 NAME_MAX_LENGTH);
        return -1;
    }
    if (map->enemies.count >= ENEMY_KINDS_MAX) {
        COMPLAIN(place, "each elite is a kind of enemy, and the limit is %d",
                 ENEMY_KINDS_MAX);
        return -1;
    }
    if (!apply_card(map, &def, base, card, place))
        return -1;
    snprintf(def.name, sizeof def.name, "%s", name);
    def.is_derived = true;
    check_family(map, &def, place);
    ARRAY_PUSH(map->enemies, def);
    return map->enemies.count - 1;
}

int elite_kind(Map *map, int base, Setting *card)
{
    const Card *found = read_card_name(map, card);
    if (!found)
        return -1;
    char *name =
        text_format("%s-%s", found->name, map->enemies.items[base].name);
    int kind = map_find_enemy(map, name);
    if (kind < 0) {
        kind = add_elite(map, base, name, found, card);
    } else if (!map->enemies.items[kind].elite) {
        COMPLAIN(card,
                 "this elite would be called \"%s\", but another enemy has "
                 "that name; rename that enemy",
                 name);
        kind = -1;
    }
    free(name);
    return kind;
}
