#include "base/alarm.h"

#include "base/clock.h"
#include "base/number.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

/* Touched only while every signal is blocked. */
static struct {
    int64_t time;
    void (*handler)(void);
} alarms[ALARMS];

static void set_timer(void)
{
    int64_t wait = NEVER;
    for (Alarm each = 0; each < ALARMS; each++)
        if (alarms[each].handler)
            wait = sooner(wait, MAX(alarms[each].time - clock_now(), 1));
    struct itimerval timer = {0};
    if (wait != NEVER)
        timer.it_value =
            (struct timeval){wait / SECOND, (suseconds_t)(wait % SECOND)};
    setitimer(ITIMER_REAL, &timer, NULL);
}

static void on_timer(int number)
{
    (void)number;
    int saved = errno;
    for (Alarm each = 0; each < ALARMS; each++) {
        void (*handler)(void) = alarms[each].handler;
        if (handler && alarms[each].time <= clock_now()) {
            alarms[each].handler = NULL;
            handler();
        }
    }
    set_timer();
    errno = saved;
}

void alarm_set(Alarm alarm, int64_t time, void (*handler)(void))
{
    if (!handler && !alarms[alarm].handler)
        return;
    struct sigaction action = {.sa_handler = on_timer,
                               .sa_flags = SA_ONSTACK | SA_RESTART};
    sigset_t usual;
    sigfillset(&action.sa_mask);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &usual);
    sigaction(SIGALRM, &action, NULL);
    alarms[alarm].time = time;
    alarms[alarm].handler = handler;
    set_timer();
    sigprocmask(SIG_SETMASK, &usual, NULL);
}
