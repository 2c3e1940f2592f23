#include "content/siege/draft.h"

#include "base/names.h"
#include "content/cards/effects.h"
#include "content/cards/hand.h"

int draft_traits(const ShotDef *shot)
{
    return (shot->damage > 0) << shot->type |
           (shot->slow < WHOLE) << TRAIT_SLOW |
           (shot->burn > 0) << TRAIT_BURN |
           (shot->splash > 0) << TRAIT_SPLASH |
           (shot->jumps > 0) << TRAIT_JUMPS |
           (shot->expose > WHOLE) << TRAIT_EXPOSE;
}

/* Upgrades don't count, because the player may never buy them. */
static int traits_of(const Map *map)
{
    bool has_power = map->powers.count > 0;
    int traits = has_power << TRAIT_POWER |
                 (has_power && !map->balance.power_price) << TRAIT_RECHARGE |
                 (map->balance.sells && map->balance.resale < WHOLE)
                     << TRAIT_SALE;
    EACH (const TowerDef, def, map->towers)
        traits |= draft_traits(&def->stats[0][0].gun.shot);
    EACH (const PowerDef, def, map->powers)
        traits |= draft_traits(&def->shot) & ~((1 << DAMAGE_TYPES) - 1);
    return traits;
}

static bool has_room(const Map *map, const Card *card)
{
    int towers = 0;
    EACH (const TowerDef, def, map->towers)
        towers += !def->wall;
    return (card->kind != CARD_POWER || map->powers.count < POWERS_MAX) &&
           (card->kind != CARD_TOWER || towers < RUN_TOWERS_MAX);
}

#define DIFFER(a, b) \
    ((a).count > 0 && \
     memcmp((a).items, (b).items, (size_t)(a).count * ITEM_SIZE(a)) != 0)

static bool has_patch(Setting *card, const char *keys)
{
    bool has = false;
    for (int i = 0; i < config_setting_length(card); i++)
        has |= names_listed(config_setting_name(setting_item(card, i)), keys,
                            " ");
    return has;
}

Map *draft_patch(const Map *map, const Card *card)
{
    Map *scratch = allocate(sizeof *scratch);
    ARRAY_COPY(scratch->towers, map->towers);
    ARRAY_COPY(scratch->powers, map->powers);
    ARRAY_COPY(scratch->commanders, map->commanders);
    scratch->balance = map->balance;
    config_t config;
    card_patch(scratch, syntax_open(card->text, &config));
    config_destroy(&config);
    return scratch;
}

/* A card that is about the player's pieces has to change one. Lives that come
 * after a win need two more battles: one to win, and one to use them in. */
static bool changes_something(const Map *map, const Card *card)
{
    Map *scratch = draft_patch(map, card);
    config_t config;
    Setting *settings = syntax_open(card->text, &config);
    if (map->hand.siege.battles - map->hand.siege.battle < 2)
        scratch->balance.respite = map->balance.respite;
    bool changes = has_patch(settings, "towers upgrades powers commanders")
                       ? DIFFER(scratch->towers, map->towers) ||
                             DIFFER(scratch->powers, map->powers) ||
                             DIFFER(scratch->commanders, map->commanders)
                       : has_patch(settings, "enemies waves") ||
                             memcmp(&scratch->balance, &map->balance,
                                    sizeof(Balance)) != 0;
    config_destroy(&config);
    map_free(scratch);
    return changes;
}

static bool works_on(const Map *map, const Card *card)
{
    return has_bit(PIECES, card->kind) ||
           (!(card->needs & ~traits_of(map)) && changes_something(map, card));
}

bool draft_is_useful(const Map *map, const Card *card)
{
    return card_is_drafted(card) && !hand_holds(&map->hand, card->name) &&
           has_room(map, card) && works_on(map, card);
}

/* Playing a curse twice would double its drawback too. */
bool draft_can_improve(const Map *map, const Card *card)
{
    return card->kind != CARD_CURSE &&
           !names_listed(card->name, map->hand.siege.stronger, ",") &&
           works_on(map, card);
}

static bool is_on_offer(const RunOffer *offer, const Card *card)
{
    EACH (const RunChoice, choice, offer->choices)
        if (text_same(choice->gains, card->name))
            return true;
    return false;
}

typedef const Card *Ticket;

/* A card that builds on an effect, such as a burn, is twice as likely, which
 * helps a player to follow a plan. Nearly every toolbox has the other traits,
 * so their cards would be in every run. */
static int tickets_of(const Card *card, const int *odds)
{
    enum { EFFECTS = 1 << TRAIT_SLOW | 1 << TRAIT_BURN | 1 << TRAIT_EXPOSE };
    return odds[card->rarity] * (card->needs & EFFECTS ? 2 : 1);
}

/* Trying a card on the map is slow, so that is done only once it is drawn. */
static const Card *draw_from(const Map *map, const RunOffer *offer, int kinds,
                             const int *odds, Random *random)
{
    ARRAY(Ticket) hat = {0};
    EACH (const Card, card, siege_plan()->game->cards)
        for (int i = tickets_of(card, odds); i > 0; i--)
            if (card->offered && has_bit(kinds, card->kind))
                ARRAY_PUSH(hat, card);
    const Card *found = NULL;
    while (hat.count > 0 && !found) {
        const Card *drawn = hat.items[random_below(random, hat.count)];
        if (!is_on_offer(offer, drawn) && draft_is_useful(map, drawn))
            found = drawn;
        ARRAY_KEEP(Ticket, ticket, hat, *ticket != drawn);
    }
    ARRAY_FREE(hat);
    return found;
}

bool draft_card(const Map *map, const RunOffer *offer, int kinds,
                const int *odds, Random *random, char name[NAME_SIZE])
{
    static const int EVEN[RARITIES] = {1, 1, 1};
    const Card *card = draw_from(map, offer, kinds, odds, random);
    card = card ? card : draw_from(map, offer, kinds, EVEN, random);
    card = card ? card : draw_from(map, offer, RELICS, EVEN, random);
    if (card)
        memcpy(name, card->name, NAME_SIZE);
    return card;
}
