#include "base/date.h"

#include <time.h>

bool date_tidy(const char *typed, char date[DATE_SIZE])
{
    struct tm parts = {0};
    time_t when = time(NULL);
    if (typed) {
        const char *end = strptime(typed, "%Y-%m-%d", &parts);
        int day = parts.tm_mday;
        /* It turns 30 February into a day in March, which gives that away. */
        when = timegm(&parts);
        if (!end || *end || parts.tm_mday != day || when < 0)
            return false;
    }
    return strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&when, &parts)) > 0;
}
