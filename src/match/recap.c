#include "match/recap.h"

#include "content/siege/battle.h"
#include "content/siege/plan.h"
#include "match/progress.h"
#include "match/siege.h"
#include "sim/defence/offer.h"

#include <inttypes.h>

static RecapRow row_of(const Session *battle)
{
    const World *world = &battle->world;
    const Map *map = battle->map;
    const Siege *siege = &map->hand.siege;
    RecapRow row = {.is_perilous = siege->front.perilous,
                    .is_won = world->stars > 0,
                    .lives = world->lives,
                    .lives_lost =
                        battle->keyframes.items[0].lives - world->lives};
    memcpy(row.name, map->name, NAME_SIZE);
    memcpy(row.army, plan_army(siege->front.army)->title, NAME_SIZE);
    int64_t most = 0;
    for (int kind = 0; kind < map->towers.count; kind++) {
        if (world->dealt[kind] > most)
            memcpy(row.best, map->towers.items[kind].name, NAME_SIZE);
        most = MAX(most, world->dealt[kind]);
    }
    if (world->taken[0])
        memcpy(row.card, offer_answer(world, 0)->gains, NAME_SIZE);
    if (row.is_won)
        memcpy(row.prize, siege->front.prize, NAME_SIZE);
    return row;
}

static Phrase verdict_of(const Recap *recap, const Session *session)
{
    const World *world = &session->world;
    const RecapRow *last = ARRAY_LAST(recap->rows);
    if (world->outcome != WON)
        return phrase("You lost to %s at %s, in wave %d of battle %d.",
                      last->army, last->name, world->wave, recap->rows.count);
    Phrase won =
        phrase("You won all %d battles, with %d of %d lives.",
               recap->rows.count, world->lives, world_starting_lives(world));
    int rank = siege_rank_earned(session);
    return rank ? phrase("%s Rank %d is unlocked.", won.text, rank) : won;
}

/* A sign for each battle, in the text to share. */
static char sign_of(const Recap *recap, int battle)
{
    if (battle >= recap->rows.count)
        return '.';
    const RecapRow *row = &recap->rows.items[battle];
    return (char)(!row->is_won ? 'X' : row->lives_lost > 0 ? '+' : '#');
}

static Phrase text_to_share(const Recap *recap, const Match *match)
{
    const Session *session = match->session;
    const Siege *siege = &session->map->hand.siege;
    int streak = progress_streak(match->save.store, session);
    Phrase signs = {""}, lives = {""};
    for (int i = 0; i < siege->battles; i++)
        signs = phrase("%s[%c]", signs.text, sign_of(recap, i));
    EACH (const RecapRow, row, recap->rows)
        lives = phrase("%s %d", lives.text, row->lives);
    return phrase("glacis siege %s%s%s\n%s %s\nLives%s\nScore %" PRId64 "%s",
                  siege_which(session->map->id),
                  siege->rank ? phrase(" --rank %d", siege->rank).text : "",
                  has_bit(session->marks, MARK_PRACTICE) ? " (practice)" : "",
                  signs.text,
                  session->world.outcome == WON
                      ? "held!"
                      : phrase("fell in battle %d", recap->rows.count).text,
                  lives.text, session->world.score,
                  streak > 1 ? phrase(", and %d days in a row", streak).text
                             : "");
}

Recap recap_of(const Match *match)
{
    const Map *last = match->session->map;
    Recap recap = {0};
    for (const Session *battle = match->session; battle;
         battle = battle->before) {
        RecapRow row = row_of(battle);
        ARRAY_INSERT(recap.rows, 0, row);
        for (int kind = 0; kind < last->towers.count; kind++) {
            int then =
                map_find_tower(battle->map, last->towers.items[kind].name);
            recap.dealt[kind] += then < 0 ? 0 : battle->world.dealt[then];
        }
    }
    recap.verdict = verdict_of(&recap, match->session);
    recap.to_share = text_to_share(&recap, match);
    return recap;
}
