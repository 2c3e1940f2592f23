/* Draws a frame of one of the lab's scenes, in the board's own inks. */
#pragma once

#include "lab/report.h"
#include "render/pen.h"

/* Draws at the pen, which stays where it is. Pieces that differ from those
 * of `right` are marked as wrong, unless that is NULL. */
void lab_scene_draw(const Pen *pen, const SceneFrame *frame,
                    const SceneFrame *right);
