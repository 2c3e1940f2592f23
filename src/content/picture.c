#include "content/picture.h"

#include "content/key_rows.h"
#include "content/keys.h"

/* clang-format off */
#define OF Picture
const Field PICTURE_KEYS[] = {
    {KEY(colour, AS_WORD), .words = COLOUR_NAMES},
    {OWN("of")}, {OWN("portrait")}, {OWN("sketch")},
    FIELDS_END};
#undef OF
/* clang-format on */

char drawing_at(const Drawing *drawing, int x, int y)
{
    bool is_inside = y >= 0 && y < drawing->rows.count && x >= 0 &&
                     x < (int)strlen(drawing->rows.items[y]);
    return (char)(is_inside ? drawing->rows.items[y][x] : ' ');
}

static bool is_made_of(const char *row, const char *marks)
{
    for (; *row; row++)
        if (*row < ' ' || *row > '~' || (marks && !strchr(marks, *row)))
            return false;
    return true;
}

Drawing read_drawing(Setting *list, int width, int height, const char *marks)
{
    Drawing drawing = {0};
    int count = read_list(list, 1, height);
    for (int y = 0; y < count; y++) {
        Setting *item = setting_item(list, y);
        const char *row = config_setting_get_string(item);
        if (!row || !is_made_of(row, marks)) {
            COMPLAIN(item,
                     "a row of '%s' must be text, in quotes, made of %s",
                     config_setting_name(list), marks ? marks : "ASCII");
        } else if ((int)strlen(row) > width) {
            COMPLAIN(item,
                     "this row has %zu characters; '%s' can have %d at most",
                     strlen(row), config_setting_name(list), width);
        } else {
            ARRAY_PUSH(drawing.rows, must_have(strdup(row)));
            drawing.width = MAX(drawing.width, (int)strlen(row));
        }
    }
    return drawing;
}

void read_picture(Picture *picture, Setting *group, int rows)
{
    static const Field NAME = {"of", AS_TEXT, 0, 1, .max = NAME_MAX_LENGTH};
    Setting *of = setting_member(group, "of");
    for (int i = 0; i < several_count(of); i++) {
        char name[NAME_SIZE] = "";
        if (read_field(&NAME, several_item(of, i), name))
            ARRAY_PUSH(picture->of, must_have(strdup(name)));
    }
    picture->portrait =
        read_drawing(setting_member(group, "portrait"), FACE_WIDTH, 2 * rows,
                     "." PORTRAIT_MARKS);
    picture->sketch =
        read_drawing(setting_member(group, "sketch"), FACE_WIDTH, rows, NULL);
}

void picture_free(Picture *picture)
{
    names_free(&picture->of);
    names_free(&picture->portrait.rows);
    names_free(&picture->sketch.rows);
}

bool picture_shows(const Picture *picture, const char *name)
{
    for (int i = 0; i < picture->of.count; i++)
        if (text_same(picture->of.items[i], name))
            return true;
    return false;
}
