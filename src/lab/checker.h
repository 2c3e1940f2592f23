/* Checks a student's exercise: copies the file to a scratch folder, compiles
 * it with our checks, and runs them. The student's code has its own process
 * and limits, but this is no sandbox. */
#pragma once

#include "base/process.h"
#include "base/scratch.h"
#include "lab/exercises.h"
#include "lab/report.h"

typedef enum {
    VERDICT_TODO, /* the file is missing, or as the student got it */
    VERDICT_PASS,
    VERDICT_FAIL,
    VERDICT_ERROR, /* it doesn't compile */
    VERDICT_CRASH,
    VERDICT_TIME,
} Verdict;
extern const char *const VERDICT_NAMES[];

/* It has no pointers, so that it can come back from another process. */
typedef struct {
    Verdict verdict; /* that of the first check to fail */
    int passed;      /* of CHECKS_EACH */
    bool is_our_answer;
    bool is_our_fault; /* such as a full disk: the verdict means nothing */
    char notes[4000];  /* what went wrong, in lines: see NoteKind */
} CheckResult;

typedef ARRAY(SceneFrame) Frames;
typedef struct {
    Frames yours, answer; /* `yours` ends where the student's code stopped */
} Scenes;

/* Builds what all the checks share. With no compiler, the problem says what
 * to install. Close it with scratch_close. */
bool checker_open(Scratch *scratch, Problems *problems);

/* One exercise that is being checked. */
typedef struct {
    const Exercise *exercise;
    char *folder; /* its own, in the scratch folder */
    char *source; /* what the student wrote, or NULL */
    bool wants_scenes;
    Process process;
    int64_t deadline;
    CheckResult result;
} Checking;

void checking_start(Checking *checking, const Scratch *scratch,
                    const char *folder, const Exercise *exercise,
                    bool wants_scenes);

/* Whether checking_finish would not have to wait. */
bool checking_is_done(Checking *checking);

/* Waits, and gives the result. `scenes` may be NULL. */
CheckResult checking_finish(Checking *checking, Scenes *scenes);

/* Stops it at once, with no result. */
void checking_abandon(Checking *checking);

typedef struct {
    const char *folder;
    const Exercise *exercise;
    CheckResult result;
} CheckJob;

/* Fills in each job's result. `progress` may be NULL. */
bool checker_run_all(CheckJob *jobs, int count, int at_once,
                     void (*progress)(int done, int count),
                     Problems *problems);
