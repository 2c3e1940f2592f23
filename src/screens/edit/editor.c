#include "screens/edit/editor.h"

#include "screens/edit/terrain.h"

/* The spare waits this long, so that a run of changes writes it once. */
enum { SPARE_DELAY = SECOND };

Phrase editor_complaint(Problems *problems)
{
    const char *cause = problems->cause;
    /* How to mend the rows of a file is no help to someone with a brush. */
    int length = (int)(strstr(cause, " in 'terrain'") ? strcspn(cause, ";,")
                                                      : strlen(cause));
    Phrase complaint = phrase("%.*s.", length, cause);
    problems_clear(problems);
    return complaint;
}

void editor_follow(Editor *editor)
{
    editor->screen.map = editor_map(editor);
    editor->hand.cursor =
        land_nearest(editor_map(editor), editor->hand.cursor);
    if (!editor->screen.alarm)
        editor->screen.alarm = editor->ui->now + SPARE_DELAY;
}

bool editor_change(Editor *editor, Map *changed, bool goes_on)
{
    Problems problems = {0};
    bool made =
        draft_change(&editor->document.draft, changed, goes_on, &problems);
    if (made)
        editor_follow(editor);
    else
        ui_say(editor->ui, INK_BAD, "Not done: %s",
               editor_complaint(&problems).text);
    return made;
}

void editor_hint(const Editor *editor, Ink ink, Phrase hint)
{
    Pen pen = ui_pen(editor->ui, editor->ui->layout.message);
    if (!*editor->ui->message.text)
        pen_write(&pen, ink, "%s", hint.text);
}
