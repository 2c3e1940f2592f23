/* The events of a shared game that its players should be told about, such as
 * someone joining. */
#pragma once

#include "store/table_log.h"

typedef enum {
    TABLE_JOINED, /* or came back */
    TABLE_LEFT,
    TABLE_RENAMED,
    TABLE_POINTED,       /* at `tile` */
    TABLE_PAUSED,        /* `value` is 0 if the pause has ended */
    TABLE_PAUSE_REFUSED, /* this player can't pause now, or in this game */
    TABLE_REWIND_ASKED,  /* `value` is the wave */
    TABLE_REWOUND,
    TABLE_FORFEITED, /* by staying away */
    TABLE_REMATCH,   /* this player is waiting at the next table */
    /* The rest are about one process, and don't come from the log. */
    TABLE_RELOADED,     /* its copy differed, and was rebuilt from the log */
    TABLE_REPLACED,     /* the player now has the seat in another process */
    TABLE_WRITE_FAILED, /* `value` is the errno */
    TABLE_TOO_FAST,     /* a request was refused: see requests.h */
    TABLE_TOO_MANY,
    TABLE_CHAT_OFF,
} TableNewsType;

typedef struct {
    TableNewsType type;
    int seat; /* whom it is about */
    int value;
    Tile tile;
} TableNews;

typedef struct {
    int seat;
    char text[NOTE_TEXT_SIZE];
} ChatLine;
