#include "base/date.h"

#include <time.h>

static bool parse(const char *typed, time_t *when)
{
    struct tm parts = {0};
    const char *end = strptime(typed, "%Y-%m-%d", &parts);
    int day = parts.tm_mday;
    /* It turns 30 February into a day in March, so a changed day shows that
     * the date doesn't exist. */
    *when = timegm(&parts);
    return end && !*end && parts.tm_mday == day;
}

static bool write_day(time_t when, char date[DATE_SIZE])
{
    struct tm parts;
    return when >= 0 &&
           strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&when, &parts)) > 0;
}

bool date_tidy(const char *typed, char date[DATE_SIZE])
{
    time_t when = time(NULL);
    return (!typed || parse(typed, &when)) && write_day(when, date);
}

bool date_go_back(char date[DATE_SIZE])
{
    enum { DAY = 24 * 60 * 60 };
    time_t when = 0;
    return parse(date, &when) && write_day(when - DAY, date);
}
