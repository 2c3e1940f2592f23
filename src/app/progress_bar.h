/* A bar on the standard error, if that is a terminal, for a long job. */
#pragma once

/* With `done` at `all`, it takes the bar away. */
void progress_bar(int done, int all);
