/* A progress bar for a long job, on standard error if that is a terminal. */
#pragma once

/* When `done` reaches `all`, the bar is erased. */
void progress_bar(int done, int all);
