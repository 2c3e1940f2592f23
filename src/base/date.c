#include "base/date.h"

#include <stdbool.h>
#include <time.h>

/* When a day begins, or -1 if there is no such day. */
static time_t start_of(const char *typed)
{
    struct tm parts = {0};
    const char *end = strptime(typed, "%Y-%m-%d", &parts);
    int day = parts.tm_mday;
    /* timegm turns 30 February into a day in March, so a changed day shows
     * that the date doesn't exist. */
    time_t start = timegm(&parts);
    bool exists = end && !*end && parts.tm_mday == day;
    return exists ? start : -1;
}

Date date_at(int64_t seconds)
{
    Date date = {""};
    struct tm parts;
    if (seconds >= 0 && gmtime_r(&(time_t){(time_t)seconds}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
    return date;
}

Date date_today(void)
{
    return date_at(time(NULL));
}

Date date_parse(const char *typed)
{
    return date_at(start_of(typed));
}

Date date_before(const char *day)
{
    return date_at(start_of(day) - 1);
}
