#include "words/phrases.h"

#include "content/keys.h"
#include "sim/defence/place.h"
#include "sim/defence/ranks.h"
#include "sim/defence/versus.h"
#include "sim/tower.h"
#include "words/land.h"
#include "words/siege.h"
#include "words/tricks.h"

typedef struct {
    const char *brief;
    const char *sentence; /* NULL if phrase_refusal works it out */
} Words;

static Words refusal_words(Refusal why)
{
    switch (why) {
    case REFUSED_GOLD: return (Words){"Not enough gold", NULL};
    case REFUSED_BOUNDS:
        return (Words){"Off the board", "That tile is off the board."};
    case REFUSED_TERRAIN: return (Words){"Wrong terrain", NULL};
    case REFUSED_OCCUPIED:
        return (Words){"Tile is occupied",
                       "That tile is occupied by a tower."};
    case REFUSED_CLEARANCE:
        return (Words){"Needs clearance",
                       "Too close to another tower: one of the two "
                       "needs clearance around it."};
    case REFUSED_ENEMY:
        return (Words){"An enemy is here", "An enemy is on that tile."};
    case REFUSED_SEAL:
        return (Words){"Would seal the way",
                       "That would seal off the exit. Enemies must always "
                       "have a way."};
    case REFUSED_EMPTY:
        return (Words){"No tower here", "There is no tower on that tile."};
    case REFUSED_MAXED:
        return (Words){"Complete", "That branch has no more upgrades."};
    case REFUSED_BRANCH:
        return (Words){"Locked", "Only one of a tower's branches can reach "
                                 "the third tier."};
    case REFUSED_WAVES:
        return (Words){"No more waves", "There are no more waves to call."};
    case REFUSED_CROWD:
        return (Words){"Too crowded", "Too many enemies are on their way. "
                                      "Clear a wave first."};
    case REFUSED_OVER:
        return (Words){"The game is over", "The game is over."};
    case REFUSED_RULES:
        return (Words){"Other rules",
                       "That was played under other rules. You can rewind to "
                       "the call of a wave instead."};
    case REFUSED_HISTORY: return (Words){"Nothing there", NULL};
    case REFUSED_COOLDOWN: return (Words){"Not ready", NULL};
    case REFUSED_CALM:
        return (Words){"No wave runs",
                       "A power can be used only while a wave runs."};
    case REFUSED_CHANGE:
        return (Words){"The board changes",
                       "The board changes before the next wave, so it can't "
                       "be called early."};
    case REFUSED_STUNNED:
        return (Words){"Under attack", "A tower can't be sold while it is "
                                       "stunned, or about to be."};
    case REFUSED_UNSOLD:
        return (Words){"No selling", "Towers can't be sold in this game."};
    case REFUSED_OWNER:
        return (Words){"Not yours",
                       "Only its owner can upgrade, aim or sell a tower."};
    case REFUSED_SEAT:
        return (Words){"No such partner", "No other player has that seat."};
    case REFUSED_PAST:
        return (Words){"Too late",
                       "A wave has run since, so that can't be undone."};
    case REFUSED_NEEDED:
        return (Words){"Needed", "What a partner has done since rests on "
                                 "that, so it can't be undone."};
    case REFUSED_SIDE:
        return (Words){"Not your half",
                       "That is not on your half of the board."};
    case REFUSED_LOCKED: return (Words){"Not open", NULL};
    case REFUSED_OFFER:
        return (Words){
            "Choose first",
            "The battle is won. Take one of the choices on offer."};
    case REFUSED_CHOICE:
        return (Words){"Not on offer", "No such choice is on offer."};
    case REFUSED_LACKED:
        return (Words){"Not in this run", "This run has not got that card."};
    case REFUSED_GAME:
        return (Words){"Not in this game",
                       "This kind of game has no such command."};
    case ACCEPTED:
    case REFUSALS: break;
    }
    return (Words){"", ""};
}

const char *refusal_in_brief(Refusal why)
{
    return refusal_words(why).brief;
}

