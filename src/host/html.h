/* The frame of a static web page, and text that is safe inside one. */
#pragma once

#include "base/text.h"

/* Every page has this, so that glacis can tell its own pages from others. */
#define HTML_MARK "<meta name=\"generator\" content=\"glacis admin site\">"

/* Writes text from a player or a file, so that it can never be markup. */
void html_put(const char *text, FILE *out);

/* Starts a page, up to and with its heading. `root` is the way from the page
 * to the site's front page, such as "../", or NULL on that page itself. */
FILE *html_open(Writer *page, const char *title, const char *root);

/* Starts a table. `headings` has commas between its parts. */
void html_open_table(const char *headings, FILE *out);
