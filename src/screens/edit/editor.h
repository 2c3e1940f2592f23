/* What the map editor's pages share: the map, its history and the chosen
 * tool. */
#pragma once

#include "render/board.h"
#include "screens/edit/document.h"
#include "ui/widgets.h"
#include "words/phrases.h"

/* In the order of their actions. */
typedef enum {
    TOOL_ROAD,
    TOOL_MOVE,
    TOOL_ERASE,
    TOOL_GROUND,
    TOOL_WATER,
    TOOL_ROCK,
    TOOL_ENTRY,
    TOOL_EXIT,
    TOOL_AIR,
    TOOL_HILL,
    TOOL_FOREST,
    TOOL_MORE_ENTRY,
    TOOL_MORE_EXIT,
    TOOL_POST,
    TOOLS
} Tool;

/* A brush is a radius from 0 to 2, or BRUSH_FILL. */
enum { BRUSH_FILL = 3, BRUSHES };

/* The author's cursor and tool on the board. */
typedef struct {
    Tile cursor;
    Tool tool;
    int brush;
    int wave; /* the board is shown and painted as it is then */
    bool pen_down;
    bool pressed;      /* the mouse's button went down on the board */
    bool dragged;      /* it has moved something since then */
    ARRAY(Tile) trail; /* the waypoints laid so far, or what was picked up */
    Board board;       /* as last drawn */
} Hand;

/* Where the author is on a page of rows and columns: see sheet.h. */
typedef struct {
    List list;
    int column;
} Sheet;

enum {
    PAGE_BOARD,
    PAGE_WAVES,
    PAGE_DETAILS,
    PAGE_TOWERS,
    PAGE_ENEMIES,
    PAGES
};

/* What to do after a save. */
typedef enum { THEN_STAY, THEN_LEAVE, THEN_QUIT } AfterSave;

typedef struct {
    Screen screen;
    Ui *ui;
    Document document;
    int page;
    Hand hand;
    Sheet sheets[PAGES]; /* the board doesn't use its own */
    AfterSave after_save;
    bool discarded; /* the author chose to throw the changes away */
} Editor;

static inline const Map *editor_map(const Editor *editor)
{
    return editor->document.draft.map;
}

/* Makes a changed copy of the map the draft's next step. If that fails, it
 * tells the author why and returns false. */
bool editor_change(Editor *editor, Map *changed, bool same_stroke);

/* Does the same with the whole text of a file, and frees the text. */
bool editor_set_text(Editor *editor, char *text);

/* Call it whenever the draft has moved to another step. */
void editor_refresh(Editor *editor);

/* The first problem as a sentence, with no file or line. Clears them all. */
Phrase editor_problem_text(Problems *problems);

void board_page_draw(Editor *editor);
void bot_games_open(const Editor *editor);
