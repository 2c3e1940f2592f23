/* The cards that a map knows or has on it. No rule reads these, because
 * content/cards/ has changed the definitions before the first tick. */
#pragma once

#include "sim/siege.h"

enum { CHALLENGES = 2 };

typedef enum {
    CARD_MODIFIER,
    CARD_RELIC,
    CARD_CURSE,
    CARD_TOWER,
    CARD_POWER,
    CARD_ELITE, /* for one kind of enemy, and not for a whole map */
} CardKind;

typedef enum { COMMON, UNCOMMON, RARE, RARITIES } Rarity;

/* What a toolbox can have: each DamageType, and then these. */
enum {
    TRAIT_SLOW = DAMAGE_TYPES,
    TRAIT_BURN,
    TRAIT_SPLASH,
    TRAIT_JUMPS,
    TRAIT_EXPOSE,
    TRAIT_POWER,
    TRAIT_RECHARGE, /* its powers have cooldowns, and no price */
    TRAIT_SALE      /* towers can be sold, at a loss */
};

/* A card that could be put on a map. A challenge is a card too. */
typedef struct {
    char name[NAME_SIZE], about[ABOUT_SIZE];
    int kind, rarity;
    int offered; /* if not, only --with or a saved run can have it */
    int score;   /* multiplies the game's */
    int needs;   /* a bit for each trait without which Siege won't offer it */
    char *text;  /* all its settings, which are read when it is played */
} Card;

typedef ARRAY(Card) Deck;

/* Whether it is of a kind that a run of Siege can be offered. */
static inline bool card_is_drafted(const Card *card)
{
    return card->kind != CARD_MODIFIER && card->kind != CARD_ELITE;
}

/* The cards that are on a map, and its number of seats. All zeroes is a plain
 * game for one player. */
typedef struct {
    int challenge;                   /* from 1 */
    char title[NAME_SIZE];           /* the challenge's */
    char cards[4 * HAND_LENGTH + 1]; /* their names, as in "swift,fog" */
    /* What the challenge does, and the cards: see hand_cards. */
    char about[ABOUT_SIZE], abouts[4 * HAND_LENGTH + 1];
    /* If they are all modifiers: a hash of the map under them, in hex. */
    char base_terms[4 * 16 + 1];
    int seats;     /* of a co-op game, or 0 */
    int commander; /* the first seat's, among the map's, from 0 */
    Siege siege;
} CardHand;

static inline void deck_free(Deck *deck)
{
    EACH (Card, card, *deck)
        free(card->text);
    ARRAY_FREE(*deck);
}
