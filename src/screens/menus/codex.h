/* The codex: a page for each tower, enemy, power, commander and terrain,
 * written from the map's data. */
#pragma once

#include "ui/ui.h"

/* How many pages a map has of a kind of topic. */
int codex_count(const Map *map, TopicKind kind);

/* A topic's name for the list, and its whole page. */
void codex_write_name(Pen *pen, const Map *map, Topic topic);
void codex_write_page(Pen *pen, const Map *map, Topic topic);
