/* Line mode's sentences for Siege: the choices after a battle, the player's
 * cards, and the summary at the end of a run. */

#include "match/siege.h"

#include "base/plural.h"
#include "content/cards/keys.h"
#include "content/siege/atlas.h"
#include "content/siege/battle.h"
#include "lines/answers.h"
#include "match/progress.h"
#include "match/recap.h"
#include "sim/defence/offer.h"
#include "words/choices.h"
#include "words/parties.h"
#include "words/siege.h"

void tell_run(FILE *out, const Match *match)
{
    const Session *session = match->session;
    const Map *map = session->map;
    say(out, "This is siege %s, at rank %d. %s", siege_which(map->id),
        map->hand.siege.rank,
        phrase_siege_event(&session->world, &(Event){.type = EVENT_BATTLE})
            .text);
    if (progress_is_ranked_daily(session))
        say(out, "This is your ranked try. It counts for the leaderboard.");
    else if (has_bit(session->marks, MARK_PRACTICE))
        say(out, "%s", progress_why_practice(match->save.store, session));
}

static void tell_card(FILE *out, const char *opening, const Card *card)
{
    Phrase kind = phrase("%s%s", card->rarity == RARE ? "rare " : "",
                         CARD_KIND_NAMES[card->kind]);
    say(out, "%s %s, %s. %s", opening, card->name,
        with_article(kind.text).text, card->about);
}

static void tell_choice(FILE *out, const World *world, const Map *battle,
                        int index)
{
    const RunOffer *offer = offer_pending(world);
    const RunChoice *choice = &offer->choices.items[index];
    Face face = face_of_choice(world, battle, offer, choice);
    Phrase opening = choice->too_dear ? phrase("You can't pay for")
                     : *choice->gains && !*choice->about
                         ? phrase("Card %d is", index + 1)
                         : phrase("Choice %d is", index + 1);
    if (*choice->about)
        say(out, "%s: %s.", opening.text, choice->about);
    else if (*choice->improves)
        say(out, "%s to improve %s.", opening.text, choice->improves);
    else if (face.card)
        tell_card(out, opening.text, face.card);
    else if (choice->sets_veteran)
        say(out, "%s %s, with %s", opening.text,
            phrase_veteran(&choice->veteran).text, face.about.text);
    if (*face.terms.text)
        say(out, "You would %s.", face.terms.text);
    if (face.card && *choice->about)
        tell_card(out, "That card is", face.card);
    say_if_any(out, face.use);
    say_if_any(out, face.numbers);
}

static void tell_fight(FILE *out, const World *world, int stop)
{
    World next;
    Map *map = siege_preview_map(world, stop, &next);
    Parties army = parties_of_army(&next);
    Phrase list = {""};
    EACH (const Party, party, army)
        phrase_append(&list, ", ",
                      counted(party->count, party_def(map, party)->name));
    say(out, "It is at %s. %s", map->name, map->about);
    say(out, "That map has %s, with %s in all.",
        counted(map->waves.count, "wave").text, list.text);
    say_if_any(out, phrase_readiness(map));
    say_if_any(out, phrase_stop_rule(
                        &world->map->hand.siege.stops.items[stop], map));
    ARRAY_FREE(army);
    world_free(&next);
    map_free(map);
}

static Phrase phrase_stop(const Stop *stop)
{
    if (stop->kind == STOP_BOSS)
        return phrase("the boss, %s", phrase_stop_name(stop).text);
    return with_article(stop->kind == STOP_ELITE ? "elite battle"
                                                 : STOP_NAMES[stop->kind]);
}

/* Says what can be reached from a stop at each step, as far as the boss. */
static void tell_way_on(FILE *out, const Siege *siege, const Stop *from)
{
    Phrase steps = {""};
    int kinds = 0, step = from->step;
    EACH (const Stop, stop, siege->stops) {
        if (stop->region != from->region || !atlas_has_way(siege, from, stop))
            continue;
        kinds = stop->step > step ? 0 : kinds;
        if (!has_bit(kinds, stop->kind))
            phrase_append(&steps, kinds ? " or " : "; then ",
                          phrase_stop(stop));
        kinds |= 1 << stop->kind;
        step = stop->step;
    }
    if (*steps.text)
        say(out, "After it comes %s.", steps.text);
}

static void tell_stop(FILE *out, const World *world, int index)
{
    const Siege *siege = &world->map->hand.siege;
    int at = offer_pending(world)->choices.items[index].stop;
    const Stop *stop = &siege->stops.items[at];
    say(out, "Map %d is %s. %s", index + 1, phrase_stop(stop).text,
        phrase_stop_gives(siege, stop).text);
    if (stop_is_fight(stop))
        tell_fight(out, world, at);
    tell_way_on(out, siege, stop);
}

void answer_offer(FILE *out, const World *world)
{
    const RunOffer *offer = offer_pending(world);
    if (!offer) {
        say(out, "There is nothing to choose until you win a battle.");
        return;
    }
    Run run = run_now(world);
    Map *battle = run_battle(&run, &run.siege.front);
    say(out, "%s. You have %s and %s.", phrase_offer_title(offer).text,
        counted(world->lives, "life").text,
        counted(run.siege.coins, "coin").text);
    int lives = siege_lives_ahead(world, battle);
    if (lives != world->lives)
        say(out, "The next battle starts with %s.",
            counted(lives, "life").text);
    say_if_any(out, phrase_offer_text(offer));
    for (int i = 0; i < offer->choices.count; i++)
        if (offer->what == OFFER_OF_MAPS)
            tell_stop(out, world, i);
        else
            tell_choice(out, world, battle, i);
    say(out, "To choose, type \"take\" and a number from 1 to %d.",
        offer_size(offer));
    map_free(battle);
    run_free(&run);
}

void answer_cards(FILE *out, const World *world)
{
    Deck held = siege_cards_held(world);
    Run run = map_mode(world->map)->drafts_cards ? run_now(world) : (Run){0};
    if (held.count == 0)
        say(out, "No card is in play.");
    EACH (const Card, card, held) {
        tell_card(out, "You hold", card);
        if (run_has_improved(&run, card->name))
            say(out, "It is improved. %s", phrase_improvement(card).text);
    }
    if (*run.siege.veteran.name)
        say(out, "Your veteran is %s.",
            phrase_veteran(&run.siege.veteran).text);
    run_free(&run);
    ARRAY_FREE(held);
}

static void tell_row(FILE *out, const RecapRow *row, int number)
{
    say(out, "Battle %d: %s, against %s. Lives lost: %d.%s", number,
        row->place, row->army, MAX(row->lives_lost, 0),
        *row->cards.text ? phrase(" You took %s.", row->cards.text).text
                         : "");
}

void tell_story(FILE *out, const Match *match)
{
    Recap recap = recap_of(match);
    for (int i = 0; i < recap.rows.count; i++)
        tell_row(out, &recap.rows.items[i], i + 1);
    say(out, "%s", recap.verdict.text);
    say(out, "To share with friends:");
    char *rest = NULL;
    for (char *line = strtok_r(recap.to_share.text, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        say(out, "%s", line);
    say(out, "The run is over. Type quit.");
    ARRAY_FREE(recap.rows);
}
