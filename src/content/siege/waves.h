/* The waves of one battle, drawn from its army's theme. */
#pragma once

#include "content/siege/plan.h"

/* Writes the key `waves` of a map file. */
void waves_write(const Front *front, const Ground *ground, Random *random,
                 FILE *out);
