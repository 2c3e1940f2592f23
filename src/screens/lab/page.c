#include "screens/lab/page.h"

#include "lab/notes.h"
#include "lab/report.h"
#include "render/pen.h"
#include "ui/page.h"

enum {
    LIST_WIDTH = 15,
    SCENE_GAP = 3,
    FRAME_TIME = SECOND / FRAMES_A_SECOND,
};

typedef struct {
    Page page;
    Watcher *watcher;
    bool *wants_game;
    int64_t scene_start;
    bool shows_task, shows_hint;
    int hint; /* from 0 */
} LabPage;

static const Watched *chosen_file(const LabPage *lab)
{
    return &lab->watcher->files[lab->watcher->chosen];
}

static const Exercise *chosen_exercise(const LabPage *lab)
{
    return &EXERCISES[lab->watcher->chosen];
}

static int count_passed(const Watcher *watcher)
{
    int passed = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++)
        passed += watcher->files[i].result.verdict == VERDICT_PASS;
    return passed;
}

static Ink ink_of(Verdict verdict)
{
    return verdict == VERDICT_PASS   ? INK_GOOD
           : verdict == VERDICT_TODO ? INK_DIM
                                     : INK_BAD;
}

static void draw_title(const void *self, Pen *pen)
{
    const LabPage *lab = self;
    pen_write(pen, INK_HINT, "%d of %d: %s", lab->watcher->chosen + 1,
              EXERCISE_COUNT, chosen_exercise(lab)->title);
    pen_right(pen, INK_DIM, "%d done", count_passed(lab->watcher));
}

static void write_row(const void *self, Row *row)
{
    const LabPage *lab = self;
    Verdict verdict = lab->watcher->files[row->index].result.verdict;
    const char *tick = lab->page.ui->look.unicode ? "✓" : "+";
    pen_write(cell_wide(row), ink_of(verdict), "%s %s",
              verdict == VERDICT_PASS   ? tick
              : verdict == VERDICT_TODO ? " "
                                        : "!",
              EXERCISES[row->index].name);
}

/* The words under the scenes. */

static void write_verdict(const LabPage *lab, Pen *pen)
{
    const Watched *file = chosen_file(lab);
    Verdict verdict = file->result.verdict;
    if (!file->is_checked)
        pen_write(pen, INK_DIM, "Checking...");
    else if (verdict == VERDICT_TODO)
        pen_write(pen, INK_STRONG, "Not begun");
    else if (verdict == VERDICT_PASS)
        pen_write(pen, INK_GOOD, "All %d checks pass", CHECKS_EACH);
    else
        pen_write(pen, INK_GOLD, "%d of %d checks pass", file->result.passed,
                  CHECKS_EACH);
    pen_write(pen, INK_DIM, "   Watching %s.c", chosen_exercise(lab)->name);
    pen_next_row(pen);
}

static void write_next_step(const LabPage *lab, Pen *pen)
{
    const Ui *ui = lab->page.ui;
    pen_next_row(pen);
    if (chosen_file(lab)->result.verdict == VERDICT_TODO)
        pen_wrap(pen, INK_TEXT,
                 "Open %s.c in your editor, in another window. The task is "
                 "at its top, or press %s to read it here. Each time you "
                 "save, this page checks your code.",
                 chosen_exercise(lab)->name,
                 ui_key(ui, ACTION_LAB_TASK).text);
    else if (count_passed(lab->watcher) == EXERCISE_COUNT)
        pen_wrap(pen, INK_TEXT,
                 "That is all %d: your game is complete. Press %s to play "
                 "it. Then read game.c, and make it your own.",
                 EXERCISE_COUNT, ui_key(ui, ACTION_LAB_PLAY).text);
    else
        pen_wrap(pen, INK_TEXT,
                 "Well done. Press %s to see it in your game, or go on to "
                 "another exercise.",
                 ui_key(ui, ACTION_LAB_PLAY).text);
}

static void write_notes(const LabPage *lab, Pen *pen)
{
    Names lines = notes_lines(&chosen_file(lab)->result, 1);
    for (int i = 0; i < lines.count; i++) {
        const char *text = lines.items[i] + 1;
        switch (*lines.items[i]) {
        case NOTE_HEADING: pen_wrap(pen, INK_STRONG, "%s", text); break;
        case NOTE_TIP: pen_wrap(pen, INK_HINT, "%s", text); break;
        case NOTE_CODE:
            pen_write(pen, INK_GOLD, "  %s", text);
            pen_next_row(pen);
            break;
        default: pen_wrap(pen, INK_TEXT, "%s", text); break;
        }
    }
    if (lines.count == 0 && chosen_file(lab)->is_checked)
        write_next_step(lab, pen);
    names_free(&lines);
}

static void write_hint(const LabPage *lab, Pen *pen)
{
    pen_next_row(pen);
    pen_wrap(pen, INK_TITLE, "Hint %d of %d", lab->hint + 1, HINTS_EACH);
    pen_wrap(pen, INK_TEXT, "%s",
             exercise_hint(chosen_exercise(lab), lab->hint));
}

