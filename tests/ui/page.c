/* The Page mechanism, on a page made for the test. */
#include "ui/page.h"

#include "ui/desk.h"
#include "ui/dialog.h"

typedef struct {
    Page page;
    int selected, turned, shown, rows_read;
} Sample;

static const char *names[] = {"ant", "bee", "cat"};
static int row_count = 3;
static bool may_delete, ape_arrives;

static void write_row(const void *self, Row *row)
{
    ((Sample *)self)->rows_read++;
    if (row->index < LENGTH(names))
        cell(row, INK_TEXT, "%s", names[row->index]);
    else
        cell(row, INK_TEXT, "row %d.", row->index);
    cell_right(row, INK_TEXT, "%d", row->index * 50);
    cell(row, INK_TEXT, "end");
}

static int load(void *self)
{
    (void)self;
    if (ape_arrives) {
        names[1] = "ape";
        names[2] = "bee";
    }
    return row_count;
}

static Phrase name_of(const void *self, int row)
{
    (void)self;
    return phrase("%s", row < LENGTH(names) ? names[row] : "");
}

static void select_row(void *self)
{
    ((Sample *)self)->selected = ((Page *)self)->list.chosen + 1;
}

static void turn(void *self, int step)
{
    ((Sample *)self)->turned += step;
}

static void show_choice(void *self)
{
    ((Sample *)self)->shown++;
}

static bool can_delete(const void *self)
{
    (void)self;
    return may_delete;
}

static Sample *open_sample(int rows)
{
    static const PageType SAMPLE = {
        .title = "Animals",
        .note = {"All of them"},
        .headings = {"Name", "Legs", "Last"},
        .write_row = write_row,
        .empty = "There are none.",
        .row_hint = name_of,
        .keys = {{ACTION_SELECT, "pet", .run = select_row},
                 {ACTION_RIGHT, "turn", .turn = turn},
                 {ACTION_DELETE, "drop it now", .run = select_row,
                  .when = can_delete},
                 {ACTION_CANCEL, "back", .run = page_close},
                 {ACTION_WAVES, .run = page_close}},
        .load = load,
        .reload_time = SECOND,
        .show_choice = show_choice,
    };
    desk_open();
    row_count = rows;
    Sample *sample = page_open(&desk, &SAMPLE, sizeof *sample);
    ui_update_stack(&desk);
    return sample;
}

static bool is_open(void)
{
    return desk.screens.count > 1;
}

TEST(columns_are_as_wide_as_their_cells_and_the_choice_has_a_mark)
{
    open_sample(3);
    assert_contains(screen_row(0), "All of them");
    assert_contains(screen_row(2), "   Name  Legs  Last");
    assert_contains(screen_row(3), " > ant      0  end");
    assert_contains(screen_row(5), "   cat    100  end");
    names[1] = "bumblebee";
    press(PRESS_DOWN);
    assert_contains(screen_row(3), "   ant           0  end");
    assert_contains(screen_row(4), " > bumblebee    50  end");
    assert_contains(screen_row(22), "bumblebee");
}

TEST(a_dialog_marks_its_choice_too)
{
    desk_open();
    Dialog *dialog = dialog_open(&desk, NULL, "Ask", "Which?", NULL);
    dialog_add(dialog, 0, "This");
    dialog_add(dialog, 1, "That");
    press(PRESS_DOWN);
    assert_shows("> That");
    assert_hides("> This");
}

TEST(tabs_and_the_toolbox_mark_their_choice_too)
{
    desk_open();
    type("\n\t");
    assert_shows("Normal [Hard]");
    desk_play(ROAD_MAP);
    assert_hides(">2");
    type("bj");
    assert_shows(">2");
}

TEST(the_choice_stays_in_view_and_wraps_round)
{
    Sample *sample = open_sample(60);
    assert_shows("↓");
    assert_hides("↑");
    for (int row = 1; row < 60; row++) {
        press(PRESS_DOWN);
        assert_shows(row < 3 ? phrase("> %s", names[row]).text
                             : phrase("> row %d.", row).text);
    }
    assert_shows("↑");
    assert_hides("↓");
    press(PRESS_PAGE_DOWN);
    ck_assert_int_eq(sample->page.list.chosen, 59);
    press(PRESS_DOWN);
    assert_shows("> ant");
    ck_assert_int_eq(sample->shown, 1 + 60);
}

