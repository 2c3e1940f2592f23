#include "content/cards/hand.h"

#include "base/names.h"
#include "content/cards/deck.h"
#include "content/cards/effects.h"
#include "content/cards/keys.h"
#include "content/keys.h"
#include "content/load.h"
#include "content/write.h"
#include "sim/mode.h"

#include <inttypes.h>

enum { SCORE_MAX = 1000 * WHOLE };

static void choose_card(const Map *map, const char *name, Deal deal,
                        bool *is_chosen, Problems *problems)
{
    const Card *card = deck_find(&map->cards, name);
    int kinds = deal.only_modifiers ? 1 << CARD_MODIFIER : ~0;
    Spelling spelling =
        card ? (Spelling){0} : deck_spell(&map->cards, name, kinds);
    if (!card)
        problem(problems, 0,
                "there is no card '%.40s'; %s'glacis cards' lists them", name,
                spelling_guess(&spelling, '\'').text);
    else if (!has_bit(kinds, card->kind))
        problem(problems, 0,
                "the card '%s' is of the kind %s, and only modifiers can be "
                "played here; sim and solve take any card",
                card->name, CARD_KIND_NAMES[card->kind]);
    else if (is_chosen[card - map->cards.items])
        problem(problems, 0, "the card '%s' is named twice; name it once",
                card->name);
    else
        is_chosen[card - map->cards.items] = true;
}

/* The caller frees the array, and not its cards, which are the map's. */
static Deck choose(const Map *map, Deal deal, Problems *problems)
{
    bool *is_chosen = allocate((size_t)map->cards.count + 1);
    Names names = names_split(deal.cards, ", ");
    for (int i = 0; i < names.count; i++)
        choose_card(map, names.items[i], deal, is_chosen, problems);
    Deck chosen = {0};
    for (int i = 0; i < map->cards.count; i++)
        if (is_chosen[i])
            ARRAY_PUSH(chosen, map->cards.items[i]);
    names_free(&names);
    free(is_chosen);
    return chosen;
}

static void play_each(Map *map, const Card *cards, int count,
                      void (*play)(Map *, Setting *), Problems *problems)
{
    for (int i = 0; i < count; i++) {
        config_t config;
        play(map, report_to(problems, syntax_open(cards[i].text, &config)));
        config_destroy(&config);
    }
}

/* The toolbox comes first, so that a tower which one card brings gets the
 * patches of all the others. */
static void play(Map *map, const Card *cards, int count, Problems *problems)
{
    map->format = MAP_FORMAT;
    play_each(map, cards, count, card_change_toolbox, problems);
    play_each(map, cards, count, card_patch, problems);
    for (int i = 0; i < count; i++) {
        int64_t score = amount_scale(map->balance.score, cards[i].score);
        map->balance.score = (int)MIN(MAX(score, 1), SCORE_MAX);
    }
}

static void play_challenge(Map *map, int number, Problems *problems)
{
    const Card *card = &map->challenges.items[number - 1];
    play(map, card, 1, problems);
    map->hand.challenge = number;
    memcpy(map->hand.title, card->name, sizeof map->hand.title);
    memcpy(map->hand.about, card->about, sizeof map->hand.about);
}

/* Each description ends with a |. One that doesn't fit is left empty. */
static void note_abouts(CardHand *hand, const Deck *cards)
{
    int length = 0;
    for (int i = 0; i < MIN(cards->count, HAND_LENGTH); i++) {
        const char *about = cards->items[i].about;
        int room = HAND_LENGTH - length - (cards->count - i);
        if ((int)strlen(about) <= room)
            for (; *about; about++)
                hand->abouts[length++] = (char)(*about == '|' ? '/' : *about);
        hand->abouts[length++] = '|';
    }
    hand->abouts[length] = '\0';
}

void hand_name(CardHand *hand, const Deck *cards)
{
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (const Card, card, *cards)
        fprintf(out, "%s%s", card == cards->items ? "" : ",", card->name);
    char *names = writer_close(&writer);
    snprintf(hand->cards, sizeof hand->cards, "%s", names);
    free(names);
    note_abouts(hand, cards);
}

/* Copies up to a separator, and moves past that. */
static void take_part(const char **text, const char *separator, char *part,
                      size_t size)
{
    size_t length = strcspn(*text, separator);
    snprintf(part, size, "%.*s", (int)length, *text);
    *text += length + ((*text)[length] != '\0');
}

Deck hand_cards(const CardHand *hand)
{
    Deck cards = {0};
    Card card = {.kind = CARD_MODIFIER};
    memcpy(card.name, hand->title, NAME_SIZE);
    memcpy(card.about, hand->about, ABOUT_SIZE);
    if (hand->challenge)
        ARRAY_PUSH(cards, card);
    for (const char *names = hand->cards, *abouts = hand->abouts; *names;) {
        take_part(&names, ",", card.name, NAME_SIZE);
        take_part(&abouts, "|", card.about, ABOUT_SIZE);
        ARRAY_PUSH(cards, card);
    }
    return cards;
}

bool hand_holds(const CardHand *hand, const char *name)
{
    return names_listed(name, hand->cards, ",");
}

static void play_cards(Map *map, const Deck *cards, Problems *problems)
{
    bool are_modifiers = true;
    EACH (const Card, card, *cards)
        are_modifiers &= card->kind == CARD_MODIFIER;
    uint64_t under = are_modifiers ? map_terms(map, 0) : 0;
    play(map, cards->items, cards->count, problems);
    hand_name(&map->hand, cards);
    if (are_modifiers)
        snprintf(map->hand.base_terms, sizeof map->hand.base_terms,
                 "%016" PRIx64, under);
}

