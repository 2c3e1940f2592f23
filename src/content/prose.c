#include "content/prose.h"

#include "content/embedded.h"
#include "content/read.h"

/* The files are read as one, when they are first needed. */
static Setting *find(Phrase path)
{
    static config_t all;
    if (!all.root) {
        Writer writer;
        FILE *out = writer_open(&writer);
        for (const Embedded *file = PROSE_FILES; file->name; file++)
            fputs(file->text, out);
        char *text = writer_close(&writer);
        config_init(&all);
        config_read_string(&all, text);
        free(text);
    }
    return config_lookup(&all, path.text);
}

const char *prose_text(Phrase path)
{
    Setting *setting = find(path);
    return setting ? config_setting_get_string(setting) : NULL;
}

const char *prose_name(Phrase path)
{
    Setting *setting = find(path);
    return setting ? config_setting_name(setting) : NULL;
}
