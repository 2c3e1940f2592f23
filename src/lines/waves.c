/* Line mode's answers about coming waves and about powers, and its report of
 * the lives lost at the end of a game. */

#include "base/plural.h"
#include "lines/answers.h"
#include "session/review.h"
#include "sim/defence/power.h"
#include "sim/tick.h"
#include "words/land.h"
#include "words/parties.h"
#include "words/phrases.h"

static void tell_party(FILE *out, const Map *map, const Party *party)
{
    if (party->is_first && party->has_new_board)
        say(out, "Before wave %d: %s", party->wave,
            phrase_change(map, party->wave).text);
    const EnemyDef *def = party_def(map, party);
    Phrase notes =
        def->armour ? phrase("armour %d", def->armour) : (Phrase){""};
    phrase_append(&notes, ", ", phrase_traits(map, def));
    Phrase gate = party_gate(map, party);
    say(out, "Wave %d: %s, health %s, from %s%s%s.", party->wave,
        counted(party->count, def->name).text, party_health(party).text,
        text_same(gate.text, "any") ? "any gate"
                                    : phrase("the %s", gate.text).text,
        *notes.text ? ", " : "", notes.text);
}

void answer_waves(FILE *out, const World *world)
{
    Parties parties = parties_of_game(world);
    int next = parties_next(&parties, world);
    if (next == parties.count)
        say(out, "There are no more waves.");
    for (int i = next; i < parties.count; i++)
        tell_party(out, world->map, &parties.items[i]);
    ARRAY_FREE(parties);
}

void answer_powers(FILE *out, const World *world)
{
    if (world->map->powers.count == 0)
        say(out, "This map has no powers.");
    for (int kind = 0; kind < world->map->powers.count; kind++) {
        const PowerDef *def = &world->map->powers.items[kind];
        int seconds = seconds_in(world->powers->cooldowns[kind]);
        say(out, "%s is ready%s: %s.%s%s", title_of(def->name).text,
            seconds ? phrase(" after %ds of wave time", seconds).text : "",
            phrase_power(def, power_damage(world, def)).text,
            *def->about ? " " : "", def->about);
        if (world->map->balance.power_price)
            say(out, "Each use costs %d gold.",
                power_price(world->map, kind));
    }
}

/* A player who only listens can't see how far ahead of a crowd to aim. So
 * this runs a copy of the game until the tick when the power would land. */
void answer_suggest_power(FILE *out, const World *world, int kind)
{
    const PowerDef *def = &world->map->powers.items[kind];
    World then = {0};
    world_copy(&then, world);
    for (int i = 0; i < def->delay && then.outcome == OPEN; i++)
        sim_tick(&then);
    Tile best = {0, 0};
    int most = 0;
    for (Tile tile = {0, 0}; tile.y < world->map->height; tile.y++) {
        for (tile.x = 0; tile.x < world->map->width; tile.x++) {
            int caught = power_count_reached(&then, kind, tile);
            best = caught > most ? tile : best;
            most = MAX(most, caught);
        }
    }
    world_free(&then);
    if (most == 0)
        say(out, "There is no good tile for %s now.", def->name);
    else
        say(out, "power %s %d %d covers %s as it lands.", def->name, best.x,
            best.y, phrase_reached(def, most).text);
}

void tell_losses(FILE *out, const Session *session)
{
    Losses losses = review_losses(session);
    Losses kinds = losses_by_kind(&losses);
    EACH (const Loss, loss, kinds)
        say(out,
            "You lost %s to %s, first in wave %d. They got through with "
            "%d%% of their health.",
            counted(loss->lives, "life").text,
            plural_of(session->map->enemies.items[loss->kind].name).text,
            loss->wave, loss_percent_left(loss));
    ARRAY_FREE(kinds);
    ARRAY_FREE(losses);
}
