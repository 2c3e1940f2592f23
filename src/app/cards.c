/* glacis cards and glacis commanders: they list what --with and --commander
 * can put on a map. */
#include "app/app.h"
#include "content/cards/keys.h"
#include "content/embedded.h"
#include "content/load.h"

static void print_card(const char *name, const char *kind, const Card *card)
{
    static const Field SCORE = {"score", .type = AS_FACTOR};
    printf("%s%*s kind=%s score=%-5s rarity=%s", name,
           MAX(12 - text_width(name), 0), "", kind,
           field_numeral(&SCORE, card->score).text,
           RARITY_NAMES[card->rarity]);
    if (name != card->name)
        printf(" %s.", card->name);
    printf(" %s\n", card->about);
}

int run_cards(const Options *options)
{
    Problems problems = {0};
    Map *map = store_open_map(options->store,
                              app_operand(options, SKIRMISH_FILES[0].name),
                              &problems);
    if (!map)
        return app_fail(&problems);
    map_offer_cards(map);
    EACH (const Card, card, map->cards)
        if (card->kind != CARD_ELITE)
            print_card(card->name, CARD_KIND_NAMES[card->kind], card);
    for (int i = 0; i < map->challenges.count; i++)
        print_card((char[]){(char)('1' + i), '\0'}, "challenge",
                   &map->challenges.items[i]);
    map_free(map);
    return STATUS_OK;
}

int run_commanders(const Options *options)
{
    Problems problems = {0};
    Map *map =
        options->operand_count
            ? store_open_map(options->store, options->operands[0], &problems)
            : NULL;
    if (options->operand_count && !map)
        return app_fail(&problems);
    EACH (const CommanderDef, def, (map ? map : map_library())->commanders)
        printf("%s%*s %s\n", def->name, MAX(9 - text_width(def->name), 0), "",
               def->about);
    map_free(map);
    return STATUS_OK;
}
