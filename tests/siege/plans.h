/* Named combinations of cards. A run with one holds its cards from the first
 * battle, and takes no others. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name, *commander;
    int seed; /* one that it wins, and loses without its key card */
    const char *key, *others;
} Plan;

enum { PLAN_COUNT = 8 };
extern const Plan PLANS[PLAN_COUNT];

/* Whether a bot with the expert's tactics wins that run. */
bool plan_wins(const Plan *plan, int seed, bool has_key);
