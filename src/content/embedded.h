/* The files of data/, compiled in so that one file is the whole game. */
#pragma once

typedef struct {
    const char *name; /* without its folder or .cfg; NULL ends a list */
    const char *text;
} Embedded;

extern const Embedded STANDARD_FILES[]; /* what every map starts from */
extern const Embedded SECOND_FILES[];   /* what format 2 changes or adds */
extern const Embedded UNIT_FILES[];     /* what a map gets by naming it */
extern const Embedded ART_FILES[];      /* themes and sprites */
extern const Embedded PICTURE_FILES[];  /* one file: pictures of cards */
extern const Embedded SKIRMISH_FILES[]; /* in the order to play them */
extern const Embedded PACK_FILES[];     /* named as in "campaign/pack" */
extern const Embedded LESSON_FILES[];   /* in the order to take them */
extern const Embedded SORTIE_FILES[];   /* one file: Sortie's levels */
extern const Embedded SIEGE_FILES[];    /* one file: the plan of Siege */
extern const Embedded PROSE_FILES[];    /* see prose.h */
extern const Embedded STARTER_FILES[];  /* programs, as in "bot.py" */
extern const Embedded BOARD_FILES[];    /* one file: the top of starter.cfg */
extern const Embedded LAB_FILES[];      /* as in "answers/aim.c" */

/* Some of src/ itself, for the lessons, with names such as "sim/tick.c". */
extern const Embedded SOURCE_FILES[];
