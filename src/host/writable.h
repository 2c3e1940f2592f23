/* Whether a server could keep what its players do. */
#pragma once

#include "store/store.h"

/* Notes each file or folder that this process can't use as a session would,
 * and a disk that takes no more. */
void writable_check(const Store *store, Problems *problems);
