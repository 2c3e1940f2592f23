/* The leaderboards of a score file: one for each map, difficulty and terms.
 * A server's file is large, so an entry stays in it until it is wanted, and
 * only what ranks it is kept here. */
#pragma once

#include "store/score_file.h"

/* Which entries are wanted. A NULL matches any. */
typedef struct {
    const char *player;
    /* An id, with or without its ".cfg". "daily" is every "daily:DATE". */
    const char *map;
} Wanted;

typedef struct {
    int count;
    int last;   /* of its rows, each of which leads to the one before */
    char key[]; /* the map's id, a space, and what else sets it apart */
} Leaderboard;

typedef struct {
    FILE *in; /* stays as it was, even if the file is replaced */
    ARRAY(struct Row) rows;
    ARRAY(Leaderboard *) all; /* by map, difficulty and terms */
    int latest;               /* the board of the file's last entry */
    int unread;      /* lines that are torn, or from a newer glacis */
    ARRAY(int) page; /* the rows of the board turned to, the best first */
} Boards;

/* No file is no boards. `boards` can be used and freed even on false. */
bool boards_load(const Store *store, Wanted wanted, Boards *boards,
                 Problems *problems);
void boards_free(Boards *boards);

void boards_turn_to(Boards *boards, int board);

/* The entry at a place on the page, from 0. False if it can't be read. */
bool boards_read(const Boards *boards, int place, Score *score);

/* Loads only the board of a map as it is today, and turns to it. Returns the
 * place of that record on the page, or -1. A file that can't be read gives
 * an empty page. */
int boards_load_rivals(const Store *store, const Map *map, int difficulty,
                       const char *record, Boards *boards);
