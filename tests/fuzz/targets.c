#include "fuzz/targets.h"

#include "base/file.h"
#include "content/cards/hand.h"
#include "content/load.h"
#include "content/pack.h"
#include "content/story.h"
#include "content/write.h"
#include "match/siege.h"
#include "session/pilot.h"
#include "session/replay.h"
#include "session/state.h"
#include "sim/defence/offer.h"
#include "sim/wave.h"
#include "store/record.h"

#include <inttypes.h>

/* A game may be legal and still huge. Past this much, it is only slow. */
enum { TICKS = 300, THINGS_MAX = 400 };

static void insist(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "this does not hold: %s\n", what);
        abort();
    }
}

static bool is_huge(const World *world)
{
    return world->crowd + world->shots.count > THINGS_MAX;
}

static void check_state(const World *world)
{
    char *text = state_write(world);
    World copy;
    const char *fault = state_read(&copy, world->map, text);
    insist(!fault, fault);
    insist(state_hash(&copy) == state_hash(world), "a state reads back");
    world_free(&copy);
    free(text);
}

/* Each command from `march` on, and then a power. */
static Command random_order(const World *world, int turn, Tile tile)
{
    int index = turn % 5;
    Command order = {(CommandType)(COMMAND_MARCH + index), tile,
                     .goal = tile};
    if (order.type > COMMAND_RELOCATE)
        return (Command){COMMAND_POWER, tile,
                         .value = world->map->powers.count - 1};
    if (order.type >= COMMAND_RALLY && world->towers.count > 0)
        order.tile = world->towers.items[turn % world->towers.count].tile;
    return order;
}

/* Builds, upgrades, aims, sells and marches at random, with waves running; or
 * flies and fires. Each kind of game refuses the other's commands. */
static void play_on(Session *session)
{
    const World *world = &session->world;
    const Map *map = session->map;
    Random random = {1};
    for (int i = 0; i < TICKS && world->outcome == OPEN; i++) {
        Tile tile = {random_below(&random, map->width),
                     random_below(&random, map->height)};
        Command command = {COMMAND_BUILD, tile,
                           .value = i % map->towers.count};
        if (i % 3 == 0 && world->towers.count > 0) {
            command.type = (CommandType)(COMMAND_UPGRADE + i / 3 % 5 % 3);
            command.tile = world->towers.items[i % world->towers.count].tile;
            command.value = random_below(&random, BRANCHES);
        }
        if (i % 100 == 20)
            command.type = COMMAND_WAVE;
        if (i < 40 || i % 10 == 0)
            session_do(session, command);
        if (i % 7 == 0) {
            Tile heading = {tile.x % 3 - 1, tile.y % 3 - 1};
            session_do(session, (Command){COMMAND_MOVE, .tile = heading});
            session_do(session, (Command){.type = COMMAND_FIRE});
        }
        if (i % 11 == 0)
            session_do(session, random_order(world, i / 11, tile));
        if (is_huge(world))
            return;
        session_tick(session);
    }
}

static void check_rewrite(const Map *map)
{
    Problems problems = {0};
    char *text = map_write(map);
    Map *copy = map_parse_whole(text, &problems);
    insist(copy != NULL, problems.lines[0]);
    char *again = map_write(copy);
    insist(strcmp(text, again) == 0, "a written map reads back the same");
    free(again);
    free(text);
    map_free(copy);
}

/* It frees the map, which may be NULL. */
static void try_game(Map *map)
{
    if (!map)
        return;
    check_rewrite(map);
    Session *session = session_new(map, HARD, 1);
    play_on(session);
    check_state(&session->world);
    session_free(session);
}

/* Its last challenge, and its last card, which is its own if any is. */
static Map *with_cards(Map *map)
{
    if (map->kind != DEFENCE)
        return map;
    Problems problems = {0};
    map_offer_cards(map);
    Card last = *ARRAY_LAST(map->cards);
    map =
        hand_deal(map, (Deal){map->challenges.count, last.name, false, NULL},
                  &problems);
    insist(!map == (problems.count > 0), "a refusal has a reason");
    problems_clear(&problems);
    return map;
}

/* `pack` may be NULL. */
static bool try_map_in(const Pack *pack, const char *text)
{
    for (int dealt = 0; dealt < 2; dealt++) {
        Problems problems = {0};
        Map *map = pack ? pack_parse_map(pack, text, &problems)
                        : map_parse(text, &problems);
        insist(!map == (problems.count > 0), "a refusal has a reason");
        problems_clear(&problems);
        if (!map)
            return false;
        try_game(dealt ? with_cards(map) : map);
    }
    return true;
}

