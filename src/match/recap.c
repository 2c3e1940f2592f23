#include "match/recap.h"

#include "base/plural.h"
#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "match/progress.h"
#include "match/siege.h"
#include "sim/defence/offer.h"

#include <inttypes.h>

static RecapRow row_of(const Session *battle)
{
    const World *world = &battle->world;
    const Siege *siege = &battle->map->hand.siege;
    RecapRow row = {.army = plan_army(siege->front.army)->title,
                    .place = battle->map->name,
                    .is_elite = siege->front.perilous,
                    .is_won = world->stars > 0,
                    .lives_lost =
                        battle->keyframes.items[0].lives - world->lives};
    /* What a camp or an event did to the lives was not the battle's doing. */
    for (int i = 0; i < offers_answered(world); i++) {
        const RunChoice *choice = offer_answer(world, i);
        row.lives_lost += choice->lives;
        phrase_append(&row.cards, ", ", card_title(choice->gains));
    }
    return row;
}

static Phrase verdict_of(const Recap *recap, const Session *session)
{
    const World *world = &session->world;
    if (world->outcome != WON)
        return phrase("You lost in wave %d of battle %d.", world->wave,
                      recap->rows.count);
    Phrase won =
        phrase("You won all %d battles, with %d of %d lives.",
               recap->rows.count, world->lives, world_starting_lives(world));
    int rank = siege_rank_earned(session);
    return rank ? phrase("%s Rank %d is unlocked.", won.text, rank) : won;
}

static Phrase tell_command(const Session *session)
{
    const Siege *siege = &session->map->hand.siege;
    Phrase command = phrase("glacis siege %s", siege_which(session->map->id));
    phrase_append(&command, " --commander ", phrase("%s", siege->commander));
    if (siege->rank)
        phrase_append(&command, " --rank ", phrase("%d", siege->rank));
    return command;
}

/* Each battle has a sign: lost, won, or flawless. */
static Phrase tell_score(const Recap *recap, const Match *match)
{
    const Session *session = match->session;
    int streak = progress_streak(match->save.store, session);
    Phrase signs = {""};
    EACH (const RecapRow, row, recap->rows)
        phrase_append(&signs, "",
                      phrase(!row->is_won          ? "[X]"
                             : row->lives_lost > 0 ? "[+]"
                                                   : "[#]"));
    return phrase(
        "%s Score %" PRId64 "%s%s", signs.text, session->world.score,
        has_bit(session->marks, MARK_PRACTICE) ? " (practice)" : "",
        streak > 1 ? phrase(", and %d days in a row", streak).text : "");
}

/* The key cards are the rarest, and then the newest. Towers and powers count
 * only if the run has too few others. */
static Phrase tell_cards(const World *world)
{
    const char *commander = world->map->hand.siege.commander;
    Phrase names[3];
    int count = 0;
    Deck hand = siege_cards_held(world);
    for (int worth = RARE; worth >= -1; worth--)
        for (int i = hand.count - 1; i >= 0; i--) {
            const Card *card = &hand.items[i];
            bool is_piece =
                card->kind == CARD_TOWER || card->kind == CARD_POWER;
            if (count < LENGTH(names) && card->offered &&
                (is_piece ? -1 : card->rarity) == worth)
                names[count++] = card_title(card->name);
        }
    ARRAY_FREE(hand);
    return phrase("The %s marched with %s.",
                  title_of(*commander ? commander : "builder").text,
                  phrase_list(names, count).text);
}

static Phrase tell_veteran(const World *world)
{
    const Veteran *veteran = &world->map->hand.siege.veteran;
    const Tower *tower = veteran_tower(world);
    if (!*veteran->name)
        return (Phrase){""};
    return phrase(
        "%s, a veteran %s, killed %s in %s.", veteran->name, veteran->tower,
        counted(tower ? tower->kills : veteran->kills, "enemy").text,
        counted(veteran->battles + (world->veteran != 0), "battle").text);
}

static Phrase tell_end(const RecapRow *last, const World *world)
{
    if (world->outcome == WON)
        return phrase("%s was beaten at %s, with %s to spare.", last->army,
                      last->place, counted(world->lives, "life").text);
    return phrase("%s ended it at %s, in wave %d of %d.", last->army,
                  last->place, world->wave, world->map->waves.count);
}

Recap recap_of(const Match *match)
{
    const Session *session = match->session;
    const World *world = &session->world;
    Recap recap = {0};
    const Session *battle = session;
    do {
        RecapRow row = row_of(battle);
        ARRAY_INSERT(recap.rows, 0, row);
    } while ((battle = battle->before));
    recap.verdict = verdict_of(&recap, session);
    Phrase lines[] = {tell_command(session), tell_score(&recap, match),
                      tell_cards(world), tell_veteran(world),
                      tell_end(ARRAY_LAST(recap.rows), world)};
    for (int i = 0; i < LENGTH(lines); i++)
        phrase_append(&recap.to_share, "\n", lines[i]);
    return recap;
}
