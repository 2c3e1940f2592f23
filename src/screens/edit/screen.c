#include "screens/edit/screen.h"

#include "base/file.h"
#include "screens/edit/saving.h"
#include "screens/edit/sheet.h"
#include "screens/edit/tools.h"
#include "screens/play/start.h"

static const char *const PAGE_NAMES[] = {"board",  "waves",   "details",
                                         "towers", "enemies", NULL};

static void draw_status(const Editor *editor)
{
    enum { NAME_WIDTH = 16, HEADINGS_WIDTH = 42 };
    const Document *document = &editor->document;
    Pen bar = title_bar(editor->ui, "");
    Pen pen = pen_column(&bar, 0, NAME_WIDTH - 1);
    pen_write(&pen, INK_STRONG, "%s", editor_map(editor)->name);

    pen = pen_column(&bar, NAME_WIDTH, HEADINGS_WIDTH);
    pen_paper(&pen, pen_row(&pen), INK_PAPER);
    pen.x++; /* a gap, since in mono the chosen tab looks like the bar */
    tabs_draw(editor->ui, &pen, PAGE_NAMES, editor->page);

    bool saved = document->exists && !document_is_changed(document);
    pen = pen_column(&bar, NAME_WIDTH + HEADINGS_WIDTH + 1, bar.box.width);
    pen_right(&pen, saved ? INK_DIM : INK_GOLD, "%s%s",
              saved ? "" : "Unsaved ",
              document->is_unnamed ? "new map" : path_name(document->path));
}

static void draw(Screen *screen, Ui *ui)
{
    Editor *editor = (Editor *)screen;
    draw_status(editor);
    if (editor->page == PAGE_BOARD)
        board_page_draw(editor);
    else
        sheet_draw(editor);
    const char *warning = editor->document.draft.warning.text;
    if (*warning && editor->hand.trail.count == 0 &&
        (editor->page != PAGE_BOARD || editor->hand.wave == 1)) {
        Pen pen = blank_pen(ui, ui->layout.preview, INK_PAPER);
        pen_write(&pen, INK_BAD, "! %s.", title_of(warning).text);
    }
    Pen pen = key_bar(ui);
    button(ui, &pen, ACTION_CANCEL,
           tools_are_busy(&editor->hand) ? "stop" : "back");
    button(ui, &pen, ACTION_NEXT, "page");
    button(ui, &pen, ACTION_EDIT_UNDO, "undo");
    button(ui, &pen, ACTION_EDIT_REDO, "redo");
    button(ui, &pen, ACTION_EDIT_PLAY, "play");
    button(ui, &pen, ACTION_EDIT_BOTS, "test");
    button(ui, &pen, ACTION_EDIT_SAVE, "save");
    button(ui, &pen, ACTION_EDIT_SAVE_AS, "save as");
}

static void undo_or_redo(Editor *editor, int by)
{
    if (by > 0)
        tools_let_go(&editor->hand);
    else if (tools_take_back(&editor->hand))
        return;
    if (draft_step(&editor->document.draft, by)) {
        ui_say(editor->ui, INK_TEXT, by < 0 ? "Undone." : "Redone.");
        editor_refresh(editor);
    } else {
        ui_say(editor->ui, INK_BAD, "There is nothing to %s.",
               by < 0 ? "undo" : "redo");
    }
}

static void go_back(Editor *editor)
{
    if (editor->page != PAGE_BOARD)
        editor->page = PAGE_BOARD;
    else if (!tools_are_busy(&editor->hand))
        saving_leave(editor);
}

static void play_from(Editor *editor, int wave)
{
    Map *map = draft_copy(&editor->document.draft);
    Session *session = session_new(map, NORMAL, match_fresh_seed(map));
    session_skip_to_wave(session, wave);
    game_open_trial(editor->ui, session);
}

/* The keys that work on every page. Returns false for any other. */
static bool act_on_any_page(Editor *editor, Act act)
{
    switch (act.action) {
    case ACTION_TAB:
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        editor->page = tabs_act(editor->page, PAGES, act);
        break;
    case ACTION_CANCEL: go_back(editor); break;
    case ACTION_EDIT_SAVE: saving_save(editor, THEN_STAY); break;
    case ACTION_EDIT_SAVE_AS: saving_ask_name(editor); break;
    case ACTION_EDIT_BOTS: bot_games_open(editor); break;
    case ACTION_EDIT_PLAY: play_from(editor, 1); break;
    case ACTION_EDIT_PLAY_FROM:
        play_from(editor, editor->page == PAGE_WAVES
                              ? wave_page_chosen(editor)
                              : editor->hand.wave);
        break;
    default: return false;
    }
    return true;
}

static void act(Screen *screen, Ui *ui, Act act)
{
    (void)ui;
    Editor *editor = (Editor *)screen;
    if (act.pointing && act.action != ACTION_TILE)
        return;
    sheet_count_rows(editor);
    editor->after_save = THEN_STAY;
    if (action_picks_tool(act.action))
        editor->page = PAGE_BOARD;
    if (act.action == ACTION_EDIT_UNDO || act.action == ACTION_EDIT_REDO)
        undo_or_redo(editor, act.action == ACTION_EDIT_UNDO ? -1 : 1);
    else if (act_on_any_page(editor, act))
        tools_let_go(&editor->hand);
    else if (editor->page == PAGE_BOARD)
        tools_act(editor, act);
    else
        sheet_act(editor, act);
}

static bool intercept(Screen *screen, Ui *ui, Input input)
{
    Editor *editor = (Editor *)screen;
    if (editor->page == PAGE_BOARD)
        return tools_drag(editor, input);
    if (input.type == INPUT_WHEEL)
        act(screen, ui,
            (Act){.action = input.key == PRESS_UP ? ACTION_UP : ACTION_DOWN});
    return input.type == INPUT_WHEEL;
}

static void on_top(Screen *screen, Ui *ui)
{
    (void)ui;
    ((Editor *)screen)->after_save = THEN_STAY;
}

static void close_editor(Screen *screen, Ui *ui)
{
    Editor *editor = (Editor *)screen;
    saving_close(editor, &ui->exit_errors);
    document_close(&editor->document);
    ARRAY_FREE(editor->hand.trail);
}

void editor_open(Ui *ui, const Document *document)
{
    static const ScreenOps OPS = {IN_EDITOR,
                                  .draw = draw,
                                  .act = act,
                                  .intercept = intercept,
                                  .on_alarm = saving_write_recovery,
                                  .on_top = on_top,
                                  .on_suspend = saving_write_recovery,
                                  .confirm_quit = saving_confirm_quit,
                                  .close = close_editor};
    Editor *editor = ui_push(ui, &OPS, sizeof *editor);
    editor->ui = ui;
    editor->document = *document;
    editor->screen.map = editor_map(editor);
    editor->hand.cursor = (Tile){0, editor_map(editor)->height / 2};
    editor->hand.wave = 1;
    saving_report_recovery(editor);
}
