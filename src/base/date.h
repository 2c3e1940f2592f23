/* Dates in UTC, written as in 2026-12-25. */
#pragma once

#include <stdbool.h>

enum { DATE_SIZE = 32 };

/* Writes a typed date in that form, or today's for NULL. False if it is no
 * date from 1970 on. */
bool date_tidy(const char *typed, char date[DATE_SIZE]);

/* Changes a date to the day before. False if that is before 1970. */
bool date_go_back(char date[DATE_SIZE]);
