/* Dates in UTC, written as in 2026-12-25. */
#pragma once

#include <stdint.h>

/* The text is "" for a date that doesn't exist, or is before 1970. */
typedef struct {
    char text[32];
} Date;

/* The date at a time, which is in seconds since 1970. */
Date date_at(int64_t seconds);
Date date_today(void);

/* A date as someone typed it, such as 2026-1-5, in the usual form. */
Date date_parse(const char *typed);

Date date_before(const char *day);
