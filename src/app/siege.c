/* glacis siege: a run, straight onto its first board. */
#include "match/siege.h"

#include "app/app.h"

int run_siege(const Options *options)
{
    Problems problems = {0};
    Session *session = NULL;
    if (options->operand_count == 0) {
        session = siege_begin_fresh(options->rank);
    } else {
        problems.file = options->operands[0];
        session = siege_begin(problems.file, options->rank, &problems);
    }
    return session ? app_play(options, session) : app_fail(&problems);
}
