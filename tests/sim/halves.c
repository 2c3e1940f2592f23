/* The halves of each built-in versus map, under seeded random commands. */
#include "content/pack.h"
#include "session/state.h"
#include "sim/defence/versus.h"
#include "sim/defence/view.h"
#include "sim/scene.h"

enum { MAPS = 5 };

/* With gold for every upgrade, and lives to see the late waves. */
static Session *rich_match(int index, uint64_t seed)
{
    Problems none = {0};
    Pack *pack = must_have(pack_open("versus", &none));
    ck_assert_int_eq(pack->maps.count, MAPS);
    Map *map = must_have(pack_open_map(pack, index, &none));
    pack_free(pack);
    map->balance.gold = 20000;
    map->balance.lives = 300;
    Session *match = session_new(map, NORMAL, seed);
    session_do(match, (Command){.type = COMMAND_WAVE});
    return match;
}

/* For the first half, with the tiles by its edges most often. */
static Command any_command(const Map *map, Random *random)
{
    static const int EDGES[] = {0, 1, 12, 13, 14};
    Tile tile = {random_below(random, 2)
                     ? EDGES[random_below(random, LENGTH(EDGES))]
                     : random_below(random, SIDE_WIDTH),
                 random_below(random, map->height)};
    Command choices[] = {
        {COMMAND_BUILD, tile,
         .value = random_below(random, map->towers.count)},
        {COMMAND_UPGRADE, tile, .value = random_below(random, BRANCHES)},
        {COMMAND_UPGRADE, tile, .value = random_below(random, BRANCHES)},
        {COMMAND_TARGET, tile, .value = random_below(random, TARGETINGS)},
        {random_below(random, 4) ? COMMAND_CLEAR : COMMAND_SELL,
         .tile = tile},
        {COMMAND_POWER, tile,
         .value = random_below(random, map->powers.count)},
        {COMMAND_SEND, .value = random_below(random, map->enemies.count)}};
    return choices[random_below(random, LENGTH(choices))];
}

static Refusal give(Session *match, int seat, Command command)
{
    return session_do(match, view_command(&match->world, seat, command));
}

/* All that matters of a half, but for ids, which the halves draw in turn. */
static uint64_t half_hash(const World *whole, int seat)
{
    World view = {0};
    view_take(&view, whole, seat);
    Writer writer;
    FILE *out = writer_open(&writer);
    fprintf(out, "%d %ld", view.lives, (long)view.gold);
    EACH (const Tower, tower, view.towers)
        fprintf(out, " t%d,%d,%ld", tower->cooldown, tower->stunned,
                (long)tower->dealt);
    EACH (const Enemy, enemy, view.enemies)
        fprintf(out, " e%d,%d,%d,%ld", enemy->route, enemy->leg.tile.x,
                enemy->leg.along, (long)enemy->health);
    EACH (const Shot, shot, view.shots)
        fprintf(out, " s%d,%d", shot->at.x, shot->at.y);
    char *text = writer_close(&writer);
    uint64_t hash = hash_bytes(text, strlen(text));
    free(text);
    world_free(&view);
    return hash;
}

TEST_EACH(the_same_commands_on_both_halves_give_a_draw, MAPS)
{
    Session *match = rich_match(_i, 7);
    const World *both = &match->world;
    Random random = {(uint64_t)_i};
    while (both->outcome == OPEN) {
        Command command = any_command(match->map, &random);
        int first = random_below(&random, SIDES);
        Refusal refusal = give(match, first, command);
        ck_assert_int_eq(give(match, 1 - first, command), refusal);
        session_run_to(match, both->tick + 6);
        if (both->tick % 120 == 0)
            ck_assert_uint_eq(half_hash(both, 0), half_hash(both, 1));
    }
    ck_assert_int_eq(both->outcome, DRAWN);
    ck_assert_int_gt(both->wave, 12);
    ck_assert_int_lt(both->clock, MATCH_TICKS_MAX);
    session_free(match);
}

/* Two matches differ in all that one seat does, but for its sends. */
TEST_EACH(nothing_but_a_send_reaches_the_other_half, MAPS)
{
    int seat = _i % SIDES;
    Session *matches[] = {rich_match(_i, 3), rich_match(_i, 3)};
    const World *one = &matches[0]->world, *other = &matches[1]->world;
    Random random = {(uint64_t)_i};
    while (one->outcome == OPEN && other->outcome == OPEN && one->wave < 20) {
        Command own = any_command(one->map, &random);
        for (int i = 0; i < LENGTH(matches); i++) {
            Command theirs = any_command(one->map, &random);
            give(matches[i], seat, own);
            if (theirs.type != COMMAND_SEND)
                give(matches[i], 1 - seat, theirs);
            session_run_to(matches[i], matches[i]->world.tick + 6);
        }
        if (one->tick % 120 == 0 && one->tick == other->tick)
            ck_assert_uint_eq(half_hash(one, seat), half_hash(other, seat));
    }
    ck_assert_int_gt(one->wave, 12);
    ck_assert_uint_ne(half_hash(one, 1 - seat), half_hash(other, 1 - seat));
    session_free(matches[0]);
    session_free(matches[1]);
}

TEST_EACH(a_match_and_each_view_of_it_are_sound_at_every_moment, MAPS)
{
    Session *match = rich_match(_i, 5);
    Random random = {(uint64_t)_i};
    World view = {0};
    for (int turn = 0; match->world.wave < 12; turn++) {
        give(match, turn % SIDES, any_command(match->map, &random));
        session_run_to(match, match->world.tick + 3);
        ck_assert_int_eq(match->world.outcome, OPEN);
        if (turn % 97 != 0)
            continue;
        view_take(&view, &match->world, turn % SIDES);
        const World *worlds[] = {&match->world, &view};
        for (int i = 0; i < LENGTH(worlds); i++) {
            char *state = state_write(worlds[i]);
            World read;
            const char *fault = state_read(&read, worlds[i]->map, state);
            ck_assert_msg(!fault, "%s", fault);
            world_free(&read);
            free(state);
        }
    }
    world_free(&view);
    session_free(match);
}
