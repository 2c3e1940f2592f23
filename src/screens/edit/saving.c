#include "screens/edit/saving.h"

#include "base/file.h"
#include "ui/dialog.h"

typedef enum { SAVE, WRITE, RENAME, RELOAD, DISCARD, STAY } Choice;

static void choose(void *self, int choice);

void saving_report_recovery(Editor *editor)
{
    const Document *document = &editor->document;
    if (document->recovered)
        ui_say_lasting(editor->ui, INK_GOOD,
                       "Your unsaved work is back. %s undoes it.",
                       ui_key(editor->ui, ACTION_EDIT_UNDO).text);
    if (!document->moved_to)
        return;
    Phrase text = phrase("Unsaved work was found, but it is older than the "
                         "file or doesn't load. It is kept as %s.",
                         path_name(document->moved_to));
    dialog_tell(editor->ui, "Unsaved work", text.text);
}

static Dialog *ask(Editor *editor, const char *title, Phrase text)
{
    return dialog_open(editor->ui, editor, title, text.text, choose);
}

static void add_other_choices(Dialog *dialog)
{
    dialog_add(dialog, RENAME, "Save under a new name");
    dialog_add(dialog, STAY, "Don't save now");
}

static void report(Editor *editor, const char *title, Problems *problems)
{
    add_other_choices(ask(editor, title, phrase("%s", problems->lines[0])));
    problems_clear(problems);
}

static void finish_save(Editor *editor, bool saved, Problems *problems)
{
    if (!saved) {
        report(editor, "Not saved", problems);
        return;
    }
    /* The end of a long path is the most useful part. */
    const char *path = editor->document.path;
    const char *shown = path;
    while (text_width(shown) > SCREEN_WIDTH - 16)
        text_next(&shown);
    ui_say(editor->ui, INK_GOOD, "Saved as %s%s", shown > path ? "..." : "",
           shown);
    editor->screen.closed = editor->after_save != THEN_STAY;
    if (editor->after_save == THEN_QUIT)
        ui_quit(editor->ui);
}

static void write_file(Editor *editor)
{
    Problems problems = {0};
    finish_save(editor, document_save(&editor->document, &problems),
                &problems);
}

static void ask_about_outside_change(Editor *editor)
{
    Dialog *dialog = ask(editor, "The file has changed",
                         phrase("Another program has changed %s since you "
                                "opened it, so it won't be overwritten.",
                                path_name(editor->document.path)));
    add_other_choices(dialog);
    dialog_add(dialog, RELOAD, "Load it (undo brings this map back)");
}

static void ask_about_comments(Editor *editor, const char *keys)
{
    Path backup = document_backup_path(&editor->document);
    Dialog *dialog =
        ask(editor, "Comments",
            phrase("Saving will remove the comments in these settings: %s.\n"
                   "The file as it is now will be kept as %s.",
                   keys, path_name(backup.text)));
    dialog_add(dialog, WRITE, "Save, and keep that backup");
    add_other_choices(dialog);
}

void saving_save(Editor *editor, AfterSave after_save)
{
    editor->after_save = after_save;
    char *lost = document_comments_lost(&editor->document);
    if (document_changed_on_disk(&editor->document))
        ask_about_outside_change(editor);
    else if (*lost)
        ask_about_comments(editor, lost);
    else
        write_file(editor);
    free(lost);
}

static void save_as(void *self, const char *name)
{
    Editor *editor = self;
    if (!*name)
        return;
    Path folder = path_folder(editor->document.path);
    const char *ending = strchr(path_name(name), '.') ? "" : ".cfg";
    Path path = *name == '/'
                    ? path_format("%s%s", name, ending)
                    : path_format("%s/%s%s", folder.text, name, ending);
    Problems problems = {0};
    finish_save(editor,
                document_save_as(&editor->document, path.text, &problems),
                &problems);
}

