#include "host/writable.h"

#include "host/presence.h"

#include <errno.h>
#include <fnmatch.h>
#include <unistd.h>

typedef struct {
    size_t root; /* the length of the server's own path */
    Problems *problems;
} Check;

/* What a session needs of each path, if it exists. The first match counts.
 * Any other file is the operator's own, and need only be readable. */
static const struct Need {
    const char *pattern;
    bool is_folder, is_written;
} NEEDS[] = {
    {"/accounts", false, false},
    {"/closed", false, false},
    {"/host.cfg", false, false},
    {"/message", false, false},
    {"/maps", true, false},
    {"/packs", true, false},
    {"/accounts.lock", false, true},
    {"/games", false, true},
    {"/ladder", false, true},
    {"/log", false, true},
    {"/log.old", false, false},
    {"/scores", false, true},
    {"/live", true, true},
    {"/live/*", false, true},
    {"/tables", true, true},
    {"/tables/*", false, true},
    {"/players", true, true},
    {"/players/*", true, true},
    {"/players/*/ranked", true, true},
    {"/players/*/replays", true, true},
    {"/players/*/saves", true, true},
    {"/players/*/career", false, true},
    {"/players/*/locks", false, true},
    {"/players/*/scenes", false, true},
    {"/players/*/seen", false, true},
    {"/players/*/settings.cfg", false, true},
    {"/players/*/*/*.rec*", false, true},
};

static const struct Need *need_of(const char *inside)
{
    for (int i = 0; i < LENGTH(NEEDS); i++)
        if (fnmatch(NEEDS[i].pattern, inside, FNM_PATHNAME) == 0)
            return &NEEDS[i];
    return NULL;
}

static bool check_one(const char *path, const struct stat *status,
                      void *context)
{
    const Check *check = context;
    const struct Need *need = need_of(path + check->root);
    bool is_written = need && need->is_written;
    const char *verb = is_written ? "write" : "read";
    if (!status)
        return errno == ENOENT ? problem_in(check->problems, path,
                                            "this link leads nowhere")
                               : file_failed(check->problems, path, verb);
    if (need && need->is_folder && !S_ISDIR(status->st_mode))
        return problem_in(check->problems, path, "this must be a folder");
    if (need && !need->is_folder && !S_ISREG(status->st_mode))
        return problem_in(check->problems, path,
                          "this must be an ordinary file");
    /* A player may have removed it meanwhile. */
    return access(path, is_written ? R_OK | W_OK : R_OK) == 0 ||
           errno == ENOENT || file_failed(check->problems, path, verb);
}

void writable_check(const Store *store, Problems *problems)
{
    tree_walk(store->data, check_one,
              &(Check){strlen(store->data), problems});

    /* A nearly full disk may take a tiny file, so this tries a real size. */
    enum { SMALL_SAVE = 64 * 1024 };
    char *text = text_format("%*s", SMALL_SAVE, "");
    Path path = path_format("%s/trial.%ld.tmp", store->data, (long)getpid());
    Problems trial = {0};
    if (!file_create(path.text, text, &trial))
        problem_in(problems, store->data, "%s", trial.cause);
    else
        presence_check_locks(store, problems);
    unlink(path.text);
    problems_clear(&trial);
    free(text);
}
