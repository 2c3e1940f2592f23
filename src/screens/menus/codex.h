/* The codex: a page for each tower and enemy, written from the map's data. */
#pragma once

#include "render/pen.h"
#include "words/phrases.h"

void codex_write_tower(Pen *pen, const TowerDef *def);
void codex_write_enemy(Pen *pen, const Map *map, int kind);
