#include "store/facts.h"

#include "store/lock.h"

#include <unistd.h>

/* Returns whether the last line has its newline. */
static bool read_lines(FILE *file, Names *facts)
{
    char *line = NULL;
    size_t room = 0;
    bool is_whole = true;
    for (ssize_t length; (length = getline(&line, &room, file)) > 0;) {
        is_whole = line[length - 1] == '\n';
        const char *text = text_skip_mark(line);
        ARRAY_PUSH(*facts, must_have(strndup(text, strcspn(text, "\r\n"))));
    }
    free(line);
    return is_whole;
}

Names facts_load(const Store *store, Location location)
{
    Names facts = {0};
    FILE *file = fopen(store_path(store, location).text, "re");
    if (file) {
        read_lines(file, &facts);
        fclose(file);
    }
    return facts;
}

static int append(FILE *file, const Names *news)
{
    Names known = {0};
    bool is_cut_short = !read_lines(file, &known);
    int added = 0;
    for (int i = 0; i < news->count && !ferror(file); i++) {
        if (names_have(&known, news->items[i]))
            continue;
        fprintf(file, "%s%s\n", is_cut_short && !added ? "\n" : "",
                news->items[i]);
        added++;
    }
    names_free(&known);
    bool is_kept = fflush(file) == 0 && !ferror(file) &&
                   (!added || fsync(fileno(file)) == 0);
    return is_kept ? added : -1;
}

int facts_merge(const Store *store, Location location, const Names *news,
                Problems *problems)
{
    Path path = store_make_path(store, location, problems);
    if (!*path.text)
        return -1;
    FILE *file = lock_open_file(path.text);
    int added = file ? append(file, news) : -1;
    if (added < 0)
        file_failed(problems, path.text, "write");
    if (file)
        fclose(file);
    return added;
}

typedef struct {
    FILE *in;
    LineRewriter *rewrite;
    const void *context;
} Rewriting;

static bool write_lines(FILE *out, const void *context)
{
    const Rewriting *job = context;
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, job->in) > 0)
        job->rewrite(line, out, job->context);
    free(line);
    return !ferror(job->in) && !ferror(out);
}

bool facts_rewrite(const Store *store, Location location,
                   LineRewriter *rewrite, const void *context,
                   Problems *problems)
{
    Path path = store_make_path(store, location, problems);
    if (!*path.text)
        return false;
    Rewriting job = {lock_open_file(path.text), rewrite, context};
    bool written = job.in
                       ? file_rewrite(path.text, write_lines, &job, problems)
                       : file_failed(problems, path.text, "write");
    if (job.in)
        fclose(job.in);
    return written;
}
