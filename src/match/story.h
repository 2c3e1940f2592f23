/* The story of a run of Siege, battle by battle. It is read from the run's
 * sessions, and needs none of them afterwards. */
#pragma once

#include "base/phrase.h"
#include "session/session.h"

typedef struct {
    char name[NAME_SIZE], army[NAME_SIZE];
    bool is_perilous, is_held;
    int wave, waves;
    int lives, lost, pool; /* as it ended; in it; the most there could be */
    char best[NAME_SIZE];  /* the tower that dealt the most, or "" */
    char card[NAME_SIZE], prize[NAME_SIZE]; /* taken after it, or "" */
} Chapter;

typedef struct {
    char id[NAME_SIZE];
    int rank, battles, marks;
    Outcome outcome;
    int64_t score;
    ARRAY(Chapter) chapters;
    int64_t dealt[TOOLBOX_SIZE]; /* in all, by the last battle's toolbox */
} Story;

/* The caller frees its chapters. */
Story story_of(const Session *session);

/* "You won all 8 battles...", or where the run ended. */
Phrase story_verdict(const Story *story);

/* A few lines to paste to friends, which give none of the cards away.
 * `streak` is 0 to leave it out. */
Phrase story_to_paste(const Story *story, int streak);
