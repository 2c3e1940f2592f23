#include "host/tree.h"

#include "base/file.h"

#include <errno.h>
#include <unistd.h>

void tree_walk(const char *path, TreeVisitor *visit, void *context)
{
    struct stat status;
    if (stat(path, &status) != 0 ||
        (S_ISDIR(status.st_mode) && access(path, R_OK | X_OK) != 0)) {
        /* It is no fault if it has gone, unless it is a broken link. */
        if (errno != ENOENT || lstat(path, &status) == 0)
            visit(path, NULL, context);
        return;
    }
    if (!visit(path, &status, context) || !S_ISDIR(status.st_mode))
        return;
    Names names = file_list(path, "");
    for (int i = 0; i < names.count; i++) {
        char *inner = text_format("%s/%s", path, names.items[i]);
        tree_walk(inner, visit, context);
        free(inner);
    }
    names_free(&names);
}