static Phrase too_dear(const World *world, Command command)
{
    const Tower *tower = world_tower_at(world, command.tile);
    const char *name;
    int cost;
    if (command.type == COMMAND_BUILD) {
        const TowerDef *def = &world->map->towers.items[command.value];
        name = def->name;
        cost = def->cost;
    } else if (command.type == COMMAND_CLEAR) {
        name = "clearing forest";
        cost = world->map->balance.felling;
    } else if (command.type == COMMAND_GIVE) {
        name = "that gift";
        cost = command.value;
    } else if (rank_cost(world, tower)) {
        name = "the next rank";
        cost = rank_cost(world, tower);
    } else {
        const Upgrade *upgrade = tower_next_upgrade(tower, command.value);
        name = upgrade->name;
        cost = upgrade->cost;
    }
    return phrase("Not enough gold: %s costs %d, and you need %s more.",
                  title_of(name).text, cost,
                  figure(cost - world->purses[command.seat]).text);
}

Phrase phrase_footing(const TowerDef *def)
{
    Phrase list = {""};
    for (int i = 0; TERRAIN_NAMES[i]; i++)
        if (has_bit(def->on, i))
            phrase_append(&list, " or ", phrase("%s", TERRAIN_NAMES[i]));
    return list;
}

Phrase phrase_limits(const TowerDef *def)
{
    const Stats *stats = &def->stats[0][0];
    Phrase list = {""};
    if (!has_bit(def->on, GROUND))
        list = phrase("On %s only.", phrase_footing(def).text);
    if (def->clearance)
        phrase_append(&list, " ",
                      phrase("No tower within %d.", def->clearance));
    if (stats->uses)
        phrase_append(&list, " ",
                      phrase("%s uses%s.", figure(stats->uses).text,
                             stats->renews ? " a wave" : ""));
    if (stats->gun.cooldown && !stats->gun.shot.air)
        phrase_append(&list, " ", phrase("Misses flyers."));
    return list;
}

Phrase phrase_resistances(const EnemyDef *def, const char *separator)
{
    Phrase list = {""};
    for (int type = 0; type < DAMAGE_TYPES; type++)
        if (has_bit(def->resists, type))
            phrase_append(&list, separator, phrase("%s", DAMAGE_NAMES[type]));
    return list;
}

static Phrase wrong_terrain(const World *world, Command command)
{
    Terrain here = land_terrain(&world->land, command.tile);
    if (command.type == COMMAND_CLEAR)
        return phrase("There is no forest on that tile.");
    const TowerDef *def = &world->map->towers.items[command.value];
    if (here == FOREST && has_bit(def->on, GROUND))
        return phrase("The forest must be cleared first, for %d gold.",
                      world->map->balance.felling);
    return phrase("%s can't stand on %s: it needs %s.",
                  title_of(def->name).text,
                  here == HILL ? "a hill" : terrain_name(world->map, here),
                  phrase_footing(def).text);
}

static Phrase not_ready(const World *world, int seat, int kind)
{
    return phrase("%s needs %s more of a wave to be ready.",
                  title_of(world->map->powers.items[kind].name).text,
                  phrase_seconds(world->powers[seat].cooldowns[kind]).text);
}

/* The wave whose board a refused build would seal, if today's is safe. */
static int sealed_later(const World *world, Command command)
{
    const TowerDef *def = &world->map->towers.items[command.value];
    return place_seals_now(world, command.tile)
               ? 0
               : place_seals_at(world, def, command.tile);
}

static Phrase unsent(const World *world, Command command, Refusal why)
{
    const char *name = world->map->enemies.items[command.value].name;
    int index = send_find(world->map, command.value);
    if (index < 0)
        return phrase("No %s can be sent on this map.", name);
    const Send *send = &world->map->versus.sends[index];
    switch (why) {
    case REFUSED_CALM: return phrase("Sends begin with the first wave.");
    case REFUSED_LOCKED:
        return phrase("The %s send opens at wave %d.", name, send->opens);
    case REFUSED_COOLDOWN:
        return phrase(
            "The %s send is ready again in %s.", name,
            phrase_seconds(world->sides[command.seat].restocking[index])
                .text);
    case REFUSED_GOLD:
        return phrase("Not enough gold: the %s send costs %d.", name,
                      send->cost);
    default: return phrase("The other half is too crowded for more.");
    }
}

