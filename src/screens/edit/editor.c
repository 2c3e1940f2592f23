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
    Phrase complaint =
        strstr(cause, "needs format 2")
            ? phrase("that needs format 2, which the Details page can set.")
            : phrase("%.*s.", length, cause);
    problems_clear(problems);
    return complaint;
}

void editor_follow(Editor *editor)
{
    editor->screen.map = editor_map(editor);
    editor->hand.cursor =
        terrain_nearest(editor_map(editor), editor->hand.cursor);
    editor->hand.wave =
        clamp(editor->hand.wave, 1, editor_map(editor)->waves.count);
    if (!editor->screen.alarm)
        editor->screen.alarm = editor->ui->now + SPARE_DELAY;
}

static bool conclude(Editor *editor, bool made, Problems *problems)
{
    if (made)
        editor_follow(editor);
    else
        ui_say(editor->ui, INK_BAD, "Not done: %s",
               editor_complaint(problems).text);
    return made;
}

bool editor_change(Editor *editor, Map *changed, bool goes_on)
{
    Problems problems = {0};
    return conclude(
        editor,
        draft_change(&editor->document.draft, changed, goes_on, &problems),
        &problems);
}

bool editor_take(Editor *editor, char *text)
{
    Problems problems = {0};
    Draft *draft = &editor->document.draft;
    bool made = strcmp(text, draft_text(draft)) == 0 ||
                draft_take(draft, text, &problems);
    free(text);
    return conclude(editor, made, &problems);
}

void editor_hint(const Editor *editor, Ink ink, Phrase hint)
{
    Pen pen = ui_pen(editor->ui, editor->ui->layout.message);
    if (!*editor->ui->message.text)
        pen_write(&pen, ink, "%s", hint.text);
}
