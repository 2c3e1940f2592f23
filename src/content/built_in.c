#include "content/built_in.h"

#include "content/syntax.h"

void built_in_read(const Embedded *files, RootReader *read, void *into)
{
    for (const Embedded *file = files; file->name; file++) {
        Problems problems = {.file = file->name};
        config_t config;
        if (syntax_parse(file->text, &config, &problems))
            read(into, config_root_setting(&config), &problems);
        config_destroy(&config);
        if (problems.count > 0) {
            problems_print(&problems, stderr);
            abort();
        }
    }
}