static bool refuse_commander(const Map *map, const char *name,
                             Problems *problems)
{
    Spelling spelling = {.typed = name};
    EACH (const CommanderDef, def, map->commanders)
        spelling_offer(&spelling, def->name);
    EACH (const CommanderDef, def, map_library()->commanders)
        spelling_offer(&spelling, def->name);
    return problem(problems, 0,
                   "there is no commander '%.40s'; %s'glacis commanders' "
                   "lists them",
                   name, spelling_guess(&spelling, '\'').text);
}

/* Whether a choice of commander is one that the map itself offers. */
static bool offers_commander(const Map *map, const char *name)
{
    return !name || commanders_find(&map->commanders, name) >= 0 ||
           (text_same(name, NO_COMMANDER) && map->commanders.count == 0);
}

void hand_choose_commander(Map *map, const char *name)
{
    int kind = name ? commanders_find(&map->commanders, name) : 0;
    map->hand.commander = MAX(kind, 0);
    if (map->half)
        map->half->hand.commander = map->hand.commander;
}

/* Leaves the map only this standard commander, or none. */
static void invite_commander(Map *map, const char *name)
{
    const Commanders *standard = &map_library()->commanders;
    int kind = commanders_find(standard, name);
    map->format = MAP_FORMAT;
    map->commanders.count = 0;
    if (kind >= 0)
        ARRAY_PUSH(map->commanders, standard->items[kind]);
}

/* Lists an invited commander among the cards that are on the map. */
static void note_guest(Map *map, const Deck *cards)
{
    Card guest = {.name = "no-commander", .about = "You have no commander."};
    EACH (const CommanderDef, def, map->commanders) {
        memcpy(guest.name, def->name, NAME_SIZE);
        memcpy(guest.about, def->about, ABOUT_SIZE);
    }
    Deck all = {0};
    ARRAY_COPY(all, *cards);
    ARRAY_PUSH(all, guest);
    hand_name(&map->hand, &all);
    ARRAY_FREE(all);
}

/* The patched map is written and read back. That works out everything that
 * depends on its definitions, and checks it like any other map. */
static Map *patched(Map *map, Deal deal, const Deck *cards,
                    Problems *problems)
{
    Problems own = {0};
    if (deal.challenge > 0)
        play_challenge(map, deal.challenge, &own);
    bool has_guest = !offers_commander(map, deal.commander);
    if (has_guest)
        invite_commander(map, deal.commander);
    if (cards->count > 0)
        play_cards(map, cards, &own);
    if (has_guest)
        note_guest(map, cards);
    if (deal.commander)
        hand_choose_commander(map, deal.commander);
    char *text = map_write(map);
    Map *read = own.count == 0 ? map_parse_whole(text, &own) : NULL;
    if (read)
        memcpy(read->id, map->id, sizeof read->id);
    else
        problem(problems, 0, "%s can't go on this map: %s",
                cards->count > 0 ? "these cards"
                : deal.challenge ? "that challenge"
                                 : "that commander",
                own.cause);
    problems_clear(&own);
    free(text);
    return read;
}

static bool can_deal(const Map *map, Deal deal, Problems *problems)
{
    if (!map_mode(map)->takes_cards)
        return problem(problems, 0,
                       "this kind of game has no cards or challenges, and no "
                       "choice of commander");
    const char *name = deal.commander;
    if (!offers_commander(map, name) && !text_same(name, NO_COMMANDER) &&
        commanders_find(&map_library()->commanders, name) < 0)
        return refuse_commander(map, name, problems);
    if (deal.challenge > map->challenges.count)
        return problem(problems, 0, "this map has %s",
                       map->challenges.count ? "only one challenge"
                                             : "no challenges");
    return true;
}

Map *hand_deal(Map *map, Deal deal, Problems *problems)
{
    if (!map || (!deal.challenge && !deal.cards && !deal.commander))
        return map;
    map_offer_cards(map);
    int before = problems->count;
    Deck cards = can_deal(map, deal, problems) ? choose(map, deal, problems)
                                               : (Deck){0};
    if (problems->count == before && !deal.challenge && cards.count == 0 &&
        offers_commander(map, deal.commander)) {
        hand_choose_commander(map, deal.commander);
        return map;
    }
    Map *dealt = problems->count == before
                     ? patched(map, deal, &cards, problems)
                     : NULL;
    ARRAY_FREE(cards);
    map_free(map);
    return dealt;
}

Map *hand_play(Map *map, const Deck *cards, Problems *problems)
{
    Map *dealt = patched(map, (Deal){0}, cards, problems);
    map_free(map);
    return dealt;
}

/* Partners have different commanders, so standard ones fill a short list. */
static void add_commanders(Map *map, int seats)
{
    Commanders *own = &map->commanders;
    EACH (const CommanderDef, def, map_library()->commanders)
        if (own->count < seats && commanders_find(own, def->name) < 0)
            ARRAY_PUSH(*own, *def);
}

Map *hand_seat(Map *map, int seats, Problems *problems)
{
    if (!map || seats == map_seats(map))
        return map;
    int fixed = map_mode(map)->fixed_seats;
    if (fixed) {
        problem(problems, 0, "this kind of game is always for %s",
                fixed == 2 ? "two" : "one");
        map_free(map);
        return NULL;
    }
    map->format = MAP_FORMAT;
    map->hand.seats = seats > 1 ? seats : 0;
    if (map->commanders.count > 0)
        add_commanders(map, seats);
    return map;
}
