#include "words/choices.h"

#include "base/plural.h"
#include "content/cards/keys.h"
#include "content/keys.h"
#include "content/siege/battle.h"
#include "content/siege/draft.h"
#include "content/siege/plan.h"
#include "words/changes.h"
#include "words/phrases.h"

Face face_of_card(const Card *card)
{
    return (Face){card, card->name, card_title(card->name),
                  phrase("%s", card->kind == CARD_RELIC && card->offered
                                   ? RARITY_NAMES[card->rarity]
                                   : CARD_KIND_NAMES[card->kind]),
                  .about = phrase("%s", card->about)};
}

Phrase phrase_improvement(const Card *card)
{
    const Card *second = plan_improvement(card);
    return text_same(second->name, card->name)
               ? phrase("When improved, it counts twice.")
               : phrase("When improved: %s", second->about);
}

Phrase phrase_veteran(const Veteran *veteran)
{
    return phrase("%s the %s", veteran->name, veteran->tower);
}

/* Some of the things that a run has, to be named in a sentence. */
typedef struct {
    Phrase names[4];
    int count;
} Some;

static void note(Some *some, bool applies, const char *name)
{
    if (applies && some->count < LENGTH(some->names))
        some->names[some->count] = phrase("%s", name);
    some->count += applies;
}

/* `noun` is for names that could be taken for something else. */
static Phrase yours(Some some, const char *noun)
{
    int most = LENGTH(some.names);
    if (some.count > most)
        some.names[most - 1] = phrase("%d more", some.count - most + 1);
    return phrase("Your %s%s", noun,
                  phrase_list(some.names, MIN(some.count, most)).text);
}

static bool bytes_differ(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) != 0;
}

/* `after` comes from draft_patch. It is a copy of `before`, so even their
 * padding is the same. */
#define DIFFERS(list, i) \
    bytes_differ(&before->list.items[i], &after->list.items[i], \
                 ITEM_SIZE(after->list))

/* A card that waits for a slow or a burn names what gives those. */
static Phrase phrase_trigger(const Map *map, const Card *card)
{
    int wanted =
        card->needs & (1 << TRAIT_SLOW | 1 << TRAIT_BURN | 1 << TRAIT_EXPOSE);
    Some some = {0};
    EACH (const TowerDef, def, map->towers)
        note(&some, draft_traits(&def->stats[0][0].gun.shot) & wanted,
             def->name);
    EACH (const PowerDef, def, map->powers)
        note(&some, draft_traits(&def->shot) & wanted, def->name);
    return some.count ? phrase("%s can set it off.", yours(some, "").text)
                      : (Phrase){""};
}

static Phrase phrase_users(const Map *before, const Map *after,
                           const Card *card)
{
    const Balance *old = &before->balance, *now = &after->balance;
    Some some = {0};
    int guns = 0, towers = 0;
    for (int i = 0; i < after->towers.count; i++) {
        const TowerDef *def = &after->towers.items[i];
        const Stats *stats = &def->stats[0][0];
        /* Rare cards change what shots do, and soldiers fire none. */
        bool is_left_out = stats->soldiers.count && card->rarity == RARE;
        note(&some, !def->wall && !is_left_out && DIFFERS(towers, i),
             def->name);
        guns += stats->gun.cooldown && !is_left_out;
        towers += !def->wall;
    }
    if (some.count >= guns && *phrase_trigger(after, card).text)
        return phrase_trigger(after, card);
    if (some.count == towers || old->move_time != now->move_time)
        return phrase("It works on all your towers.");
    for (int i = 0; i < after->powers.count; i++)
        note(&some,
             DIFFERS(powers, i) || old->power_price != now->power_price,
             after->powers.items[i].name);
    for (int i = 0; i < after->commanders.count; i++)
        note(&some, DIFFERS(commanders, i), after->commanders.items[i].name);
    return some.count ? phrase("%s will use this.", yours(some, "").text)
                      : phrase_trigger(after, card);
}

/* A rule about the whole battle is measured against the last one. */
static Phrase phrase_use(const World *world, const Map *before,
                         const Map *after, const Card *card)
{
    const Balance *old = &before->balance, *now = &after->balance;
    int built = 0;
    EACH (const Tower, tower, world->towers)
        built += !tower->def->wall;
    if (old->tower_limit != now->tower_limit)
        return phrase("You had %s in the last battle.",
                      counted(built, "tower").text);
    if (old->hoard != now->hoard || old->interest != now->interest)
        return phrase("You ended the last battle with %s gold.",
                      figure(world->gold).text);
    if (old->laps != now->laps)
        return phrase(
            "You are missing %s.",
            counted(world_starting_lives(world) - world->lives, "life").text);
    return phrase_users(before, after, card);
}

static void describe_new_tower(Face *face, const Run *run, const Map *before,
                               int kind)
{
    const TowerDef *def = &before->towers.items[kind];
    const Gun *gun = &def->stats[0][0].gun;
    const ShotDef *shot = &gun->shot;
    Some helpers = {0};
    EACH (const Card, card, run->hand) {
        Map *after = draft_patch(before, card);
        note(&helpers, card->kind == CARD_RELIC && DIFFERS(towers, kind),
             card_title(card->name).text);
        map_free(after);
    }
    face->use =
        helpers.count
            ? phrase(
                  "%s will help it.",
                  yours(helpers, helpers.count > 1 ? "cards " : "card ").text)
            : phrase("It joins your towers.");
    face->numbers = phrase("It costs %d gold, with range %s.", def->cost,
                           phrase_tiles(gun->range).text);
    if (gun->cooldown && shot->damage)
        phrase_append(
            &face->numbers, " ",
            phrase("It does %s %s damage every %s.",
                   phrase_points(shot->damage, shot->damage_rest).text,
                   DAMAGE_NAMES[shot->type],
                   phrase_time(gun_reload(gun)).text));
    phrase_append(&face->numbers, " ", phrase_limits(def));
}

