#include "host/writable.h"

#include "base/file.h"
#include "host/tree.h"

#include <errno.h>
#include <unistd.h>

typedef struct {
    size_t root; /* the length of the server's own path */
    Problems *problems;
} Check;

/* The rest is the operator's, and a session only reads it. */
static bool is_written(const char *inside)
{
    static const char *const WRITTEN[] = {
        "/accounts.lock", "/games",   "/ladder", "/live",
        "/log",           "/players", "/scores", "/tables"};
    for (int i = 0; i < LENGTH(WRITTEN); i++) {
        size_t length = strlen(WRITTEN[i]);
        if (strncmp(inside, WRITTEN[i], length) == 0 &&
            (!inside[length] || inside[length] == '/'))
            return true;
    }
    return false;
}

static bool check_one(const char *path, const struct stat *status,
                      void *context)
{
    const Check *check = context;
    bool written = is_written(path + check->root);
    /* One that has gone meanwhile was a player's to remove. */
    return (status && access(path, written ? R_OK | W_OK : R_OK) == 0) ||
           errno == ENOENT ||
           file_failed(check->problems, path, written ? "write" : "read");
}

void writable_check(const Store *store, Problems *problems)
{
    tree_walk(store->data, check_one,
              &(Check){strlen(store->data), problems});

    /* A disk may have room for a file of a few bytes and for nothing more. */
    enum { SMALL_SAVE = 64 * 1024 };
    char *text = text_format("%*s", SMALL_SAVE, "");
    char *path = text_format("%s/trial.%ld.tmp", store->data, (long)getpid());
    Problems trial = {0};
    if (!file_create(path, text, &trial))
        problem_in(problems, store->data, "%s", trial.cause);
    unlink(path);
    problems_clear(&trial);
    free(path);
    free(text);
}
