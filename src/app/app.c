#include "app/app.h"

#include "base/file.h"
#include "content/cards/hand.h"
#include "content/siege/battle.h"
#include "host/log.h"
#include "match/siege.h"
#include "match/siege_bot.h"

#include <grp.h>
#include <pwd.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

void app_warn(Problems *problems)
{
    problems_print(problems, stderr);
    problems_clear(problems);
}

int app_fail(Problems *problems)
{
    log_problems(problems);
    app_warn(problems);
    return STATUS_FAILED;
}

int app_finish(Problems *problems)
{
    return problems->count > 0 ? app_fail(problems) : STATUS_OK;
}

void progress_bar(int done, int all)
{
    static const char FULL[] = "########################################";
    enum { WIDTH = sizeof FULL - 1, ROW = 70 };
    if (!isatty(STDERR_FILENO))
        return;
    if (done >= all)
        fprintf(stderr, "\r%*s\r", ROW, "");
    else
        fprintf(stderr, "\r[%-*.*s] %d of %d", WIDTH,
                (int)((int64_t)done * WIDTH / all), FULL, done, all);
}

FILE *app_report_stream(const Options *options)
{
    const char *csv = options->texts[OPTION_CSV];
    return csv && strcmp(csv, "-") == 0 ? stderr : stdout;
}

void app_write_csv(const Options *options, Writer *csv, Problems *problems)
{
    char *text = writer_close(csv);
    if (app_report_stream(options) == stderr)
        fputs(text, stdout);
    else if (option_given(options, OPTION_CSV))
        file_replace(options->texts[OPTION_CSV], text, problems);
    free(text);
}

bool app_become_owner(const Options *options, Problems *problems)
{
    const char *dir = options->texts[OPTION_DIR];
    struct stat status;
    if (geteuid() != 0 || !dir || stat(dir, &status) != 0 ||
        status.st_uid == 0)
        return true;
    const struct passwd *owner = getpwuid(status.st_uid);
    return (setgroups(0, NULL) == 0 &&
            setgid(owner ? owner->pw_gid : status.st_gid) == 0 &&
            setuid(status.st_uid) == 0) ||
           file_failed(problems, dir, "become the account that owns");
}

Map *app_apply_cards(const Options *options, Map *map, bool only_modifiers,
                     Problems *problems)
{
    Deal deal = {options->challenge, options->texts[OPTION_WITH],
                 only_modifiers, options->texts[OPTION_COMMANDER]};
    map = hand_deal(map, deal, problems);
    return options->seats ? hand_seat(map, options->seats, problems) : map;
}

Session *app_new_game(const Options *options, Map *map, uint64_t seed,
                      Problems *problems)
{
    Option unsuited =
        map_mode(map)->has_difficulty ? OPTION_LEVEL : OPTION_DIFFICULTY;
    if (option_given(options, unsuited)) {
        problem_in(problems, map->id,
                   "this kind of game has no --%s; leave that out",
                   option_name(unsuited));
        map_free(map);
        return NULL;
    }
    /* The starting level is part of the map, so these games get their own
     * leaderboard. */
    if (option_given(options, OPTION_LEVEL))
        map->arcade.start = options->level;
    return session_new(map, (Difficulty)options->difficulty, seed);
}

Session *app_open_game(const Options *options, const char *name,
                       uint64_t seed, Problems *problems)
{
    if (siege_is_name(name)) {
        problems->file = name;
        return siege_begin(siege_which(name), options->rank,
                           options->texts[OPTION_COMMANDER], problems);
    }
    Map *map = app_apply_cards(options,
                               store_open_map(options->store, name, problems),
                               false, problems);
    return map ? app_new_game(options, map, seed, problems) : NULL;
}

static bool load_script(const char *path, const Map *map, Script *script,
                        Problems *problems)
{
    char *text = file_read_input(path, SCRIPT_MEBIBYTES, problems);
    bool loaded = text && script_parse(map, text, 1, script, problems);
    free(text);
    return loaded;
}

bool app_load_pilot(const Options *options, Session *session, Pilot *pilot,
                    Problems *problems)
{
    const char *script = options->texts[OPTION_SCRIPT];
    bool drafts = map_mode(session->map)->drafts_cards;
    if (script && drafts)
        pilot->script_map = siege_all_kinds();
    if (script &&
        !load_script(script, drafts ? pilot->script_map : session->map,
                     &pilot->script, problems)) {
        pilot_stop(pilot);
        return false;
    }
    if (script)
        session->marks |= 1 << MARK_SCRIPT;
    if (option_given(options, OPTION_BOT) && options->program_count == 0)
        bots_attach(pilot, session, (BotKind)options->bot, options->seed);
    return true;
}
