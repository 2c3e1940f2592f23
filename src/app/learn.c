/* glacis learn: the lessons, or a teacher's own. */
#include "app/app.h"
#include "app/console.h"
#include "screens/learn/load.h"
#include "screens/learn/menu.h"
#include "screens/learn/page.h"

int run_learn(const Options *options)
{
    const char *name = options->operand_count ? options->operands[0] : NULL;
    bool checks = option_given(options, OPTION_CHECK);
    if (option_given(options, OPTION_LIST)) {
        if (name || checks)
            return usage_error("--list takes no lesson, and no --check");
        lesson_menu_print(stdout);
        return STATUS_OK;
    }
    if (checks && !name)
        return usage_error("learn --check needs a FILE");
    Problems problems = {0};
    Lesson *lesson = name ? lesson_open(name, &problems) : NULL;
    if (name && !lesson)
        return app_fail(&problems);
    Console console;
    if (checks || !console_open(&console, options)) {
        lesson_free(lesson);
        return checks ? STATUS_OK : STATUS_FAILED;
    }
    lesson_menu_open(&console.ui);
    if (lesson)
        lesson_page_open(&console.ui, lesson, lesson_find(name));
    return console_run(&console);
}
