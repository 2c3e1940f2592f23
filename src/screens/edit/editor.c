#include "screens/edit/editor.h"

/* The recovery file is written this long after a change, so that a run of
 * changes writes it only once. */
enum { RECOVERY_DELAY = SECOND };

Phrase editor_problem_text(Problems *problems)
{
    const char *cause = problems->cause;
    /* Advice on fixing the file's rows of terrain is no use in the editor. */
    int length = (int)(strstr(cause, " in 'terrain'") ? strcspn(cause, ";,")
                                                      : strlen(cause));
    Phrase text =
        strstr(cause, "needs format 2")
            ? phrase("that needs format 2, which the Details page can set.")
            : phrase("%.*s.", length, cause);
    problems_clear(problems);
    return text;
}

void editor_refresh(Editor *editor)
{
    editor->screen.map = editor_map(editor);
    editor->hand.cursor =
        nearest_tile(editor_map(editor), editor->hand.cursor);
    editor->hand.wave =
        clamp(editor->hand.wave, 1, editor_map(editor)->waves.count);
    if (!editor->screen.alarm)
        editor->screen.alarm = editor->ui->now + RECOVERY_DELAY;
}

static bool finish_change(Editor *editor, bool made, Problems *problems)
{
    if (made)
        editor_refresh(editor);
    else
        ui_say(editor->ui, INK_BAD, "Not done: %s",
               editor_problem_text(problems).text);
    return made;
}

bool editor_change(Editor *editor, Map *changed, bool same_stroke)
{
    Problems problems = {0};
    return finish_change(editor,
                         draft_change(&editor->document.draft, changed,
                                      same_stroke, &problems),
                         &problems);
}

bool editor_set_text(Editor *editor, char *text)
{
    Problems problems = {0};
    Draft *draft = &editor->document.draft;
    bool made = strcmp(text, draft_text(draft)) == 0 ||
                draft_set_text(draft, text, &problems);
    free(text);
    return finish_change(editor, made, &problems);
}
