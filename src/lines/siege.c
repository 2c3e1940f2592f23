#include "lines/siege.h"

#include "base/plural.h"
#include "content/cards/keys.h"
#include "content/keys.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "lines/answers.h"
#include "match/progress.h"
#include "match/recap.h"
#include "match/siege.h"
#include "sim/defence/offer.h"
#include "words/changes.h"
#include "words/parties.h"
#include "words/powers.h"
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

static void tell_piece(FILE *out, const Map *map, const Card *card)
{
    int tower = map_find_tower(map, card->name);
    int power = map_find_power(map, card->name);
    if (card->kind == CARD_POWER && power >= 0) {
        const PowerDef *def = &map->powers.items[power];
        say(out, "%s.",
            title_of(phrase_power(def, def->shot.damage).text).text);
    } else if (card->kind == CARD_TOWER && tower >= 0) {
        const TowerDef *def = &map->towers.items[tower];
        const Gun *gun = &def->stats[0][0].gun;
        say(out, "It costs %d, with range %s%s.", def->cost,
            phrase_tiles(gun->range).text,
            gun->cooldown ? phrase(", and does %s %s damage every %s",
                                   phrase_points(gun->shot.damage,
                                                 gun->shot.damage_rest)
                                       .text,
                                   DAMAGE_NAMES[gun->shot.type],
                                   phrase_time(gun_reload(gun)).text)
                                .text
                          : "");
    }
}

static void tell_card(FILE *out, const char *opening, const Card *card)
{
    say(out, "%s%s, %s. %s", opening, card->name,
        with_article(CARD_KIND_NAMES[card->kind]).text, card->about);
}

static void tell_card_on_offer(FILE *out, const World *world, int choice)
{
    CardPreview preview =
        siege_preview(world, &offer_pending(world)->choices.items[choice]);
    tell_card(out, phrase("Card %d is ", choice + 1).text, &preview.card);
    tell_piece(out, preview.with, &preview.card);
    Differences all = changes_between(preview.without, preview.with);
    for (int at = 0; at < all.count;)
        say(out, "%s", phrase_differences(&all, &at).text);
    ARRAY_FREE(all);
    card_preview_free(&preview);
}

static void tell_front(FILE *out, const World *world, int choice)
{
    World next;
    Map *map = siege_preview_map(
        world, offer_pending(world)->choices.items[choice].stop, &next);
    const Front *front = &map->hand.siege.front;
    say(out, "Map %d is %s, which is %s. %s", choice + 1, map->name,
        front->perilous ? "perilous" : "quiet", map->about);
    Parties army = parties_of_army(&next);
    Phrase list = {""};
    EACH (const Party, party, army)
        phrase_append(&list, ", ",
                      counted(party->count, party_def(map, party)->name));
    say(out, "That map has %s, with %s in all.",
        counted(map->waves.count, "wave").text, list.text);
    ARRAY_FREE(army);
    world_free(&next);
    map_free(map);
}

void answer_offer(FILE *out, const World *world)
{
    const RunOffer *offer = offer_pending(world);
    if (!offer) {
        say(out, "There is nothing to choose until you win a battle.");
        return;
    }
    if (*offer->text)
        say(out, "%s", offer->text);
    for (int i = 0; i < offer_size(offer); i++) {
        const RunChoice *choice = &offer->choices.items[i];
        if (choice->marches)
            tell_front(out, world, i);
        else if (*choice->gains)
            tell_card_on_offer(out, world, i);
        else
            say(out, "Choice %d is %s. %s", i + 1, choice->name,
                choice->about);
    }
    say(out, "To choose, type \"take\" and a number from 1 to %d.",
        offer_size(offer));
}

void answer_cards(FILE *out, const World *world)
{
    Deck held = siege_cards_held(world);
    if (held.count == 0)
        say(out, "No card is in play.");
    EACH (const Card, card, held)
        tell_card(out, "You hold ", card);
    ARRAY_FREE(held);
}

static void tell_row(FILE *out, const RecapRow *row, int number)
{
    say(out, "Battle %d: %s, against %s. Lives lost: %d.%s%s", number,
        row->name, row->army, row->lives_lost,
        *row->prize ? phrase(" You earned %s.", row->prize).text : "",
        *row->card ? phrase(" You took %s.", row->card).text : "");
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
