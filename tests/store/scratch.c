#include "scratch.h"

#include "content/load.h"
#include "session/pilot.h"

#include <ftw.h>
#include <inttypes.h>
#include <sys/wait.h>
#include <unistd.h>

Problems trouble;

const char TINY_MAP[] =
    "format = 1; name = \"Tiny 100%\"; gold = 100; lives = 3;\n"
    "terrain = (\"......\", \"......\", \"......\");\n"
    "routes = ({ points = ([-1, 1], [6, 1]); });\n"
    "enemies = ({ name = \"ant\"; health = 1; speed = 3; bounty = 1; });\n"
    "towers = ({ name = \"gun\"; cost = 10; range = 4; cooldown = 5;\n"
    "            shot = { damage = 9; speed = 20; reach = 6; }; });\n"
    "waves = ({ groups = ({ enemy = \"ant\"; count = 2; }); },\n"
    "         { groups = ({ enemy = \"ant\"; count = 2; }); });\n";

static char *folder;

static int remove_one(const char *path, const struct stat *status, int type,
                      struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

Store *scratch_store(void)
{
    static Store store;
    const char *temporary = getenv("TMPDIR");
    folder = text_format("%s/glacis-XXXXXX", temporary ? temporary : "/tmp");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    atexit(remove_folder);
    store = store_open("data", NULL);
    return &store;
}

void assert_trouble(const char *part)
{
    ck_assert_msg(trouble.count > 0, "no problem, not even \"%s\"", part);
    assert_contains(trouble.lines[0], part);
    problems_clear(&trouble);
}

char *kept(char *text)
{
    static Names texts;
    ARRAY_PUSH(texts, text);
    return text;
}

char *text_of(const char *path)
{
    char *text = file_read(path, RECORD_MEBIBYTES, &trouble);
    assert_done(text != NULL);
    trouble.file = NULL;
    return kept(text);
}

char *source_path(const char *path)
{
    return kept(text_format("%s/%s", getenv("GLACIS_SOURCE"), path));
}

char *replaced(const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    const char *at = must_have(strstr(text, old));
    return kept(text_format("%.*s%s%s", (int)(at - text), text, new,
                            at + strlen(old)));
}

void put_file(const char *path, const char *text)
{
    assert_done(file_make_folders(path, &trouble) &&
                file_replace(path, text, &trouble));
}

int count_files(const char *path)
{
    Names names = file_list(path, "");
    int count = names.count;
    names_free(&names);
    return count;
}

char *resealed(const char *record)
{
    const char *end = must_have(strstr(record, "\nchecksum "));
    size_t size = (size_t)(end + 1 - record);
    return kept(text_format("%.*schecksum %016" PRIx64 "\n", (int)size,
                            record, hash_bytes(record, size)));
}

Session *kept_game(Session *session)
{
    static ARRAY(void *) games;
    assert_done(session != NULL);
    ARRAY_PUSH(games, session);
    return session;
}

void play(Session *session, const char *script)
{
    Pilot pilot = {0};
    assert_done(
        script_parse(session->map, script, 1, &pilot.script, &trouble));
    pilot_finish(&pilot, session);
    pilot_stop(&pilot);
}

Session *game_on(const char *map_text, const char *script)
{
    Map *map = map_parse_whole(map_text, &trouble);
    assert_done(map != NULL);
    snprintf(map->id, sizeof map->id, "tiny");
    Session *session = kept_game(session_new(map, NORMAL, 1));
    play(session, script);
    return session;
}

Session *tiny_game(const char *script)
{
    return game_on(TINY_MAP, script);
}

const Folder *listed(Store *store, Location location)
{
    static Folder shelves[2];
    Folder *listed = &shelves[location == STORE_SAVES];
    folder_free(listed);
    *listed = folder_list(store, location);
    return listed;
}

const char *leaders(const Store *store, const Map *map, int difficulty)
{
    Boards boards;
    boards_load_rivals(store, map, difficulty, "", &boards);
    const char *text = "";
    for (int i = 0; i < boards.page.count; i++) {
        Score score;
        ck_assert(boards_read(&boards, i, &score));
        ck_assert_int_eq(score.place, i + 1);
        text = kept(text_format("%s%s ", text, score.player));
    }
    boards_free(&boards);
    return text;
}

const Scores *scored(const Store *store)
{
    static Scores scores;
    scores_free(&scores);
    assert_done(scores_load(store, &scores, &trouble));
    return &scores;
}

pid_t spawn(void (*work)(int), int argument)
{
    pid_t child = fork();
    if (child == 0) {
        work(argument);
        _exit(trouble.count > 0);
    }
    ck_assert_int_gt(child, 0);
    return child;
}

int status_of(pid_t child)
{
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}
