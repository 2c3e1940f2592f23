/* A server's folder as a tar archive, made while people play. tar itself
 * fails on a file that changes under it, and may take a score without its
 * record. */
#pragma once

#include "store/store.h"

bool backup_write(const Store *store, FILE *out, Problems *problems);

/* A ranked record may be removed only while this is held, which it can't be
 * during a backup. Gives a file to close, or -1. */
int backup_hold_off(const Store *store);
