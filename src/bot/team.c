#include "bot/team.h"

#include "sim/defence/view.h"

/* How long a bot waits when it is ready, or when its command was refused. */
enum { REST = TICKS_PER_SECOND };

static Strategy strategy_of(BotKind kind)
{
    return kind == BOT_IDLE  ? SENDS_NEVER
           : kind == BOT_ACE ? SENDS_WISELY
                             : SENDS_STEADILY;
}

void bot_player_start(BotPlayer *player, int seat, BotKind kind,
                      uint64_t seed)
{
    /* Each seat gets its own seed, and so its own tactics. */
    Random random = {seed};
    for (int i = 0; i <= seat; i++)
        seed = random_next(&random);
    *player =
        (BotPlayer){.seat = seat,
                    .sender = sender_new(strategy_of(kind), &(Random){seed})};
    bot_attach(&player->pilot, kind, seed);
}

void bot_player_free(BotPlayer *player)
{
    pilot_stop(&player->pilot);
    world_free(&player->view);
}

bool bot_player_act(BotPlayer *player, const World *world, Command *command)
{
    if (command_is_in(world->map, COMMAND_SEND) &&
        sender_choose(&player->sender, world, player->seat, command))
        return true;
    if (world->tick < player->wakes_at)
        return false;
    view_take(&player->view, world, player->seat);
    player->view.gold -= player->sender.reserve;
    Command choice = player->pilot.think(player->pilot.bot, &player->view);
    *command = view_command(world, player->seat, choice);
    if (choice.type == COMMAND_WAVE)
        player->ready_for = world->wave + 1;
    else if (COMMANDS[choice.type].obey &&
             command_check(world, *command) == ACCEPTED)
        return true;
    player->wakes_at =
        world->tick +
        (choice.type == COMMAND_WAIT ? MAX(choice.value, 1) : REST);
    return false;
}

typedef struct {
    BotPlayer players[SEATS_MAX];
    int count;
    int turn; /* they take turns, so that none has all the best tiles */
} Team;

static Command think(void *memory, const World *world)
{
    Team *team = memory;
    Command command;
    bool all_are_ready = true;
    int64_t wakes_at = command_is_in(world->map, COMMAND_SEND)
                           ? world->tick + SENDER_INTERVAL
                           : INT64_MAX;
    for (int i = 0; i < team->count; i++) {
        BotPlayer *player = &team->players[team->turn];
        team->turn = (team->turn + 1) % team->count;
        if (bot_player_act(player, world, &command))
            return command;
        all_are_ready &= bot_player_is_ready(player, world);
        wakes_at = MIN(wakes_at, player->wakes_at);
    }
    command = (Command){.type = COMMAND_WAVE};
    if (all_are_ready && command_check(world, command) == ACCEPTED)
        return command;
    return (Command){COMMAND_WAIT, .value = (int)(wakes_at - world->tick)};
}

static void release(void *memory)
{
    Team *team = memory;
    for (int i = 0; i < team->count; i++)
        bot_player_free(&team->players[i]);
}

void team_attach_players(Pilot *pilot, const BotPlayer *players, int count)
{
    Team *team = allocate(sizeof *team);
    memcpy(team->players, players, (size_t)count * sizeof *players);
    team->count = count;
    pilot->bot = team;
    pilot->think = think;
    pilot->release = release;
}

void team_attach(Pilot *pilot, const Map *map, BotKind kind, uint64_t seed)
{
    if (map_seats(map) == 1) {
        bot_attach(pilot, kind, seed);
        return;
    }
    BotPlayer players[SEATS_MAX];
    for (int seat = 0; seat < map_seats(map); seat++)
        bot_player_start(&players[seat], seat, kind, seed);
    team_attach_players(pilot, players, map_seats(map));
}
