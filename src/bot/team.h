/* Bots in games of several seats. Each thinks as it does alone, about its
 * seat's view of the world: see sim/defence/view.h. */
#pragma once

#include "bot/bot.h"
#include "bot/sender.h"

/* A bot in one seat. */
typedef struct {
    int seat;
    Pilot pilot;
    Sender sender; /* for versus */
    World view;
    int64_t wakes_at; /* the tick at which its pilot is next asked */
    int ready_for;    /* the wave that it would call */
} BotPlayer;

void bot_player_start(BotPlayer *player, int seat, BotKind kind,
                      uint64_t seed);
void bot_player_free(BotPlayer *player);

/* Its next command, which the rules allow now. False if it wants time to
 * pass. It calls no wave itself: see bot_player_is_ready. */
bool bot_player_act(BotPlayer *player, const World *world, Command *command);

static inline bool bot_player_is_ready(const BotPlayer *player,
                                       const World *world)
{
    return player->ready_for == world->wave + 1;
}

/* As bot_attach, with a bot in each of the map's seats. They call a wave when
 * all are ready. */
void team_attach(Pilot *pilot, const Map *map, BotKind kind, uint64_t seed);

/* The same with players that have been started. The pilot then owns them. */
void team_attach_players(Pilot *pilot, const BotPlayer *players, int count);
