#include "base/scratch.h"

#include "base/file.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

_Noreturn static void clean_up_after(const char *path, int from_owner)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    setsid(); /* away from the terminal, and from its Ctrl-C */
    for (int fd = 0; fd < FD_SETSIZE; fd++)
        if (fd != from_owner)
            close(fd);
    char nothing;
    while (read(from_owner, &nothing, 1) > 0)
        continue;
    /* A program that is being killed may still have been writing there. */
    if (!file_remove_tree(path)) {
        sleep(1);
        file_remove_tree(path);
    }
    _exit(0);
}

bool scratch_open(Scratch *scratch, Problems *problems)
{
    *scratch = (Scratch){0};
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *absolute = realpath(parent, NULL);
    char *path =
        text_format("%s/glacis-XXXXXX", absolute ? absolute : parent);
    free(absolute);
    int ends[2] = {-1, -1};
    pid_t cleaner = mkdtemp(path) && pipe(ends) == 0 ? fork() : -1;
    if (cleaner == 0)
        clean_up_after(path, ends[0]);
    if (cleaner > 0) {
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        *scratch = (Scratch){path, cleaner, ends[1]};
    } else {
        file_failed(problems, parent, "make a folder in");
        close(ends[1]);
        rmdir(path);
        free(path);
    }
    close(ends[0]);
    return cleaner > 0;
}

void scratch_close(Scratch *scratch)
{
    if (!scratch->path)
        return;
    close(scratch->to_cleaner);
    waitpid(scratch->cleaner, NULL, 0);
    free(scratch->path);
    scratch->path = NULL;
}

bool scratch_write(const char *folder, const char *name, const char *text,
                   Problems *problems)
{
    Path path = path_in(folder, name);
    return file_make_folders(path.text, problems) &&
           (file_write_quickly(path.text, text) ||
            file_failed(problems, path.text, "write"));
}
