/* Writes a world's whole state as text, and reads it back. Saves, rewinding
 * and the game's hash all use this text.
 *
 * Each line is one thing, with its numbers as key=value. Zeroes are left out,
 * so a field that is added later changes no stored state or hash. A key that
 * begins with + is a "tally": a counter with no effect on play. It is stored,
 * but not hashed or compared. */
#pragma once

#include "sim/world.h"

/* The caller frees it. */
char *state_write(const World *world);

/* Starts `world` from such a text. Returns NULL, or what is wrong with it,
 * in which case there is no world to free. */
const char *state_read(World *world, const Map *map, const char *text);

/* Like state_read, for a text that this process wrote. It can't fail, even if
 * a counter has passed the most that a file may hold. */
void state_restore(World *world, const Map *map, const char *text);

uint64_t state_hash(const World *world);

/* Whether a text from state_write describes the same state as the world. */
bool state_matches(const World *world, const char *text);
