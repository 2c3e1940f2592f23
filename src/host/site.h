/* A server's leaderboards, daily results and ladder, as static web pages. */
#pragma once

#include "store/store.h"

/* Writes them into `folder`, or brings them up to date there. Players never
 * wait for it, and a web server never sees half of a file. */
bool site_write(const Store *store, const char *folder, Problems *problems);
