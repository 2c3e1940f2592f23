/* The leaderboards in a score file. There is one for each map, difficulty and
 * version of the rules (see map_terms). A server's file is large, so this
 * keeps only what is needed for sorting, and reads a whole score when it is
 * shown. */
#pragma once

#include "store/score_file.h"

/* Which scores to load. A NULL matches any. */
typedef struct {
    const char *player;
    /* An id, with or without its ".cfg". "daily" is every "daily:DATE". */
    const char *map;
} ScoreFilter;

typedef struct {
    int count;
    int last;   /* its last row; each row links to the one before */
    char key[]; /* the map's id, a space, the difficulty and the terms */
} Leaderboard;

typedef struct {
    FILE *in; /* unchanged even if the file is replaced */
    ARRAY(struct Row) rows;
    ARRAY(Leaderboard *) all; /* by map, difficulty and terms */
    int latest;               /* the board of the file's last score */
    int unread;      /* lines that are damaged, or from a newer glacis */
    ARRAY(int) page; /* the rows of the selected board, the best first */
} Boards;

/* A missing file has no boards. `boards` can be used and freed even if this
 * fails. */
bool boards_load(const Store *store, ScoreFilter wanted, Boards *boards,
                 Problems *problems);
void boards_free(Boards *boards);

void boards_select(Boards *boards, int board);

/* Reads the score at an index of `page`. Returns false if it can't. */
bool boards_read(const Boards *boards, int index, Score *score);

/* Loads and selects only a map's current leaderboard. Returns the index in
 * `page` of the score whose replay has the id `record`, or -1. If the file
 * can't be read, `page` is empty. */
int boards_load_rivals(const Store *store, const Map *map, int difficulty,
                       const char *record, Boards *boards);