Phrase phrase_refusal(const World *world, Command command, Refusal why)
{
    if (command.type == COMMAND_SEND && why != REFUSED_GAME &&
        why != REFUSED_OVER)
        return unsent(world, command, why);
    if (why == REFUSED_WAVES && map_is_versus(world->map))
        return phrase("The waves come by the clock.");
    if (why == REFUSED_GOLD)
        return too_dear(world, command);
    if (why == REFUSED_TERRAIN)
        return wrong_terrain(world, command);
    if (why == REFUSED_COOLDOWN)
        return not_ready(world, command.seat, command.value);
    if (why == REFUSED_SEAL && sealed_later(world, command))
        return phrase(
            "That would seal the way when the board changes, at wave %d.",
            sealed_later(world, command));
    if (why == REFUSED_HISTORY && command.type == COMMAND_UNDO)
        return phrase("There is no build, upgrade or sale to undo.");
    if (why == REFUSED_HISTORY)
        return phrase("Only a wave that has been called can be rewound to.");
    return phrase("%s", refusal_words(why).sentence);
}

static Phrase leak(const Map *map, const Event *event)
{
    const char *name = map->enemies.items[event->kind].name;
    return phrase("%s %s got through with %s of %s health left.",
                  strchr("aeiou", *name) ? "An" : "A", name,
                  figure(event->left).text, figure(event->amount).text);
}

static Phrase power_title(const World *world, const Event *event)
{
    return phrase("%s",
                  title_of(world->map->powers.items[event->kind].name).text);
}

Phrase phrase_hand(const Map *map)
{
    Phrase names = {""}, all = {""};
    for (const char *at = map->hand.cards; *at; at += *at == ',') {
        int length = (int)strcspn(at, ",");
        phrase_append(&names, ", ", phrase("%.*s", length, at));
        at += length;
    }
    if (map->hand.challenge)
        all = phrase("Challenge: %s.", map->hand.title);
    if (*names.text)
        phrase_append(&all, " ", phrase("Cards: %s.", names.text));
    return all;
}

Phrase phrase_event(const World *world, const Event *event)
{
    const TowerDef *towers = world->map->towers.items;
    Figure amount = figure(event->amount);
    switch (event->type) {
    case EVENT_LEAK: return leak(world->map, event);
    case EVENT_WAVE:
        return event->amount ? phrase("Wave %d called early: +%s gold.",
                                      event->detail, amount.text)
                             : phrase("Wave %d is coming.", event->detail);
    case EVENT_SEND:
        return phrase("Sent %d %s. Income is now %s a wave.", event->detail,
                      world->map->enemies.items[event->kind].name,
                      amount.text);
    case EVENT_GIVE:
        return phrase("Seat %d gave seat %d %s gold.", event->seat + 1,
                      event->detail + 1, amount.text);
    case EVENT_PAY:
    case EVENT_CLEAR:
        if (map_is_versus(world->map))
            return phrase("Income: +%s gold.",
                          figure(event->amount + event->left).text);
        return event->left
                   ? phrase("Wave %d cleared: +%s gold, +%s interest.",
                            event->detail, amount.text,
                            figure(event->left).text)
                   : phrase("Wave %d cleared: +%s gold.", event->detail,
                            amount.text);
    case EVENT_BUILD:
        return phrase("%s built at %d %d.",
                      title_of(towers[event->kind].name).text,
                      tile_of(event->at).x, tile_of(event->at).y);
    case EVENT_UPGRADE:
        return phrase("%s upgraded: %s.",
                      title_of(towers[event->kind].name).text,
                      towers[event->kind]
                          .upgrades[event->detail][event->amount - 1]
                          .name);
    case EVENT_RANK:
        return phrase("%s is now of rank %s.",
                      title_of(towers[event->kind].name).text, amount.text);
    case EVENT_SELL:
        return phrase("%s sold for %s gold.",
                      title_of(towers[event->kind].name).text, amount.text);
    case EVENT_WORN:
        return phrase("%s wore out.",
                      title_of(towers[event->kind].name).text);
    case EVENT_POWER:
        return phrase("%s used at %d %d.", power_title(world, event).text,
                      tile_of(event->at).x, tile_of(event->at).y);
    case EVENT_FADE:
        return phrase("%s %s.", power_title(world, event).text,
                      event->detail ? "broken" : "is over");
    case EVENT_FELL:
        return phrase("Forest cleared at %d %d.", tile_of(event->at).x,
                      tile_of(event->at).y);
    case EVENT_RUBBLE:
        return phrase("Its rubble is a wall until no wave runs.");
    case EVENT_CHANGE: return phrase_change(world->map, event->detail);
    case EVENT_EVICT:
        return phrase("%s lost its ground: %s gold back.",
                      title_of(towers[event->kind].name).text, amount.text);
    case EVENT_WIN:
        return phrase("The last wave is cleared: %s of 3 stars.",
                      amount.text);
    case EVENT_OFFER:
    case EVENT_TAKE:
    case EVENT_BATTLE: return phrase_siege_event(world, event);
    default: return phrase_trick_event(world, event);
    }
}

