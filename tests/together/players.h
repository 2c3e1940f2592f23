/* Players' tables in one process, on a clock that the test turns. */
#pragma once

#include "match/table/heartbeat.h"
#include "match/table/meeting.h"
#include "match/table/requests.h"
#include "support/games.h"
#include "support/seat.h"

enum { ANN, BOB, CY, PLAYERS };

extern Store stores[PLAYERS];
extern Table *tables[PLAYERS];
extern bool is_frozen[PLAYERS];
extern Problems problems;
extern char id[ID_SIZE];
extern int64_t now;
extern pid_t listener; /* it stands in for the locks of this process */

void pass(double seconds);
void open_with_seats(const char *name, int seats, const char *friends);
void open_for(const char *name, const char *friends);
void join(int player);
/* As a player does with a key, once they can see the game. */
void come_back(int player);
void begin(const char *name);
void leave(int player);
World *world_of(int player);
/* Nobody else looks at the log meanwhile. */
bool give(int player, const char *text);
void start_wave(void);
void set_paused(int player, bool is_paused);
bool time_passes_for(int player);
bool has_news(int player, TableNewsType type, TableNews *news);
void assert_in_step(void);
