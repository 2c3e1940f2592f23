/* Checks that a server can keep what its players do. */
#pragma once

#include "store/store.h"

/* Adds a problem for each file or folder that a session could not use, and
 * for a disk that is full or has no locks. */
void writable_check(const Store *store, Problems *problems);
