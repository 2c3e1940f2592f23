/* Writes a server's folder as a tar archive, while people play. tar itself
 * fails if a file changes while it reads, and may copy a score without its
 * record. */
#pragma once

#include "store/store.h"

bool backup_write(const Store *store, FILE *out, Problems *problems);

/* Keeps a backup from starting until the returned file is closed. Returns -1
 * during a backup. A ranked record may be removed only with this lock. */
int backup_lock_out(const Store *store);
