#include "screens/edit/saving.h"

#include "base/file.h"
#include "ui/dialog.h"
#include "ui/prompt.h"

typedef enum { SAVE, WRITE, RENAME, RELOAD, DISCARD, STAY } Choice;

static void choose(Screen *screen, Ui *ui, int choice);

void saving_greet(Editor *editor)
{
    const Document *document = &editor->document;
    if (document->rescued)
        ui_say_lasting(editor->ui, INK_GOOD,
                       phrase("Your unsaved work is back. %s goes to how the "
                              "map was before.",
                              ui_key(editor->ui, ACTION_EDIT_UNDO).text)
                           .text);
    if (!document->set_aside)
        return;
    Phrase text = phrase("Unsaved work was found, but it is older than the "
                         "file or doesn't load. It is kept as %s.",
                         path_name(document->set_aside));
    dialog_tell(editor->ui, "Unsaved work", text.text);
}

static Dialog *ask(Editor *editor, const char *title, Phrase text)
{
    return dialog_open(editor->ui, &editor->screen, title, text.text, choose);
}

static void add_ways_out(Dialog *dialog)
{
    dialog_add(dialog, RENAME, "Save under a new name");
    dialog_add(dialog, STAY, "Don't save now");
}

static void report(Editor *editor, const char *title, Problems *problems)
{
    add_ways_out(ask(editor, title, phrase("%s", problems->lines[0])));
    problems_clear(problems);
}

static void conclude(Editor *editor, bool saved, Problems *problems)
{
    if (!saved) {
        report(editor, "Not saved", problems);
        return;
    }
    /* The end of a long path is the part that tells. */
    const char *path = editor->document.path;
    const char *shown = path;
    while (text_width(shown) > SCREEN_WIDTH - 16)
        text_next(&shown);
    ui_say(editor->ui, INK_GOOD, "Saved as %s%s", shown > path ? "..." : "",
           shown);
    editor->screen.closed = editor->sequel != THEN_STAY;
    if (editor->sequel == THEN_QUIT)
        ui_quit(editor->ui);
}

static void write_file(Editor *editor)
{
    Problems problems = {0};
    conclude(editor, document_save(&editor->document, &problems), &problems);
}

static void ask_about_overtaken(Editor *editor)
{
    Dialog *dialog =
        ask(editor, "The file has changed",
            phrase("Something else has written %s since it was opened here, "
                   "so it won't be replaced.",
                   path_name(editor->document.path)));
    add_ways_out(dialog);
    dialog_add(dialog, RELOAD, "Load it (undo brings this map back)");
}

static void ask_about_comments(Editor *editor, const char *keys)
{
    char *backup = document_backup_path(&editor->document);
    Dialog *dialog = ask(editor, "Comments",
                         phrase("Saving drops the comments inside: %s.\n"
                                "The file as it is now will be kept as %s.",
                                keys, path_name(backup)));
    dialog_add(dialog, WRITE, "Save, and keep that backup");
    add_ways_out(dialog);
    free(backup);
}

void saving_save(Editor *editor, Sequel sequel)
{
    editor->sequel = sequel;
    char *lost = document_comments_lost(&editor->document);
    if (document_is_overtaken(&editor->document))
        ask_about_overtaken(editor);
    else if (*lost)
        ask_about_comments(editor, lost);
    else
        write_file(editor);
    free(lost);
}

static void save_as(Screen *screen, Ui *ui, const char *name)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    if (!*name)
        return;
    char *folder = path_folder(editor->document.path);
    const char *ending = strchr(path_name(name), '.') ? "" : ".cfg";
    char *path = *name == '/' ? text_format("%s%s", name, ending)
                              : text_format("%s/%s%s", folder, name, ending);
    Problems problems = {0};
    conclude(editor, document_save_as(&editor->document, path, &problems),
             &problems);
    free(path);
    free(folder);
}

void saving_ask_name(Editor *editor)
{
    prompt_open(editor->ui, &editor->screen, "Save as: ",
                "It goes beside this map's file, unless it starts with /.",
                save_as);
}

static void reload(Editor *editor)
{
    Problems problems = {0};
    if (document_reload(&editor->document, &problems))
        editor_follow(editor);
    else
        report(editor, "That file doesn't load", &problems);
}

static void choose(Screen *screen, Ui *ui, int choice)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    switch (choice) {
    case SAVE: saving_save(editor, THEN_LEAVE); break;
    case WRITE: write_file(editor); break;
    case RENAME: saving_ask_name(editor); break;
    case RELOAD: reload(editor); break;
    case DISCARD: screen->closed = editor->discarded = true; break;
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
    dialog_add(dialog, STAY, "Go on editing");
    dialog_add(dialog, DISCARD, "Throw them away and leave");
}

/* A second quit, in answer to the question, leaves the work in the spare. */
bool saving_confirm_quit(Screen *screen, Ui *ui)
{
    Editor *editor = (Editor *)screen;
    if (!document_wants_saving(&editor->document) ||
        editor->sequel == THEN_QUIT)
        return false;
    ui_close_above(ui, screen);
    saving_save(editor, THEN_QUIT);
    return true;
}

void saving_keep_spare(Screen *screen, Ui *ui)
{
    Problems problems = {0};
    if (!document_keep_spare(&((Editor *)screen)->document, &problems))
        ui_say_lasting(
            ui, INK_BAD,
            phrase("This folder can't be written to. %s saves elsewhere.",
                   ui_key(ui, ACTION_EDIT_SAVE_AS).text)
                .text);
    problems_clear(&problems);
}

/* The last resort is a new file among the author's own maps. */
static void save_anywhere(Document *document, const Store *store,
                          Problems *exit_errors)
{
    char *folder = store_make_path(store, PLACE_MAPS, exit_errors);
    char *path =
        folder ? document_free_path(folder, document->draft.map->name) : NULL;
    if (path && document_save_as(document, path, exit_errors))
        problem_in(exit_errors, path,
                   "the unsaved work is kept here instead");
    free(path);
    free(folder);
}

/* Where the file is, and how it gets into the menu. */
static Phrase whereabouts(const Document *document, const Store *store)
{
    const char *path = document->path;
    const Pack *pack = document->draft.pack;
    char *own = store_path(store, PLACE_MAPS);
    char *folder = path_folder(path);
    Phrase text = phrase("The map is %s.", path);
    Phrase name =
        phrase("%.*s", (int)strcspn(path_name(path), "."), path_name(path));
    if (pack && pack_find_map(pack, name.text) >= 0)
        text = phrase(
            "The map is %s. 'glacis pack add %s' puts its pack in the menu.",
            path, folder);
    else if (pack)
        text = phrase("The map is %s. List it in " PACK_FILE
                      ", and 'glacis pack add %s' puts the pack in the menu.",
                      path, folder);
    else if (own && strcmp(own, folder) == 0)
        text =
            phrase("The map is %s, and is in the menu under Skirmish.", path);
    else if (own)
        text = phrase("The map is %s. To have it in the menu, copy it to %s/",
                      path, own);
    free(folder);
    free(own);
    return text;
}

void saving_close(Editor *editor, Problems *exit_errors)
{
    Document *document = &editor->document;
    if (editor->discarded)
        document_drop_spare(document);
    else if (!document_keep_spare(document, exit_errors))
        save_anywhere(document, editor->ui->store, exit_errors);
    if (document->exists)
        editor->ui->exit_message = whereabouts(document, editor->ui->store);
}
