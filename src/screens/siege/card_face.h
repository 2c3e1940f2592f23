/* A card on offer: its rule, and what it would do to the player's own
 * towers, in numbers. */
#pragma once

#include "match/siege.h"
#include "render/pen.h"

void card_face_draw(Pen *pen, const CardPreview *preview);
