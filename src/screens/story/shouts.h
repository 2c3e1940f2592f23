/* Shows what bosses shout, on the message row. */
#pragma once

#include "content/story.h"
#include "sim/world.h"
#include "ui/ui.h"

/* Call this after the other news of the world's events has been shown.
 * `before` is the message that was there before that news. */
void shouts_show(Ui *ui, const Story *story, const World *world,
                 const Message *before);
