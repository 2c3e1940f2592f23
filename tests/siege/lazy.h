/* Lazy programs, which Siege must beat. Each builds one kind of tower, on the
 * expert's tiles, and gives no order in a wave. It chooses as ace does, by
 * trying each card with that one tower. */
#pragma once

#include "session/pilot.h"

/* As bot_attach. With `just_one`, it builds a single tower in each battle,
 * which is its veteran. Only one program can play at a time. */
void lazy_attach(Pilot *pilot, const char *tower, bool just_one,
                 uint64_t seed);
