/* Things that must happen at a time even if the process is stuck in a call.
 * They share the one timer that every system has. */
#pragma once

#include <stdint.h>

typedef enum { ALARM_STUCK_OUTPUT, ALARM_SESSION_END, ALARMS } Alarm;

/* Has `ring` called at a time of clock_now, in a signal handler; or with
 * NULL, no longer. A handler may call this too. */
void alarm_set(Alarm alarm, int64_t time, void (*ring)(void));
