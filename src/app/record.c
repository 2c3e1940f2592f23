/* glacis record: lists a player's records, or prints one. It is how a game
 * gets from a server to a player's own machine. */
#include "app/app.h"
#include "base/file.h"
#include "store/folders.h"

static const struct {
    Location location;
    const char *kept;
} FOLDERS[] = {{STORE_SAVES, "save"},
               {STORE_REPLAYS, "replay"},
               {STORE_RANKED, "ranked"}};

static void list(Store *store)
{
    for (int i = 0; i < LENGTH(FOLDERS); i++) {
        Folder folder = folder_list(store, FOLDERS[i].location);
        EACH (const Listing, listing, folder) {
            text_put(listing->id, stdout);
            printf(" kept=%s", FOLDERS[i].kept);
            if (listing->condition == RECORD_GOOD)
                columns_write(SUMMARY_COLUMNS, &listing->summary, stdout);
            putchar('\n');
        }
        folder_free(&folder);
    }
}

/* The id is only compared with the files' ids, and never used as a path. */
static void print(Store *store, const char *id, Problems *problems)
{
    char *text = NULL;
    for (int i = 0; i < LENGTH(FOLDERS) && !text && !problems->count; i++) {
        Folder folder = folder_list(store, FOLDERS[i].location);
        EACH (const Listing, listing, folder)
            if (!text && strcmp(listing->id, id) == 0)
                text = file_read(listing->path, RECORD_MEBIBYTES, problems);
        problems->file = NULL;
        folder_free(&folder);
    }
    if (text)
        fputs(text, stdout);
    else if (!problems->count)
        problem_in(problems, NULL,
                   "%s has no record '%.64s'; 'record' alone lists them",
                   store->player, id);
    free(text);
}

int run_record(const Options *options)
{
    Problems problems = {0};
    if (options->operand_count == 0)
        list(options->store);
    else
        print(options->store, options->operands[0], &problems);
    return app_finish(&problems);
}
