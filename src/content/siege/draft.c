#include "content/siege/draft.h"

#include "content/cards/effects.h"
#include "content/cards/hand.h"
#include "content/siege/front.h"
#include "content/siege/plan.h"

static int traits_of_shot(const ShotDef *shot)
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
    int traits = 0;
    EACH (const TowerDef, def, map->towers)
        traits |= traits_of_shot(&def->stats[0][0].gun.shot);
    EACH (const PowerDef, def, map->powers)
        traits |= traits_of_shot(&def->shot) & ~((1 << DAMAGE_TYPES) - 1);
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

/* Also true for a card that is not about towers or powers. */
static bool changes_something(const Map *map, const Card *card)
{
    Map *scratch = allocate(sizeof *scratch);
    ARRAY_COPY(scratch->towers, map->towers);
    ARRAY_COPY(scratch->powers, map->powers);
    config_t config;
    Setting *settings = syntax_open(card->text, &config);
    card_patch(scratch, settings, IGNORE_PROBLEMS);
    bool finds = DIFFER(scratch->towers, map->towers) ||
                 DIFFER(scratch->powers, map->powers) ||
                 !(setting_member(settings, "towers") ||
                   setting_member(settings, "upgrades") ||
                   setting_member(settings, "powers"));
    config_destroy(&config);
    map_free(scratch);
    return finds;
}

bool draft_is_useful(const Map *map, const Card *card)
{
    if (!card_is_drafted(card) || hand_holds(&map->hand, card->name) ||
        text_same(map->hand.siege.front.prize, card->name) ||
        (card->needs & ~traits_of(map)) || !has_room(map, card))
        return false;
    return card->kind == CARD_TOWER || card->kind == CARD_POWER ||
           changes_something(map, card);
}

bool draft_can_hurt(const Map *map, const EnemyDef *def)
{
    EACH (const TowerDef, tower, map->towers) {
        const Gun *gun = &tower->stats[0][0].gun;
        if (gun->cooldown && gun->shot.damage > 0 &&
            has_bit(tower->on, GROUND) && (gun->shot.air || !def->flies))
            return true;
    }
    return false;
}

static bool is_on_offer(const Siege *siege, const char *name)
{
    bool is = false;
    for (int i = 0; i < CARD_CHOICES; i++)
        is |= text_same(siege->cards[i], name);
    for (int i = 0; i < MAP_CHOICES; i++)
        is |= text_same(siege->fronts[i].prize, name);
    return is;
}

/* Picks a card whose kind is in `kinds`, or else a relic. A card that builds
 * on what the toolbox has is twice as likely, which helps a player to follow
 * a plan. */
static void draw_card(const Map *map, int kinds, Random *random,
                      char name[NAME_SIZE])
{
    ARRAY(const Card *) pool = {0};
    EACH (const Card, card, siege_plan()->game->cards)
        for (int i = card->needs ? 2 : 1; i > 0; i--)
            if (has_bit(kinds, card->kind))
                ARRAY_PUSH(pool, card);
    while (pool.count > 0 && !*name) {
        const Card **drawn = &pool.items[random_below(random, pool.count)];
        if (!is_on_offer(&map->hand.siege, (*drawn)->name) &&
            draft_is_useful(map, *drawn))
            memcpy(name, (*drawn)->name, NAME_SIZE);
        *drawn = pool.items[--pool.count];
    }
    ARRAY_FREE(pool);
    if (!*name && kinds != 1 << CARD_RELIC)
        draw_card(map, 1 << CARD_RELIC, random, name);
}

/* One card is a relic. One is a tower or a power, but less often late in the
 * run. One is a curse half of the time. Relics fill the other places. */
static void draw_cards(Map *map, Random *random)
{
    Siege *siege = &map->hand.siege;
    bool has_tower_or_power =
        random_below(random, siege->battles) >= siege->battle - 1;
    bool has_curse = random_below(random, 2);
    int kinds[CARD_CHOICES] = {1 << CARD_RELIC,
                               has_tower_or_power
                                   ? 1 << CARD_TOWER | 1 << CARD_POWER
                                   : 1 << CARD_RELIC,
                               has_curse ? 1 << CARD_CURSE : 1 << CARD_RELIC};
    int first = random_below(random, CARD_CHOICES);
    for (int i = 0; i < CARD_CHOICES; i++)
        draw_card(map, kinds[i], random,
                  siege->cards[(first + i) % CARD_CHOICES]);
}

static bool may_come(const Map *map, int battle, const Army *army)
{
    bool may = army->from <= battle && battle <= army->to &&
               (*army->boss != '\0') == plan_battle(battle)->boss;
    for (int i = 0; i < ARMY_KINDS && may; i++)
        may = draft_can_hurt(
            map, &map->enemies.items[map_find_enemy(map, army->kinds[i])]);
    return may;
}

/* Each army that may come is as likely as the next. */
Front draft_front(const Map *map, int battle, Random *random)
{
    Front front = {.seed = random_below(random, FRONT_SEED_MAX)};
    front_give_name(&front);
    const Army *drawn = siege_plan()->armies.items;
    int seen = 0;
    EACH (const Army, army, siege_plan()->armies)
        if (may_come(map, battle, army) && random_below(random, ++seen) == 0)
            drawn = army;
    memcpy(front.army, drawn->name, NAME_SIZE);
    return front;
}

/* Picks a front unlike this battle's, and unlike the other one on offer. */
static Front draw_new_front(const Map *map, Random *random)
{
    enum { TRIES = 50 };
    const Siege *siege = &map->hand.siege;
    for (int tries = 1;; tries++) {
        Front front = draft_front(map, siege->battle + 1, random);
        if (tries == TRIES ||
            (strcmp(front.army, siege->front.army) != 0 &&
             strcmp(front.army, siege->fronts[0].army) != 0 &&
             strcmp(front.name, siege->fronts[0].name) != 0))
            return front;
    }
}

/* One front is quiet and one perilous. Only the perilous one has a card to
 * win, and not in the last battle, after which a card is of no use. */
static void draw_fronts(Map *map, Random *random)
{
    Siege *siege = &map->hand.siege;
    int perilous = random_below(random, MAP_CHOICES);
    for (int i = 0; i < MAP_CHOICES; i++) {
        Front front = draw_new_front(map, random);
        front.perilous = i == perilous;
        if (front.perilous && siege->battle + 1 < siege->battles)
            draw_card(map, 1 << CARD_RELIC, random, front.prize);
        siege->fronts[i] = front;
    }
}

void draft_offers(Map *map, Random *random)
{
    draw_fronts(map, random);
    draw_cards(map, random);
}
