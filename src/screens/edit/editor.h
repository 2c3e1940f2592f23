/* What the map editor's pages share: the work, its history and the tools in
 * hand. */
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
    TOOLS
} Tool;

/* A brush is a radius, or this. */
enum { BRUSH_FILL = 3, BRUSHES };

/* What the author holds on the board. */
typedef struct {
    Tile cursor;
    Tool tool;
    int brush;
    int wave; /* whose board is shown, and painted */
    bool pen_down;
    bool pressed;      /* the mouse's button went down on the board */
    bool dragged;      /* and has carried something since */
    ARRAY(Tile) trail; /* the waypoints laid so far, or what was picked up */
    Board board;       /* as last drawn */
} Hand;

/* A page of rows and columns. */
typedef struct {
    List list;
    int column;
} Sheet;

enum { PAGE_BOARD, PAGE_WAVES, PAGE_DETAILS, PAGE_TOWERS, PAGE_ENEMIES };

/* What follows a save. */
typedef enum { THEN_STAY, THEN_LEAVE, THEN_QUIT } Sequel;

typedef struct {
    Screen screen;
    Ui *ui;
    Document document;
    int page;
    Hand hand;
    Sheet waves, numbers, towers, enemies;
    Sequel sequel;
    bool discarded; /* the author wants nothing of the changes kept */
    char label[40]; /* of the prompt that is open */
} Editor;

static inline const Map *editor_map(const Editor *editor)
{
    return editor->document.draft.map;
}

/* Gives a changed copy to the draft. On false the author has been told. */
bool editor_change(Editor *editor, Map *changed, bool goes_on);

/* The same for a whole text, which it frees. */
bool editor_take(Editor *editor, char *text);

/* Call it whenever the draft has moved to another step. */
void editor_follow(Editor *editor);

/* The first problem as a sentence with no file or line. Forgets them. */
Phrase editor_complaint(Problems *problems);

/* Writes in the message row, unless that has a message. */
void editor_hint(const Editor *editor, Ink ink, Phrase hint);

void board_page_draw(Editor *editor);
void wave_page_draw(Editor *editor);
void wave_page_act(Editor *editor, Act act);
void number_page_draw(Editor *editor);
void number_page_act(Editor *editor, Act act);
void kind_page_draw(Editor *editor);
void kind_page_act(Editor *editor, Act act);

/* The wave of the row that is chosen, from 1. */
int wave_page_chosen(Editor *editor);
