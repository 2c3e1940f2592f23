#include "support/games.h"

#include "base/file.h"
#include "content/catalog.h"
#include "content/load.h"

static Map *loaded(Map *map, const Problems *problems)
{
    ck_assert_msg(map != NULL, "%s", problems->lines[0]);
    return map;
}

Map *game_map(const char *name)
{
    Problems problems = {0};
    return loaded(catalog_open(name, &problems), &problems);
}

Map *game_map_from(const char *text)
{
    Problems problems = {.file = "test map"};
    return loaded(map_parse(text, &problems), &problems);
}

static void object(void *context, const World *world, Command command,
                   Refusal why)
{
    (void)context;
    ck_abort_msg("%s, wave %d: %s at %d %d was refused for %s",
                 world->map->id, world->wave, COMMANDS[command.type].usage,
                 command.tile.x, command.tile.y, refusal_name(why));
}

static Session *finish(Pilot *pilot, Session *session)
{
    session->listener.refused = object;
    pilot_finish(pilot, session);
    pilot_stop(pilot);
    return session;
}

Session *game_by_bot(Map *map, Difficulty difficulty, uint64_t seed,
                     BotKind bot)
{
    Pilot pilot = {0};
    bot_attach(&pilot, bot, seed);
    return finish(&pilot, session_new(map, difficulty, seed));
}

Session *game_by_script(Map *map, Difficulty difficulty, uint64_t seed,
                        const Script *script)
{
    Pilot pilot = {0};
    ARRAY_COPY(pilot.script, *script);
    return finish(&pilot, session_new(map, difficulty, seed));
}

int game_wins(const char *map, Difficulty difficulty, BotKind bot, int first,
              int count)
{
    int wins = 0;
    for (int seed = first; seed < first + count; seed++) {
        Session *game =
            game_by_bot(game_map(map), difficulty, (uint64_t)seed, bot);
        wins += game->world.outcome == WON;
        session_free(game);
    }
    return wins;
}

Script game_plan(const Map *map, const char *name, const char *title)
{
    char *path = text_format("%s/tests/plans/%s-%s.plan",
                             getenv("GLACIS_SOURCE"), name, title);
    Problems problems = {0};
    Script script = {0};
    char *text = file_read(path, SCRIPT_MEBIBYTES, &problems);
    ck_assert_msg(text && script_parse(map, text, 1, &script, &problems),
                  "%s", problems.lines[0]);
    free(text);
    free(path);
    return script;
}