void saving_ask_name(Editor *editor)
{
    prompt_open(
        editor->ui, editor, "Save as: ",
        "It goes in this map's folder, unless the name starts with /.",
        save_as);
}

static void reload(Editor *editor)
{
    Problems problems = {0};
    if (document_reload(&editor->document, &problems))
        editor_refresh(editor);
    else
        report(editor, "That file doesn't load", &problems);
}

static void choose(void *self, int choice)
{
    Editor *editor = self;
    switch (choice) {
    case SAVE: saving_save(editor, THEN_LEAVE); break;
    case WRITE: write_file(editor); break;
    case RENAME: saving_ask_name(editor); break;
    case RELOAD: reload(editor); break;
    case DISCARD: editor->screen.closed = editor->discarded = true; break;
    default: break;
    }
}

void saving_leave(Editor *editor)
{
    editor->screen.closed = !document_wants_saving(&editor->document);
    if (editor->screen.closed)
        return;
    Dialog *dialog = ask(editor, "Leave the editor",
                         phrase("This map has changes that are not saved."));
    dialog_add(dialog, SAVE, "Save and leave");
    dialog_add(dialog, STAY, "Keep editing");
    dialog_add(dialog, DISCARD, "Throw them away and leave");
}

/* If the author quits again while a question is open, the work stays in
 * the recovery file. */
bool saving_confirm_quit(Screen *screen, Ui *ui)
{
    Editor *editor = (Editor *)screen;
    if (!document_wants_saving(&editor->document) ||
        editor->after_save == THEN_QUIT)
        return false;
    ui_close_above(ui, screen);
    saving_save(editor, THEN_QUIT);
    return true;
}

void saving_write_recovery(Screen *screen, Ui *ui)
{
    Problems problems = {0};
    if (!document_write_recovery(&((Editor *)screen)->document, &problems))
        ui_say_lasting(ui, INK_BAD,
                       "This folder can't be written to. %s saves elsewhere.",
                       ui_key(ui, ACTION_EDIT_SAVE_AS).text);
    problems_clear(&problems);
}

/* If all else fails, the work goes to a new file among the author's maps. */
static void save_anywhere(Document *document, const Store *store,
                          Problems *exit_errors)
{
    Path folder = store_make_path(store, STORE_MAPS, exit_errors);
    if (!*folder.text)
        return;
    Path path = document_free_path(folder.text, document->draft.map->name);
    if (document_save_as(document, path.text, exit_errors))
        problem_in(exit_errors, path.text,
                   "the unsaved work is kept here instead");
}

/* Where the file is, and how it gets into the menu. */
static Phrase describe_location(const Document *document, const Store *store)
{
    const char *path = document->path;
    const Pack *pack = document->draft.pack;
    Path own = store_path(store, STORE_MAPS);
    Path folder = path_folder(path);
    Phrase text = phrase("The map is %s.", path);
    Phrase name =
        phrase("%.*s", (int)strcspn(path_name(path), "."), path_name(path));
    if (pack && pack_find_map(pack, name.text) >= 0)
        text = phrase(
            "The map is %s. 'glacis pack add %s' puts its pack in the menu.",
            path, folder.text);
    else if (pack)
        text = phrase("The map is %s. List it in " PACK_FILE
                      ", and 'glacis pack add %s' puts the pack in the menu.",
                      path, folder.text);
    else if (strcmp(own.text, folder.text) == 0)
        text =
            phrase("The map is %s, and is in the menu under Skirmish.", path);
    else if (*own.text)
        text = phrase("The map is %s. To have it in the menu, copy it to %s/",
                      path, own.text);
    return text;
}

void saving_close(Editor *editor, Problems *exit_errors)
{
    Document *document = &editor->document;
    if (editor->discarded)
        document_remove_recovery(document);
    else if (!document_write_recovery(document, exit_errors))
        save_anywhere(document, editor->ui->store, exit_errors);
    if (document->exists)
        editor->ui->exit_message =
            describe_location(document, editor->ui->store);
}
