#include "answers.h"

#include "base/jobs.h"
#include "base/names.h"
#include "base/phrase.h"

char *answer_text(const Answer *answer)
{
    const Exercise *exercise = exercise_named(answer->exercise);
    const char *ours = exercise_answer(exercise);
    const char *at = strstr(ours, answer->old ? answer->old : "\n{\n");
    ck_assert_msg(at, "%s.c has no \"%s\"", exercise->name, answer->old);
    int kept = (int)(at - ours);
    return answer->old
               ? text_format("%.*s%s%s", kept, ours, answer->new,
                             at + strlen(answer->old))
               : text_format("%.*s\n{\n%s\n}\n", kept, ours, answer->new);
}

void assert_answers(const Answer *answers, int count)
{
    Problems problems = {0};
    Scratch class;
    ck_assert(scratch_open(&class, &problems));
    CheckJob *jobs = allocate((size_t)count * sizeof *jobs);
    Names folders = {0};
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(folders, text_format("%s/%d", class.path, i));
        jobs[i].folder = folders.items[i];
        jobs[i].exercise = exercise_named(answers[i].exercise);
        char *text = answer_text(&answers[i]);
        scratch_write(jobs[i].folder,
                      phrase("%s.c", answers[i].exercise).text, text,
                      &problems);
        free(text);
    }
    ck_assert_msg(checker_run_all(jobs, count, jobs_cores(), NULL, &problems),
                  "%s", problems.lines[0]);
    scratch_close(&class);
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        const CheckResult *result = &jobs[i].result;
        bool is_whole = result->passed == CHECKS_EACH;
        if (result->verdict == answers[i].verdict &&
            is_whole == (result->verdict == VERDICT_PASS) &&
            (!answers[i].notes || strstr(result->notes, answers[i].notes)))
            continue;
        wrong++;
        fprintf(stderr, "%s, with \"%.60s\": %s\n%.500s\n",
                answers[i].exercise, answers[i].new,
                VERDICT_NAMES[result->verdict], result->notes);
    }
    ck_assert_int_eq(wrong, 0);
    names_free(&folders);
    free(jobs);
}
