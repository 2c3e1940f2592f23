#include "app/progress_bar.h"

#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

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