static void describe_new_power(Face *face, const Map *after,
                               const PowerDef *def)
{
    face->use = phrase("You would have %d of %d powers.", after->powers.count,
                       POWERS_MAX);
    face->numbers = phrase(
        "%s.", title_of(phrase_power(def, def->shot.damage).text).text);
}

/* Compares a battle with what it would be after the choice. */
static void describe_card(Face *face, const World *world, const Map *before,
                          const RunOffer *offer, const RunChoice *choice)
{
    const Card *card = face->card;
    Run run = run_now(world);
    run_take(&run, offer, choice);
    Map *after = run_battle(&run, &before->hand.siege.front);
    int tower = map_find_tower(after, choice->gains);
    int power = map_find_power(after, choice->gains);
    if (card->kind == CARD_TOWER && tower >= 0) {
        describe_new_tower(face, &run, after, tower);
    } else if (card->kind == CARD_POWER && power >= 0) {
        describe_new_power(face, after, &after->powers.items[power]);
    } else {
        Map *patched = draft_patch(before, card);
        if (*choice->gains)
            face->use = phrase_use(world, before, patched, card);
        map_free(patched);
        /* A rare card is a rule, which its numbers don't explain. */
        if (card->rarity != RARE || !*choice->gains)
            face->numbers = phrase_changes(before, after);
    }
    map_free(after);
    run_free(&run);
}

static Face face_of_veteran(const World *world, const Map *battle,
                            const Veteran *veteran)
{
    const Veteran *old = &world->map->hand.siege.veteran;
    Face face = {.picture = veteran->tower,
                 .title = phrase("%s", veteran->name),
                 .kind = phrase("%s", veteran->tower),
                 .about =
                     phrase("%s in %s.", counted(veteran->kills, "kill").text,
                            counted(veteran->battles, "battle").text)};
    Phrase upgrades[BRANCHES * TIERS];
    int count = 0, kind = map_find_tower(battle, veteran->tower);
    for (int branch = 0; kind >= 0 && branch < BRANCHES; branch++)
        for (int tier = 0; tier < veteran->tiers[branch]; tier++)
            upgrades[count++] = phrase(
                "%s", battle->towers.items[kind].upgrades[branch][tier].name);
    face.use =
        count ? phrase("It keeps the %s %s.", noun_for(count, "upgrade").text,
                       phrase_list(upgrades, count).text)
              : phrase("It has no upgrade to keep.");
    if (text_same(old->name, veteran->name))
        phrase_append(&face.about, " ",
                      phrase("It is already your veteran."));
    else if (*old->name)
        face.numbers = phrase("%s goes home.", phrase_veteran(old).text);
    return face;
}

/* Outside an event, the card is the whole choice, so it is not repeated. */
static Phrase phrase_terms(const RunOffer *offer, const RunChoice *choice)
{
    Phrase terms = {""};
    if (choice->coins)
        phrase_add(&terms, "%s %s", choice->coins < 0 ? "pay" : "gain",
                   counted(abs(choice->coins), "coin").text);
    if (choice->lives)
        phrase_add(&terms, "%s %s", choice->lives < 0 ? "lose" : "gain",
                   counted(abs(choice->lives), "life").text);
    if (offer->what != OFFER_OF_EVENT)
        return terms;
    if (*choice->loses)
        phrase_add(&terms, "lose %s", card_title(choice->loses).text);
    if (*choice->gains)
        phrase_add(&terms, "gain %s", card_title(choice->gains).text);
    if (*choice->improves)
        phrase_add(&terms, "improve %s", card_title(choice->improves).text);
    if (choice->sets_veteran)
        phrase_add(&terms, "%s your veteran",
                   *choice->veteran.name ? "upgrade" : "lose");
    return terms;
}

Face face_of_choice(const World *world, const Map *battle,
                    const RunOffer *offer, const RunChoice *choice)
{
    const Card *card = plan_card(*choice->gains      ? choice->gains
                                 : *choice->improves ? choice->improves
                                                     : choice->loses);
    Face face = {.picture = choice->lives   ? "lives"
                            : choice->coins ? "coins"
                                            : "",
                 .title =
                     title_of(*choice->about ? choice->about : choice->name)};
    if (card) {
        face = face_of_card(card);
        describe_card(&face, world, battle, offer, choice);
    } else if (*choice->veteran.name) {
        face = face_of_veteran(world, battle, &choice->veteran);
    }
    if (card && !*choice->gains && *choice->improves)
        face.use = phrase_improvement(card);
    face.terms = phrase_terms(offer, choice);
    if (offer->what == OFFER_OF_VETERANS && choice->coins > 0)
        phrase_append(&face.about, " ",
                      phrase("You also %s.", face.terms.text));
    if (offer->what == OFFER_OF_CAMP && !card && !choice->lives)
        face.about = phrase("You already have all your lives.");
    return face;
}
