/* A disk that goes wrong when a test says so. faults.c stands in for the four
 * calls by which the store changes the disk, so that a test can stop it at
 * the first, the second, and so on. */
#pragma once

#include <stdbool.h>

enum { KILLED, FAILED, FAULTS };

extern int fault;
extern int steps_left; /* until the one that goes wrong; 0 for never */

/* While these are set, the folder is like a school's network drive. */
extern bool lacks_links, lacks_locks;

/* No file can grow past this size from now on. */
void leave_room_for(int bytes);

/* Ends a child, with a status that says if its fault never came. */
_Noreturn void exit_after_steps(int status);
bool ran_through(int status);
