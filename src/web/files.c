#include "web/files.h"

#include "app/app.h"
#include "content/load.h"
#include "screens/edit/document.h"
#include "screens/menus/game_label.h"
#include "screens/menus/records.h"
#include "screens/play/start.h"
#include "session/trace.h"
#include "store/maps.h"
#include "store/saves.h"
#include "ui/dialog.h"
#include "web/browser.h"

#include <inttypes.h>

typedef struct {
    Location location;
    char *path;
    Phrase about;
} File;

/* Its first row opens a file, and the others are these. */
typedef struct {
    Page page;
    ARRAY(File) files;
} FilesPage;

static void forget_files(void *self)
{
    FilesPage *page = self;
    EACH (File, file, page->files)
        free(file->path);
    ARRAY_FREE(page->files);
}

static void add_records(FilesPage *page, Location location, const char *kind)
{
    Folder folder = folder_list(page->page.ui->store, location);
    EACH (const Listing, it, folder)
        ARRAY_PUSH(page->files,
                   (File){location, must_have(strdup(it->path)),
                          phrase("%s: %s", kind,
                                 it->fault ? "can't be read"
                                           : game_label(&it->summary).text)});
    folder_free(&folder);
}

static int load(void *self)
{
    FilesPage *page = self;
    const Store *store = page->page.ui->store;
    forget_files(page);
    Names maps = store_list_maps(store);
    for (int i = 0; i < maps.count; i++)
        ARRAY_PUSH(
            page->files,
            (File){
                STORE_MAPS,
                must_have(strdup(
                    folder_path(store, STORE_MAPS, maps.items[i], "").text)),
                {"Map"}});
    names_free(&maps);
    add_records(page, STORE_SAVES, "Saved game");
    add_records(page, STORE_REPLAYS, "Replay");
    return 1 + page->files.count;
}

static void write_row(const void *self, Row *row)
{
    if (row->index == 0) {
        cell_to_end(row, INK_STRONG, "Open a record or a map...");
        return;
    }
    const File *file =
        &((const FilesPage *)self)->files.items[row->index - 1];
    cell(row, INK_TEXT, "%s", path_name(file->path));
    cell(row, INK_DIM, "%s", file->about.text);
}

/* It shows what `glacis replay --check` prints. */
static void check_record(Ui *ui, const char *path)
{
    Problems problems = {0};
    Session *session = app_replay_record(path, &problems);
    if (problems.count > 0) {
        dialog_report(ui, "The record is not good", "", &problems);
    } else {
        Writer writer;
        trace_end(writer_open(&writer), &session->world);
        char *text = writer_close(&writer);
        dialog_tell(ui, "The record is good", text);
        free(text);
    }
    session_free(session);
}

static const File *chosen_file(const FilesPage *page)
{
    return &page->files.items[page->page.list.chosen - 1];
}

static void answer(void *self, int checks)
{
    FilesPage *page = self;
    const char *path = chosen_file(page)->path;
    if (checks)
        check_record(page->page.ui, path);
    else
        browser_download(path);
}

static void choose(void *self)
{
    FilesPage *page = self;
    if (page->page.list.chosen == 0) {
        browser_pick_file();
        return;
    }
    const File *file = chosen_file(page);
    Dialog *dialog = dialog_open(page->page.ui, self, "File",
                                 path_name(file->path), answer);
    dialog_add(dialog, false, "Download it");
    if (file->location != STORE_MAPS)
        dialog_add(dialog, true, "Check it, by playing it again");
}

static const PageType FILES = {
    .title = "Files",
    .write_row = write_row,
    .hint = "These files work in the terminal's glacis too. You can also "
            "drop a file on this window.",
    .keys = {{ACTION_SELECT, "choose", .run = choose},
             {ACTION_CANCEL, "back", .run = page_close}},
    .load = load,
    .close = forget_files,
};

void files_open(Ui *ui)
{
    page_open(ui, &FILES, sizeof(FilesPage));
}

static bool keep(const char *text, const char *copy, Problems *problems)
{
    return file_make_folders(copy, problems) &&
           file_replace(copy, text, problems);
}

/* A replay's name comes from its text, so one that is opened twice is kept
 * once. A save always gets a new name, since the last copy may have been
 * played on. */
static void take_record(Ui *ui, const char *path, const char *text,
                        Problems *problems)
{
    Session *session = record_load(path, problems);
    if (!session)
        return;
    bool is_save = session->world.outcome == OPEN;
    Save save;
    save_begin(&save, ui->store, session);
    session_free(session);
    if (!is_save)
        snprintf(save.id, sizeof save.id, "file-%016" PRIx64,
                 hash_bytes(text, strlen(text)));
    if (!keep(text,
              folder_path(ui->store, is_save ? STORE_SAVES : STORE_REPLAYS,
                          save.id, RECORD_ENDING)
                  .text,
              problems))
        return;
    if (is_save)
        resume_newest(ui);
    else
        records_watch(ui, path);
}

static void take_map(Ui *ui, const char *path, const char *text,
                     Problems *problems)
{
    Map *map = map_load(path, problems);
    if (!map)
        return;
    map_free(map);
    const char *given = path_name(path);
    Path copy = document_free_path(
        store_path(ui->store, STORE_MAPS).text,
        phrase("%.*s", (int)strcspn(given, "."), given).text);
    if (keep(text, copy.text, problems) &&
        (map =
             store_open_own_map(ui->store, path_name(copy.text), problems))) {
        game_open_map(ui, map, NORMAL);
        ui_say(ui, INK_GOOD, "This map is now in the menu, under Skirmish.");
    }
    problems->file = NULL;
}

void files_take(Ui *ui, const char *path, Problems *problems)
{
    char *text = file_read(path, RECORD_MEBIBYTES, problems);
    const char *ending = strrchr(path, '.');
    if (text && text_starts(text, "glacis record"))
        take_record(ui, path, text, problems);
    else if (text && ending && text_same(ending, ".cfg"))
        take_map(ui, path, text, problems);
    else if (text)
        problem(problems, 0, "this is not a record (.rec) or a map (.cfg)");
    free(text);
}
