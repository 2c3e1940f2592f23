/* A player at the screens, with no terminal between: keys go straight in,
 * ticks pass when the test says so, and the canvas is read as text. */
#pragma once

#include "screens/play/start.h"
#include "support/test.h"

/* Check gives each test a process, and so a desk, of its own. */
extern Ui desk;

/* A straight road along row 2, and three waves. It takes no number from
 * data/. A gun beside the road wins; with none, the second wave is lost. */
extern const char ROAD_MAP[];

/* The title menu at 80x24, on a store in a folder that goes with the test.
 * A second call quits first, and comes back to the same store. */
void desk_open(void);
void desk_close(void);

Game *desk_play(const char *map_text);

/* The topmost game on the stack. */
Game *desk_game(void);
const World *desk_world(void);

void press(int key);
void type(const char *keys);
void resize(int width, int height);
void mouse(InputType type, int x, int y);
void mouse_on_text(InputType type, const char *text);
void mouse_on_tile(InputType type, Tile tile);
#define click(text) mouse_on_text(INPUT_CLICK, text)

/* Walks the cursor there by its keys. */
void move_to(int x, int y);

/* Ticks for as long as the screen wants them, or until the wave is over.
 * The player then looks at any new screen until it takes keys. */
void run_ticks(int most);
void run_wave(void);

/* Lets time pass with nobody there. In the two above, the player stays. */
void leave_alone(int seconds);

/* These last until the next call. */
const char *screen(void);
const char *screen_row(int y);
Cell cell_of(Tile tile, int column);
bool tile_shows(Tile tile, wchar_t glyph);

#define assert_shows(text) assert_contains(screen(), text)
#define assert_hides(text) assert_lacks(screen(), text)
