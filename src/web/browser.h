/* What the C code asks of the web page. page/imports.js passes each call on
 * to the page's own code. */
#pragma once

#include "base/input.h"

/* A cell as the page paints it, with colours as 0xRRGGBB. */
typedef struct {
    int glyph, fore, back, effects;
} PageCell;

/* How many cells fit in the window. */
int browser_columns(void);
int browser_rows(void);

/* `cursor` is the index of the cell in which text is being typed, or -1. */
void browser_show(const PageCell *cells, int width, int height, int cursor);

/* Lets the browser run until there is input, or for this long; for ever if it
 * is negative. Emscripten's Asyncify keeps the C stack meanwhile. */
void browser_wait(double milliseconds);

/* Takes the next input, as its type, key, x and y. */
bool browser_read(int input[4]);

void browser_ring_bell(void);

/* How far into its second a file was written. The file must exist. */
int browser_file_milliseconds(const char *path);

/* Gives the player one of the game's files, as a download. */
void browser_download(const char *path);

/* Lets the player choose a file, which then comes to web_open. */
void browser_pick_file(void);

/* The page calls this while the loop waits. `kind` is "play", "resume",
 * "learn" or "replay" for a link, "file" for a file of the player's, or
 * "error" for a message. */
void web_open(const char *kind, const char *text);