/* How many rows `write` would take. A pen draws nothing outside its box. */
static int rows_of(void (*write)(const LabPage *, Pen *), const LabPage *lab,
                   Pen pen)
{
    int top = pen.y;
    pen.box.height = 0;
    write(lab, &pen);
    return pen.y - top;
}

/* The scenes. */

static Cell rich_ground(Look look, SceneGround ground)
{
    Style style = look_style(look, INK_TEXT);
    switch (ground) {
    case GROUND_RANGE: style.back = PAINT(0x3a5a40, 65); break;
    case GROUND_ROAD: style.back = PAINT(0x1c1712, 234); break;
    case GROUND_WALL: style.back = PAINT(0x565e6c, 240); break;
    default: style.back = PAINT(0x243a22, 22); break;
    }
    return (Cell){' ', style};
}

static Cell ground_cell(Look look, SceneGround ground)
{
    if (look.palette == RICH)
        return rich_ground(look, ground);
    switch (ground) {
    case GROUND_RANGE:
        return (Cell){look_glyph(look, GLYPH_DOT),
                      look_style(look, INK_GROUND)};
    case GROUND_ROAD:
    case GROUND_WALL: /* no scene has both */
        return (Cell){look_glyph(look, GLYPH_ROAD),
                      look_style(look, INK_ROAD)};
    default: return (Cell){' ', look_style(look, INK_TEXT)};
    }
}

static Ink piece_ink(ScenePiece piece, bool is_wrong)
{
    switch (piece) {
    case PIECE_ENEMY: return is_wrong ? INK_REFUSED : INK_ENEMY + YELLOW;
    case PIECE_TARGET: return is_wrong ? INK_REFUSED : INK_ENEMY + GREEN;
    case PIECE_SLOWED: return is_wrong ? INK_REFUSED : INK_ENEMY + CYAN;
    case PIECE_TOWER: return INK_TOWER + SKY;
    case PIECE_SHOT: return is_wrong ? INK_BAD : INK_STRONG;
    default: return is_wrong ? INK_BAD : INK_TEXT;
    }
}

/* A target has brackets, so that it shows without colour too. */
static SceneCell with_brackets(const SceneCell row[], int column)
{
    SceneCell cell = row[column];
    if (cell.piece != PIECE_NONE && cell.piece != PIECE_SHOT)
        return cell;
    if (column + 1 < SCENE_COLUMNS && row[column + 1].piece == PIECE_TARGET)
        return (SceneCell){cell.ground, PIECE_WORDS, '['};
    if (column > 0 && row[column - 1].piece == PIECE_TARGET)
        return (SceneCell){cell.ground, PIECE_WORDS, ']'};
    return cell;
}

/* Draws a frame in the board's own inks, at the pen, which stays where it is.
 * Pieces that differ from those of `right` are marked as wrong, unless that
 * is NULL. */
static void draw_frame(const Pen *pen, const SceneFrame *frame,
                       const SceneFrame *right)
{
    for (int row = 0; row < SCENE_ROWS; row++) {
        for (int column = 0; column < SCENE_COLUMNS; column++) {
            SceneCell here = with_brackets(frame->cells[row], column);
            SceneCell wanted =
                right ? with_brackets(right->cells[row], column) : here;
            Cell cell = ground_cell(pen->look, (SceneGround)here.ground);
            if (here.piece != PIECE_NONE) {
                Ink ink = piece_ink((ScenePiece)here.piece,
                                    here.piece != wanted.piece ||
                                        here.glyph != wanted.glyph);
                cell.glyph = text_is_plain(here.glyph) ? here.glyph : '?';
                cell.style = look_over(pen->look, ink, cell.style);
            }
            canvas_put(pen->canvas, pen->x + column, pen->y + row, cell.glyph,
                       cell.style);
        }
    }
}

static void draw_scenes(const LabPage *lab, Pen *pen)
{
    const Watched *file = chosen_file(lab);
    const Frames *yours = &file->scenes.yours, *answer = &file->scenes.answer;
    Pen left = pen_column(pen, 0, SCENE_COLUMNS);
    Pen right = pen_column(pen, SCENE_COLUMNS + SCENE_GAP, SCENE_COLUMNS);
    pen_wrap(&left, ink_of(file->result.verdict), "Your code");
    pen_wrap(&right, INK_GOOD, "What should happen");
    pen->y = left.y + SCENE_ROWS;
    if (pen->look.palette !=
        RICH) /* the scenes have no colour of their own */
        canvas_fill(pen->canvas, (Box){right.x - 2, right.y, 1, SCENE_ROWS},
                    look_rule(pen->look, TO_NORTH | TO_SOUTH),
                    look_style(pen->look, INK_RULE));
    if (answer->count == 0)
        return;
    int64_t shown = (lab->page.ui->now - lab->scene_start) / FRAME_TIME;
    int frame = (int)(shown % answer->count);
    draw_frame(&right, &answer->items[frame], NULL);
    /* Rounding can move a right answer's piece by a cell. */
    bool marks_wrong = file->result.verdict == VERDICT_FAIL;
    if (frame < yours->count) {
        draw_frame(&left, &yours->items[frame],
                   marks_wrong ? &answer->items[frame] : NULL);
    } else {
        left.y += SCENE_ROWS / 2;
        pen_wrap(&left, INK_BAD, "It crashed, or never ended.");
    }
}

