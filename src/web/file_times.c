/* Emscripten's stat gives a file's time in whole seconds. Then, of two games
 * saved in one second, the older could pass for the newest. This one takes
 * its place. */
#include "web/browser.h"

#include <fcntl.h>
#include <sys/stat.h>

/* NOLINTNEXTLINE(readability-inconsistent-*): libc's names are reserved. */
int stat(const char *restrict path, struct stat *restrict status)
{
    if (fstatat(AT_FDCWD, path, status, 0) != 0)
        return -1;
    status->st_mtim.tv_nsec = browser_file_milliseconds(path) * 1000000L;
    return 0;
}
