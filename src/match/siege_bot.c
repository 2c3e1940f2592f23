#include "match/siege_bot.h"

#include "bot/team.h"
#include "match/chooser.h"
#include "sim/defence/offer.h"

typedef struct {
    BotKind plays;
    Chooser chooser;
    Random random;
    Pilot pilot;
    int battle; /* the one that `pilot` plays */
} SiegeBot;

static Command think(void *memory, const World *world)
{
    SiegeBot *bot = memory;
    if (offer_is_open(world))
        return chooser_answer(&bot->chooser, world);
    if (bot->battle != world->map->hand.siege.battle) {
        bot->battle = world->map->hand.siege.battle;
        pilot_stop(&bot->pilot);
        bot_attach(&bot->pilot, bot->plays, random_next(&bot->random));
    }
    return bot->pilot.think(bot->pilot.bot, world);
}

static void release(void *memory)
{
    pilot_stop(&((SiegeBot *)memory)->pilot);
}

void siege_bot_attach(Pilot *pilot, BotKind plays, BotKind chooses,
                      uint64_t seed)
{
    SiegeBot *bot = allocate(sizeof *bot);
    *bot = (SiegeBot){plays,
                      {chooses, {seed + 1}, .tactics = tactics_of_expert},
                      .random = {~seed}};
    pilot->bot = bot;
    pilot->think = think;
    pilot->release = release;
}

void bots_attach(Pilot *pilot, Session *session, BotKind kind,
                 uint64_t variation)
{
    if (map_mode(session->map)->drafts_cards)
        siege_bot_attach(pilot, kind, kind, session->seed + variation);
    else
        team_attach(pilot, session->map, kind, session->seed);
    session->marks |= 1 << MARK_BOT;
}
