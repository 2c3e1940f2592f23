#include "screens/menus/resume.h"

#include "screens/play/start.h"
#include "ui/dialog.h"

/* Remembers which save the open dialog is about. */
typedef struct {
    Screen screen;
    Ui *ui;
    char id[ID_SIZE];
} Question;

static void open_game(Ui *ui, const Listing *listing)
{
    Problems problems = {0};
    Save save;
    Session *session = save_open(&save, ui->store, listing, &problems);
    if (session)
        game_reopen(ui, session, &save);
    else
        dialog_report(ui, "Can't open that game", "", &problems);
}

static void answer(void *self, int confirmed)
{
    Question *question = self;
    Ui *ui = question->ui;
    question->screen.closed = true;
    Folder folder = folder_list(ui->store, STORE_SAVES);
    EACH (const Listing, listing, folder) {
        if (!confirmed || strcmp(listing->id, question->id) != 0)
            continue;
        if (listing->holder)
            save_take_over(ui->store, listing);
        open_game(ui, listing);
    }
    folder_free(&folder);
}

static void ask(Ui *ui, const Listing *listing, const char *title,
                Phrase text, Phrase offer)
{
    Question *question = dialog_asker(ui, sizeof *question);
    question->ui = ui;
    memcpy(question->id, listing->id, ID_SIZE);
    Dialog *dialog = dialog_open(ui, question, title, text.text, answer);
    if (*offer.text)
        dialog_add(dialog, true, "%s", offer.text);
    dialog_add(dialog, false, "Cancel");
}

void resume_listed(Ui *ui, const Listing *listing)
{
    if (listing->condition != RECORD_GOOD)
        ask(ui, listing,
            listing->condition == RECORD_NEWER ? "Newer save"
                                               : "Damaged save",
            phrase("%s\n\nThe file will not be changed.", listing->fault),
            listing->has_copy
                ? phrase("Open the previous good copy, at %s %d",
                         summary_mode(&listing->summary)->round,
                         listing->summary.wave)
                : (Phrase){""});
    else if (listing->holder)
        ask(ui, listing, "Game in use",
            phrase("This game is open in another terminal, or on a "
                   "connection that has dropped."),
            phrase("Save and close it there, and play here"));
    else
        open_game(ui, listing);
}

bool resume_newest(Ui *ui)
{
    Folder folder = folder_list_newest(ui->store, STORE_SAVES, 1);
    bool found = folder.count > 0;
    if (found)
        resume_listed(ui, &folder.items[0]);
    folder_free(&folder);
    return found;
}
