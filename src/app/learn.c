/* glacis learn: the lessons, or a teacher's own. */
#include "app/app.h"
#include "app/console.h"
#include "screens/learn/load.h"
#include "screens/learn/menu.h"
#include "screens/learn/page.h"

#include <unistd.h>

/* "time:3" means page 3 of "time", unless a file has exactly that name. A
 * guest's word is never a file's. The caller frees the result. */
static char *without_page(const char *name, bool is_guest, int *page)
{
    const char *colon = strrchr(name, ':');
    int64_t number = 0;
    if (!colon || (!is_guest && access(name, F_OK) == 0) ||
        !text_to_number(colon + 1, &number))
        return must_have(strdup(name));
    *page = (int)MIN(MAX(number, 0), INT_MAX);
    return must_have(strndup(name, (size_t)(colon - name)));
}

bool app_is_built_in_lesson(const char *word)
{
    int page = 0;
    char *name = without_page(word, true, &page);
    bool is_built_in = lesson_find(name) >= 0;
    free(name);
    return is_built_in;
}

int run_learn(const Options *options)
{
    const char *name = app_operand(options, NULL);
    bool checks = option_given(options, OPTION_CHECK);
    if (option_given(options, OPTION_LIST)) {
        if (name || checks)
            return usage_error("--list takes no lesson, and no --check");
        lesson_menu_print(stdout);
        return STATUS_OK;
    }
    if (checks && !name)
        return usage_error("learn --check needs a FILE");
    int page = 1;
    char *source = name ? without_page(name, options->visit, &page) : NULL;
    Problems warnings = {0};
    Problems problems = {.warnings = checks ? &warnings : NULL};
    Lesson *lesson = name ? lesson_open(source, &problems) : NULL;
    int place = name ? lesson_find(source) : -1;
    if (lesson && (page < 1 || page > lesson->pages.count))
        problem(&problems, 0, "its pages are 1 to %d", lesson->pages.count);
    free(source);
    app_warn(&warnings);
    Console console;
    if (problems.count || checks || !console_open(&console, options)) {
        lesson_free(lesson);
        return checks && !problems.count ? STATUS_OK : app_fail(&problems);
    }
    lesson_menu_open(&console.ui);
    if (lesson)
        lesson_page_open(&console.ui, lesson, place, page - 1);
    return console_run(&console);
}