Phrase phrase_value(const Field *field, int value)
{
    if (value == UNSET)
        return phrase("free");
    if (value == 0 && strcmp(field->key, "uses") == 0)
        return phrase("no end");
    switch (field->type) {
    case AS_FLAG: return phrase(value ? "yes" : "no");
    case AS_WORD: return phrase("%s", field->words[value]);
    case AS_TICKS: return value ? phrase_seconds(value) : phrase("ever");
    case AS_FACTOR: return phrase_decimal((int64_t)value * 100, WHOLE, "%");
    case AS_DISTANCE: return phrase_tiles(value);
    case AS_COUNT: return phrase("%s", figure(value).text);
    default: return phrase("%s", field_numeral(field, value).text);
    }
}

const char *field_label(const Field *field)
{
    return field->label ? field->label : field->key;
}

static Phrase percent(const char *what, int thousandths)
{
    return phrase("%s %s a second", what, phrase_share(thousandths).text);
}

Phrase phrase_traits(const Map *map, const EnemyDef *def)
{
    Phrase list = {""};
    const char *brood =
        def->family > 1 ? map->enemies.items[def->brood].name : "";
    for (int i = 0; i < DAMAGE_TYPES; i++)
        if (has_bit(def->resists, i))
            phrase_append(&list, ", ", phrase("resists %s", DAMAGE_NAMES[i]));
    if (def->flies)
        phrase_append(&list, ", ", phrase("flies"));
    if (def->blinks)
        phrase_append(&list, ", ", phrase("hides on every other tile"));
    if (def->explores)
        phrase_append(&list, ", ", phrase("searches mazes"));
    if (def->gun.cooldown)
        phrase_append(&list, ", ",
                      phrase("stuns towers within %s",
                             phrase_tiles(def->gun.range).text));
    if (def->regen)
        phrase_append(&list, ", ", percent("mends", def->regen));
    if (def->heals)
        phrase_append(&list, ", ", percent("heals others", def->heals));
    if (def->rage != WHOLE)
        phrase_append(&list, ", ",
                      phrase("%s when half dead",
                             def->rage > WHOLE ? "faster" : "slower"));
    if (def->sheds)
        phrase_append(&list, ", ", phrase("sheds %d %s", def->sheds, brood));
    if (def->splits)
        phrase_append(&list, ", ",
                      phrase("splits into %d %s", def->splits, brood));
    phrase_append(&list, ", ", phrase_tricks(map, def));
    return list;
}