TEST(a_huge_list_reads_only_the_rows_near_those_in_view)
{
    Sample *sample = open_sample(1000000);
    press(PRESS_UP);
    assert_shows("> row 999999.  49999950  end");
    sample->rows_read = 0;
    ui_draw(&desk);
    ck_assert_int_lt(sample->rows_read, 300);
}

TEST(the_mouse_points_selects_scrolls_and_presses_keys)
{
    Sample *sample = open_sample(60);
    mouse_on_text(INPUT_POINT, "bee");
    assert_shows("> bee");
    ck_assert_int_eq(sample->selected, 0);
    click("cat");
    ck_assert_int_eq(sample->selected, 3);
    ui_input(&desk, (Input){INPUT_WHEEL, .key = PRESS_DOWN});
    click("↓");
    assert_shows("> row 8.");
    ck_assert_int_eq(sample->selected, 3);
    click("turn");
    ck_assert_int_eq(sample->turned, 1);
    click("back");
    ck_assert(!is_open());
}

TEST(an_empty_page_says_so_and_can_only_be_closed)
{
    Sample *sample = open_sample(0);
    assert_shows("There are none.");
    assert_hides("Name");
    assert_hides("pet");
    type("ejl");
    ck_assert_int_eq(sample->selected + sample->turned + sample->shown, 0);
    click("back");
    ck_assert(!is_open());
}

TEST_EACH(a_long_cell_is_cut_and_never_moves_the_other_columns, 4)
{
    static char long_name[400];
    for (int i = 0; i < 390; i += 3)
        memcpy(long_name + i, _i % 2 ? "猫" : "xxx", sizeof "xxx");
    names[1] = long_name;
    Sample *sample = open_sample(3);
    if (_i >= 2)
        resize(200, 60);
    screen();
    Box page = desk.layout.page;
    int last = sample->page.list.starts[2];
    ck_assert_int_eq(last + 4, page.x + page.width);
    for (int y = page.y + 2; y < page.y + 5; y++)
        ck_assert_int_eq(canvas_cell(&desk.canvas, last, y)->glyph, 'e');
    assert_contains(screen_row(page.y + 3), "..   50 end");
}

TEST(a_larger_window_shows_more_rows_and_a_small_one_takes_no_keys)
{
    Sample *sample = open_sample(30);
    press(PRESS_UP);
    assert_hides("ant");
    resize(160, 50);
    assert_shows("ant");
    assert_shows("> row 29.");
    resize(40, 10);
    press(PRESS_ENTER);
    ck_assert_int_eq(sample->selected, 0);
}

TEST(a_key_is_shown_exactly_when_it_works)
{
    Sample *sample = open_sample(3);
    assert_contains(screen_row(23),
                    "Up Down move  Enter pet  Left Right turn");
    assert_hides("drop it now");
    type("dllh");
    ck_assert_int_eq(sample->selected, 0);
    ck_assert_int_eq(sample->turned, 1);
    may_delete = true;
    type("d");
    ck_assert_int_eq(sample->selected, 1);
    /* The page's own keys now need the room. */
    assert_shows("d drop it now  Esc back");
    assert_hides("move");
}

TEST(rebound_keys_work_and_are_named_even_from_another_scope)
{
    Sample *sample = open_sample(3);
    desk.keymap.keys[ACTION_SELECT][0] = 'y';
    desk.keymap.keys[ACTION_WAVES][0] = 'm';
    assert_shows("y pet");
    press(PRESS_ENTER);
    ck_assert_int_eq(sample->selected, 0);
    type("yw");
    ck_assert_int_eq(sample->selected, 1);
    type("m"); /* in other menus, this opens the medals */
    ck_assert(!is_open());
}

TEST(digits_move_to_a_row_or_select_it)
{
    Sample *sample = open_sample(3);
    type("2");
    assert_shows("> ant");
    sample->page.type.digits = DIGITS_MOVE;
    type("24");
    assert_shows("> bee");
    ck_assert_int_eq(sample->selected, 0);
    sample->page.type.digits = DIGITS_SELECT;
    type("3");
    ck_assert_int_eq(sample->selected, 3);
}

TEST(the_choice_follows_its_row_through_a_reload)
{
    Sample *sample = open_sample(3);
    sample->page.type.row_id = name_of;
    press(PRESS_DOWN);
    ape_arrives = true;
    ui_run_alarms(&desk, desk.now += SECOND);
    assert_shows("> bee");
    row_count = 2;
    ui_run_alarms(&desk, desk.now += SECOND);
    assert_shows("> ant");
}