/* Where all can't fit, a hint takes the place of the notes, and long notes
 * take the place of the scenes. */
static void draw_result(const LabPage *lab, Pen *pen)
{
    const Watched *file = chosen_file(lab);
    int notes = rows_of(write_notes, lab, *pen);
    int hint = lab->shows_hint ? rows_of(write_hint, lab, *pen) : 0;
    int spare = pen_rows_left(pen) - (1 + SCENE_ROWS) - 1;
    bool has_scenes = !file->has_scenes || file->scenes.answer.count > 0;
    if (has_scenes && notes <= spare) {
        draw_scenes(lab, pen);
        pen->y += notes + hint < spare;
    }
    write_verdict(lab, pen);
    if (!hint || notes + hint <= pen_rows_left(pen))
        write_notes(lab, pen);
    if (hint)
        write_hint(lab, pen);
}

static void draw_task(const LabPage *lab, Pen *pen)
{
    char *task = exercise_task(chosen_exercise(lab));
    for (const char *line = task; *line; line = strchr(line, '\n') + 1) {
        pen_write(pen, *line == ' ' ? INK_GOLD : INK_TEXT, "  %.*s",
                  (int)strcspn(line, "\n"), line);
        pen_next_row(pen);
    }
    free(task);
}

/* It leaves the list only its own column, or nothing beside the task. */
static void draw_above(void *self, Pen *pen)
{
    const LabPage *lab = self;
    if (lab->shows_task) {
        draw_task(lab, pen);
        pen->box.height = 0;
        return;
    }
    pen->y--;
    Pen pane = pen_column(pen, LIST_WIDTH, pen->box.width - LIST_WIDTH);
    pane.box.height += !*lab->page.ui->message.text;
    draw_result(lab, &pane);
    pen->y++;
    pen->box.width = LIST_WIDTH - 2;
}

/* Input, and time. */

static void follow_choice(LabPage *lab, int chosen)
{
    if (chosen != lab->page.list.chosen || chosen != lab->watcher->chosen) {
        lab->hint = 0;
        lab->shows_hint = false;
        lab->scene_start = lab->page.ui->now;
    }
    lab->page.list.chosen = lab->watcher->chosen = chosen;
}

static void show_choice(void *self)
{
    LabPage *lab = self;
    follow_choice(lab, lab->page.list.chosen);
}

static int watch(void *self)
{
    LabPage *lab = self;
    if (watcher_update(lab->watcher)) {
        lab->shows_task = lab->shows_hint = false;
        lab->scene_start = lab->page.ui->now;
    }
    follow_choice(lab, lab->watcher->chosen);
    return EXERCISE_COUNT;
}

/* A save puts a hint away, and the next press brings the same one back. */
static void next_hint(void *self)
{
    LabPage *lab = self;
    if (lab->shows_hint && !lab->shows_task)
        lab->hint = (lab->hint + 1) % HINTS_EACH;
    lab->shows_hint = true;
    lab->shows_task = false;
}

static void toggle_task(void *self)
{
    LabPage *lab = self;
    lab->shows_task = !lab->shows_task;
}

static bool has_extra(const void *self)
{
    const LabPage *lab = self;
    return lab->shows_task || lab->shows_hint;
}

static void hide_extra(void *self)
{
    LabPage *lab = self;
    lab->shows_task = lab->shows_hint = false;
}

static void play(void *self)
{
    LabPage *lab = self;
    *lab->wants_game = true;
    ui_quit(lab->page.ui);
}

static const PageType LAB = {
    .title = "The lab",
    .write_row = write_row,
    .keys = {{ACTION_LAB_HINT, "hint", .run = next_hint},
             {ACTION_LAB_TASK, "task", .run = toggle_task},
             {ACTION_LAB_PLAY, "play your game", .run = play},
             {ACTION_CANCEL, "back", .run = hide_extra, .when = has_extra}},
    .draw_title = draw_title,
    .draw_above = draw_above,
    .load = watch,
    .reload_time = FRAME_TIME,
    .show_choice = show_choice,
    .screen = {.scope = IN_LAB},
};

void lab_page_open(Ui *ui, Watcher *watcher, bool *wants_game)
{
    LabPage *lab = page_open(ui, &LAB, sizeof *lab);
    lab->watcher = watcher;
    lab->wants_game = wants_game;
    lab->scene_start = ui->now;
    lab->page.list = (List){EXERCISE_COUNT, .chosen = watcher->chosen};
}
