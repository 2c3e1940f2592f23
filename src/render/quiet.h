/* Keeps scenery darker than the enemies, whatever a theme asks for. Themes
 * are made for sprites, which have outlines. Letters are harder to see, so
 * with letters the land is even darker and the road is brighter. */
#pragma once

#include "sim/art.h"

Theme theme_under_sprites(const Theme *theme);
Theme theme_under_letters(const Theme *theme);
