/* Bots in games of several seats. Each thinks as it does alone, about its
 * seat's view of the world: see sim/defence/view.h. */
#pragma once

#include "bot/bot.h"
#include "bot/sender.h"

/* A bot in one seat. */
typedef struct {
    int seat;
    Pilot mind;
    Sender sender; /* for versus */
    World view;
    int64_t wakes; /* the tick at which its mind next has anything to do */
    int ready_for; /* the wave that it would call */
} Player;

void player_seat(Player *player, int seat, BotKind kind, uint64_t seed);
void player_free(Player *player);

/* Its next command, which the rules allow now. False if it is content to let
 * time pass. It calls no wave itself: see player_is_ready. */
bool player_act(Player *player, const World *world, Command *command);

static inline bool player_is_ready(const Player *player, const World *world)
{
    return player->ready_for == world->wave + 1;
}

/* As bot_board, with a bot in each of the map's seats. They call a wave when
 * all are ready. */
void team_board(Pilot *pilot, const Map *map, BotKind kind, uint64_t seed);

/* The same with players who are seated already, whom the pilot then owns. */
void team_board_players(Pilot *pilot, const Player *players, int count);
