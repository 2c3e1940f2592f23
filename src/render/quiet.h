/* Keeps scenery darker than the enemies, whatever a theme asks for. Themes
 * are written for sprites, which have outlines. Letters need more help, so
 * under them the land is darker still and the road is lit. */
#pragma once

#include "sim/art.h"

Theme theme_under_sprites(const Theme *theme);
Theme theme_under_letters(const Theme *theme);
