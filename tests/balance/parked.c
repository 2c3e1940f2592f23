#include "balance/parked.h"

#include "bot/traffic.h"
#include "sim/start.h"
#include "sim/tick.h"

typedef struct {
    World world;
    Script script; /* the commands that were accepted */
    Script owed;   /* purchases that wait for gold, in order */
    int64_t noted; /* the tick of the script's last command */
    int next;      /* in the plan */
} Game;

static void game_copy(Game *copy, const Game *game)
{
    world_copy(&copy->world, &game->world);
    ARRAY_COPY(copy->script, game->script);
    ARRAY_COPY(copy->owed, game->owed);
    copy->noted = game->noted;
    copy->next = game->next;
}

static void game_free(Game *game)
{
    world_free(&game->world);
    ARRAY_FREE(game->script);
    ARRAY_FREE(game->owed);
}

static Refusal give(Game *game, Command command)
{
    Refusal refusal = command_check(&game->world, command);
    if (refusal != ACCEPTED)
        return refusal;
    int waited = (int)(game->world.tick - game->noted);
    if (waited > 0)
        ARRAY_PUSH(game->script, (Command){COMMAND_WAIT, .value = waited});
    ARRAY_PUSH(game->script, command);
    game->noted = game->world.tick;
    command_apply(&game->world, command);
    return ACCEPTED;
}

static void pay_what_is_owed(Game *game)
{
    while (game->owed.count > 0 &&
           give(game, game->owed.items[0]) != REFUSED_GOLD)
        ARRAY_REMOVE(game->owed, 0);
}

static void pass_time(Game *game, int ticks)
{
    World *world = &game->world;
    while (ticks-- > 0 && world_in_wave(world) && world->outcome == OPEN) {
        sim_tick(world);
        if (world_in_wave(world))
            pay_what_is_owed(game);
    }
}

static void follow(Game *game, Command command)
{
    if (command.type == COMMAND_WAIT) {
        pass_time(game, command.value);
    } else if (command.type == COMMAND_POWER ||
               command.type == COMMAND_ABILITY) {
        give(game, command);
    } else if (command.type != COMMAND_MARCH && world_in_wave(&game->world)) {
        ARRAY_PUSH(game->owed, command);
        pay_what_is_owed(game);
    } else if (command.type != COMMAND_MARCH) {
        ARRAY_PUSH(game->owed, command);
    }
}

/* Plays from the plan's `wave` to its `run`. False if the commander can't get
 * to the post. */
static bool play_wave(Game *game, const Script *plan, Tile post)
{
    if (give(game, (Command){COMMAND_MARCH, .tile = post}) != ACCEPTED)
        return false;
    give(game, plan->items[game->next++]);
    while (plan->items[game->next].type != COMMAND_RUN)
        follow(game, plan->items[game->next++]);
    pass_time(game, INT_MAX);
    ARRAY_PUSH(game->script, plan->items[game->next++]);
    game->noted = game->world.tick;
    return true;
}

/* Of two tiles that lose the same lives, the better one trains the commander
 * more. */
static bool is_better(const World *one, const World *other)
{
    if (one->lives != other->lives)
        return one->lives > other->lives;
    return world_commander(one, 0)->experience >
           world_commander(other, 0)->experience;
}

/* The plan's own post is kept if it loses nothing. */
static void play_best_wave(Game *game, const Script *plan, Tile own)
{
    Game best = {0};
    Game trial = {0};
    game_copy(&best, game);
    if (!play_wave(&best, plan, own))
        play_wave(&best, plan, world_commander(&game->world, 0)->tile);
    bool is_flawless = best.world.lives == game->world.lives;
    EACH_TILE (x, y) {
        game_copy(&trial, game);
        if (!is_flawless && play_wave(&trial, plan, (Tile){x, y}) &&
            is_better(&trial.world, &best.world))
            game_copy(&best, &trial);
    }
    game_copy(game, &best);
    game_free(&best);
    game_free(&trial);
}

Script parked_script(const Map *map, const Script *plan)
{
    Game game = {0};
    world_start(&game.world, map, HARD, 1);
    while (game.next < plan->count && game.world.outcome == OPEN) {
        Tile post = world_commander(&game.world, 0)->tile;
        for (; plan->items[game.next].type != COMMAND_WAVE; game.next++) {
            if (plan->items[game.next].type == COMMAND_MARCH)
                post = plan->items[game.next].tile;
            follow(&game, plan->items[game.next]);
        }
        pay_what_is_owed(&game);
        play_best_wave(&game, plan, post);
    }
    Script script = game.script;
    game.script = (Script){0};
    game_free(&game);
    return script;
}
