/* glacis export: writes out the built-in data, to be edited. */
#include "app/app.h"
#include "base/file.h"
#include "content/embedded.h"

static void export_file(const char *folder, const char *name,
                        const char *text, Problems *problems)
{
    Path path =
        path_format("%s/%s%s", folder, name, strchr(name, '.') ? "" : ".cfg");
    if (file_make_folders(path.text, problems) &&
        file_create(path.text, text, problems))
        text_put_line(path.text, stdout);
}

static void export_list(const char *folder, const char *inner,
                        const Embedded *files, Problems *problems)
{
    Path path = path_in(folder, inner);
    for (const Embedded *file = files; file->name; file++)
        export_file(path.text, file->name, file->text, problems);
}

/* It is renamed, because a user's pack can't be called "campaign". */
static void export_campaign(const char *folder, Problems *problems)
{
    static const char PREFIX[] = "campaign/";
    Path path = path_format("%s/my-campaign", folder);
    for (const Embedded *file = PACK_FILES; file->name; file++)
        if (text_starts(file->name, PREFIX))
            export_file(path.text, file->name + strlen(PREFIX), file->text,
                        problems);
}

static void export_all(const char *folder, Problems *problems)
{
    /* The standard files are only parts of a map. With a board in front,
     * they make a whole one. */
    Writer starter;
    fputs(BOARD_FILES[0].text, writer_open(&starter));
    for (const Embedded *file = STANDARD_FILES; file->name; file++) {
        export_file(folder, file->name, file->text, problems);
        fprintf(starter.out, "\n%s", file->text);
    }
    char *text = writer_close(&starter);
    export_file(folder, "starter", text, problems);
    free(text);
    export_file(folder, SORTIE_FILES[0].name, SORTIE_FILES[0].text, problems);
    export_list(folder, "maps", SKIRMISH_FILES, problems);
    export_list(folder, "lessons", LESSON_FILES, problems);
    export_list(folder, "programs", STARTER_FILES, problems);
    export_campaign(folder, problems);
}

int run_export(const Options *options)
{
    const char *folder = options->operands[0];
    if (!*folder)
        return usage_error("export needs the name of a folder");
    Problems problems = {0};
    if (file_make_folders(path_in(folder, "maps/").text, &problems))
        export_all(folder, &problems);
    if (problems.count > 0)
        return app_fail(&problems);
    puts("Edit starter.cfg or a file in maps/, then: glacis play FILE");
    puts("Or edit one in lessons/, then: glacis learn FILE");
    puts("Or edit my-campaign/, a pack, then: glacis pack add DIR");
    puts("Or edit one in programs/, then: glacis play --program COMMAND");
    return STATUS_OK;
}
