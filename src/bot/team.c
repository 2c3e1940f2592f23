#include "bot/team.h"

#include "sim/defence/view.h"

/* How long one waits that is ready, or has asked for what can't be had. */
enum { REST = TICKS_PER_SECOND };

static Strategy strategy_of(BotKind kind)
{
    return kind == BOT_IDLE  ? SENDS_NEVER
           : kind == BOT_ACE ? SENDS_SHREWDLY
                             : SENDS_STEADILY;
}

void player_seat(Player *player, int seat, BotKind kind, uint64_t seed)
{
    /* Each seat has a taste of its own. */
    Random random = {seed};
    for (int i = 0; i <= seat; i++)
        seed = random_next(&random);
    *player =
        (Player){.seat = seat,
                 .sender = sender_new(strategy_of(kind), &(Random){seed})};
    bot_board(&player->mind, kind, seed);
}

void player_free(Player *player)
{
    pilot_stop(&player->mind);
    world_free(&player->view);
}

bool player_act(Player *player, const World *world, Command *command)
{
    if (command_is_in(world->map, COMMAND_SEND) &&
        sender_choose(&player->sender, world, player->seat, command))
        return true;
    if (world->tick < player->wakes)
        return false;
    view_take(&player->view, world, player->seat);
    player->view.gold -= player->sender.reserve;
    Command wish = player->mind.think(player->mind.bot, &player->view);
    *command = view_command(world, player->seat, wish);
    if (wish.type == COMMAND_WAVE)
        player->ready_for = world->wave + 1;
    else if (COMMANDS[wish.type].obey &&
             command_check(world, *command) == ACCEPTED)
        return true;
    player->wakes =
        world->tick + (wish.type == COMMAND_WAIT ? MAX(wish.value, 1) : REST);
    return false;
}

typedef struct {
    Player players[SEATS_MAX];
    int count;
    int turn; /* they take turns, so that none has all the best tiles */
} Team;

static Command think(void *memory, const World *world)
{
    Team *team = memory;
    Command command;
    bool all_are_ready = true;
    int64_t wakes = command_is_in(world->map, COMMAND_SEND)
                        ? world->tick + SENDER_INTERVAL
                        : INT64_MAX;
    for (int i = 0; i < team->count; i++) {
        Player *player = &team->players[team->turn];
        team->turn = (team->turn + 1) % team->count;
        if (player_act(player, world, &command))
            return command;
        all_are_ready &= player_is_ready(player, world);
        wakes = MIN(wakes, player->wakes);
    }
    command = (Command){.type = COMMAND_WAVE};
    if (all_are_ready && command_check(world, command) == ACCEPTED)
        return command;
    return (Command){COMMAND_WAIT, .value = (int)(wakes - world->tick)};
}

static void release(void *memory)
{
    Team *team = memory;
    for (int i = 0; i < team->count; i++)
        player_free(&team->players[i]);
}

void team_board_players(Pilot *pilot, const Player *players, int count)
{
    Team *team = allocate(sizeof *team);
    memcpy(team->players, players, (size_t)count * sizeof *players);
    team->count = count;
    pilot->bot = team;
    pilot->think = think;
    pilot->release = release;
}

void team_board(Pilot *pilot, const Map *map, BotKind kind, uint64_t seed)
{
    if (map_seats(map) == 1) {
        bot_board(pilot, kind, seed);
        return;
    }
    Player players[SEATS_MAX];
    for (int seat = 0; seat < map_seats(map); seat++)
        player_seat(&players[seat], seat, kind, seed);
    team_board_players(pilot, players, map_seats(map));
}
