#include "balance/duels.h"

#include "content/catalog.h"
#include "sim/defence/versus.h"

static void seat_contender(BotPlayer *players, int seat, Contender contender,
                           uint64_t seed)
{
    bot_player_start(&players[seat], seat, contender.bot, seed);
    players[seat].sender.strategy = contender.strategy;
}

void duels_play(Duels *duels, const char *map, uint64_t seed, Contender first,
                Contender second)
{
    Session *session = session_new(
        must_have(catalog_open(map, &(Problems){0})), NORMAL, seed);
    int seat = (int)(seed % SIDES);
    BotPlayer players[SIDES];
    seat_contender(players, seat, first, seed);
    seat_contender(players, 1 - seat, second, seed);
    Pilot pilot = {0};
    team_attach_players(&pilot, players, SIDES);
    pilot_finish(&pilot, session);
    pilot_stop(&pilot);

    int winner = versus_winner((Outcome)session->world.outcome);
    duels->matches++;
    duels->draws += winner == 0;
    duels->wins += winner == seat + 1;
    duels->left_wins += winner == 1;
    ARRAY_PUSH(duels->seconds, session->world.clock / TICKS_PER_SECOND);
    session_free(session);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int duels_length(Duels *duels, double share)
{
    qsort(duels->seconds.items, (size_t)duels->matches, sizeof(int),
          ascending);
    return duels->seconds.items[(int)(share * (duels->matches - 1))];
}
