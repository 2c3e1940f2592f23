#include "content/cards/deck.h"

#include "content/cards/keys.h"

/* Leaves out the keys in `omit`, a list that ends with NULL, at any depth. */
static void write_inside(Setting *setting, const char *const *omit, FILE *out)
{
    for (int i = 0; i < config_setting_length(setting); i++) {
        Setting *item = setting_item(setting, i);
        const char *key = config_setting_name(item);
        if (key && text_index(key, omit) >= 0)
            continue;
        if (key)
            fprintf(out, "%s = ", key);
        if (config_setting_is_aggregate(item)) {
            fputc(config_setting_is_group(item) ? '{' : '(', out);
            write_inside(item, omit, out);
            fputc(config_setting_is_group(item) ? '}' : ')', out);
        } else {
            setting_write_scalar(item, out);
        }
        fputs(key ? "; " : ", ", out);
    }
}

/* If this returns false, there is nothing to free. */
static bool read_card(const Field *table, Setting *group, Card *card)
{
    if (!read_new(table, group, card) ||
        !read_required(group, "name", "\"swift\""))
        return false;
    Writer writer;
    write_inside(group, (const char *[]){NULL}, writer_open(&writer));
    card->text = writer_close(&writer);
    return true;
}

/* A file's card replaces a standard or shared card of the same name. */
static void read_deck(Deck *deck, Setting *list)
{
    int count = read_list(list, 0, CARDS_MAX);
    int inherited = deck->count;
    for (int i = 0; i < count; i++) {
        Card card = {0};
        if (!read_card(CARD_KEYS, setting_item(list, i), &card))
            continue;
        const Card *old = deck_find(deck, card.name);
        int place = old ? (int)(old - deck->items) : 0;
        if (old && place < inherited) {
            free(old->text);
            ARRAY_REMOVE(*deck, place);
            inherited--;
        } else if (old && *card.name) {
            COMPLAIN(setting_item(list, i),
                     "there are two cards called \"%s\"; keep one",
                     card.name);
        }
        ARRAY_PUSH(*deck, card);
    }
}

void read_cards(Map *map, Setting *root)
{
    read_deck(&map->cards, setting_member(root, "cards"));
    Setting *list = setting_member(root, "challenges");
    if (list)
        deck_free(&map->challenges);
    int count = read_list(list, 0, CHALLENGES);
    for (int i = 0; i < count; i++) {
        Card card = {0};
        if (read_card(CHALLENGE_KEYS, setting_item(list, i), &card))
            ARRAY_PUSH(map->challenges, card);
    }
}

void deck_copy(Deck *to, const Deck *from)
{
    ARRAY_COPY(*to, *from);
    EACH (Card, card, *to)
        card->text = must_have(strdup(card->text));
}

const Card *deck_find(const Deck *deck, const char *name)
{
    EACH (const Card, card, *deck)
        if (text_same(card->name, name))
            return card;
    return NULL;
}

Spelling deck_spell(const Deck *deck, const char *typed, int kinds)
{
    Spelling spelling = {.typed = typed};
    EACH (const Card, card, *deck)
        if (has_bit(kinds, card->kind))
            spelling_offer(&spelling, card->name);
    return spelling;
}

void card_write_rules(const Card *card, FILE *out)
{
    static const char *const LOOKS[] = {"about", "glyph", "colour", "sprite",
                                        NULL};
    config_t config;
    write_inside(syntax_open(card->text, &config), LOOKS, out);
    config_destroy(&config);
}
