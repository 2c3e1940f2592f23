/* A run of Siege. It is one session at a time: when a battle's two choices
 * have been made, the next battle takes its place in the same Session, which
 * keeps the earlier ones behind it. So a run has one save and one record. */
#pragma once

#include "bot/bot.h"

/* `which` is a number, "daily" or a date. Gives NULL and a problem if not. */
Session *siege_begin(const char *which, int rank, Problems *problems);

/* The same with a seed that the player didn't choose. */
Session *siege_begin_fresh(int rank);

/* Starts the next battle if it is due. Whoever gives a session commands asks
 * this after them. `session->map` is then another, though the old one lasts.
 */
bool siege_go_on(Session *session);

/* As pilot_finish, through all the battles. It does for any game. */
void siege_finish(Pilot *pilot, Session *session);
