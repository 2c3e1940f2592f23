/* Enemies on the board. Colour and glyph, or sprite, tell the kind; a bar or
 * the glyph's style tells the health; and marks beside it tell the rest. */
#pragma once

#include "render/board.h"
#include "sim/world.h"

typedef enum { HEALTH_WHOLE, HEALTH_HURT, HEALTH_DYING, HEALTHS } Health;

Ink enemy_ink(const EnemyDef *def);

/* A kind's glyph, for one that walks at this angle. */
wchar_t enemy_glyph(Look look, const EnemyDef *def, int angle);

/* How a glyph shows its health, on paper that is `under` it. */
Style enemy_style(Look look, const EnemyDef *def, Health health, Style under);

/* In a crowd the layers matter: draw one for every enemy before the next. */
typedef enum { LAYER_UNDER, LAYER_BODY, LAYER_OVER, LAYERS } Layer;
void enemy_draw(const Board *board, const Enemy *enemy, Vec at, Layer layer);
