/* What the program that checks an exercise tells glacis. That program is
 * built from data/lab/checks/ while the lab runs, and includes this too. */
#pragma once

enum { CHECKS_EACH = 5 }; /* in every exercise */

/* A report is lines of text. The first character says what each line is. */
typedef enum {
    NOTE_RESULT = '=',  /* of one check: pass, fail, crash or time */
    NOTE_HEADING = '#', /* the start of what went wrong in that check */
    NOTE_TEXT = ' ',
    NOTE_CODE = '>', /* to show as it is, and never to wrap */
    NOTE_TIP = '?',  /* the usual cause */
} NoteKind;

enum { SCENE_COLUMNS = 30, SCENE_ROWS = 9, FRAMES_A_SECOND = 15 };

typedef enum {
    GROUND_GRASS = '.',
    GROUND_RANGE = 'o', /* grass that a tower or a circle covers */
    GROUND_ROAD = '=',
    GROUND_WALL = '#',
} SceneGround;

typedef enum {
    PIECE_NONE = ' ',
    PIECE_ENEMY = 'e',
    PIECE_TARGET = 'c', /* an enemy that is chosen, or hit */
    PIECE_SLOWED = 's',
    PIECE_TOWER = 't',
    PIECE_SHOT = '*',
    PIECE_WORDS = 'w',
} ScenePiece;

typedef struct {
    char ground, piece, glyph;
} SceneCell;

/* One picture of a scene. Every byte is a printable character, so a file of
 * frames is text. */
typedef struct {
    SceneCell cells[SCENE_ROWS][SCENE_COLUMNS];
} SceneFrame;
