#include "screens/story/shouts.h"

#include "words/news.h"

/* No other message of a game has this ink. */
static const Ink SHOUT_INK = INK_STRONG;

enum { SHOUT_LASTS = 4 * SECOND };

/* A shout stays for long enough to be read, unless bad news comes. News of
 * the same event, such as a new phase, goes after it if both fit. */
void shouts_show(Ui *ui, const Story *story, const World *world,
                 const Message *before)
{
    if (before->ink == SHOUT_INK && ui->now - before->said_at < SHOUT_LASTS &&
        ui->message.ink != INK_BAD)
        ui->message = *before;
    EACH (const Event, event, world->events) {
        Phrase shout = story_shout(story, world->map, event);
        if (!*shout.text)
            continue;
        Phrase both = shout;
        phrase_append(&both, "  ", phrase_news(world, event));
        ui_say_lasting(ui, SHOUT_INK, "%s",
                       text_width(both.text) <= ui->layout.message.width
                           ? both.text
                           : shout.text);
    }
}
