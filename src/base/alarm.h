/* Alarms: things that must happen on time even if the process is stuck in a
 * system call. They all share one system timer. */
#pragma once

#include <stdint.h>

typedef enum { ALARM_STUCK_OUTPUT, ALARM_SESSION_END, ALARMS } Alarm;

/* Calls `handler`, from a signal, when clock_now reaches `time`. NULL cancels
 * the alarm. A handler may call this too. */
void alarm_set(Alarm alarm, int64_t time, void (*handler)(void));