static bool try_map(const char *text)
{
    return try_map_in(NULL, text);
}

static bool try_pack(const char *text)
{
    Problems problems = {0};
    Pack *pack = pack_parse(text, &problems);
    insist(!pack == (problems.count > 0), "a refusal has a reason");
    problems_clear(&problems);
    bool loaded = pack && try_map_in(pack, "format = 2; name = \"Yard\"; "
                                           "entry = [0, 0]; exit = [9, 0];");
    pack_free(pack);
    return loaded;
}

static bool try_story(const char *text)
{
    Problems problems = {0};
    Pack *pack = pack_parse("format = 2; name = \"A fable\"; "
                            "maps = ( \"lane\", \"gate\" );",
                            &problems);
    Story *story = story_parse(pack, text, &problems);
    bool loaded = story != NULL;
    insist(loaded == (problems.count == 0), "a refusal has a reason");
    for (int i = 0; story && i < story->chapters.count; i++)
        for (int kind = 0; kind < SCENES; kind++)
            EACH (const Speech, speech, story->chapters.items[i].scenes[kind])
                insist(*speech->speaker->title, "a speech has a speaker");
    problems_clear(&problems);
    story_free(story);
    pack_free(pack);
    return loaded;
}

static Map *open_test_map(const char *name)
{
    Problems problems = {0};
    char *path = text_format("%s/tests/sim/maps/%s.cfg",
                             getenv("GLACIS_SOURCE"), name);
    char *text = file_read(path, 1, &problems);
    Map *map = text ? map_parse_whole(text, &problems) : NULL;
    insist(map != NULL, problems.lines[0]);
    free(text);
    free(path);
    return map;
}

static void check_replay(Session *session)
{
    Replay replay;
    replay_start(&replay, session);
    replay_run_to(&replay, INT64_MAX);
    insist(replay.mismatches == 0, "a replay arrives where its game did");
}

static bool try_script(const char *text)
{
    Map *map = open_test_map(strstr(text, "maze")    ? "maze"
                             : strstr(text, "march") ? "units"
                                                     : "roads");
    Session *session = session_new(map, NORMAL, 1);
    Problems problems = {0};
    Pilot pilot = {0};
    bool parsed = script_parse(map, text, 1, &pilot.script, &problems);
    if (parsed) {
        for (int i = 0; i < 2 * TICKS && pilot_steer(&pilot, session) &&
                        !is_huge(&session->world);
             i++)
            session_tick(session);
        check_state(&session->world);
        check_replay(session);
    }
    problems_clear(&problems);
    pilot_stop(&pilot);
    session_free(session);
    return parsed;
}

/* A record may tell of a history that never was, and of one too long to
 * wait for. Going back through it must be safe all the same. */
static void go_back(Session *session)
{
    if (session->world.tick > 10 * TICKS || is_huge(&session->world))
        return;
    for (int wave = 1; wave <= session->map->waves.count; wave++)
        if (wave_crowd(session->map, wave_def(session->map, wave)) >
            THINGS_MAX)
            return;
    Replay replay;
    replay_start(&replay, session);
    replay_run_to(&replay, TICKS / 3);
    replay_seek(&replay, replay_last_tick(&replay));
    replay_take_over(&replay);
    session_do(session, (Command){.type = COMMAND_UNDO});
    session_do(session, (Command){.type = COMMAND_REWIND, .value = 1});
}

/* Takes a run of Siege through its offers, to the start of its next battle.
 */
static void answer_offers(Session *session, Random random)
{
    const World *world = &session->world;
    for (siege_advance(session); offer_is_open(world);
         siege_advance(session)) {
        int size = offer_size(offer_pending(world));
        Command take = {COMMAND_TAKE,
                        .value = 1 + random_below(&random, size)};
        insist(session_do(session, take) == ACCEPTED, "a run can go on");
    }
}

/* The text lacks its last line, the checksum, which no fuzzer could guess. */
static bool try_record(const char *text)
{
    Problems problems = {0};
    char *record = text_format("%schecksum %016" PRIx64 "\n", text,
                               hash_bytes(text, strlen(text)));
    Session *session = record_parse(record, &problems);
    insist(!session == (problems.count > 0), "a refusal has a reason");
    problems_clear(&problems);
    free(record);
    if (!session)
        return false;
    play_on(session);
    answer_offers(session, (Random){hash_bytes(text, strlen(text))});
    free(record_write(session));
    go_back(session);
    session_free(session);
    return true;
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"map", try_map},       {"pack", try_pack},     {"story", try_story},
    {"script", try_script}, {"record", try_record}, {NULL, NULL}};
