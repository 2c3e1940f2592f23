/* A small tower defence game. Enemies walk along a road to your keep, and
 * you build towers to stop them.
 *
 * This file has five parts: the numbers, the rules, the player's commands,
 * the picture and the game loop. Start with the loop: main(), at the bottom.
 */
#include "lab.h"

#include <ctype.h>
#include <curses.h>
#include <time.h>

/* ---- The numbers. Change them, and see what happens. ---- */

enum { TICKS_A_SECOND = 30, WAVE_TICKS = 25 * TICKS_A_SECOND };
enum { MAX_ENEMIES = 200, MAX_TOWERS = 100, MAX_SHOTS = 500, MAX_TIER = 3 };

/* The road is straight from each waypoint to the next. It ends at the keep.
 * The middle of a tile is at .5. */
enum { WAYPOINTS = 10 };
static const Point ROAD[WAYPOINTS] = {
    {-0.5, 2.5},  {9.5, 2.5},  {9.5, 8.5},  {3.5, 8.5},   {3.5, 16.5},
    {15.5, 16.5}, {15.5, 4.5}, {21.5, 4.5}, {21.5, 13.5}, {28.5, 13.5},
};

typedef struct {
    const char *name;
    int colour, health, gold, lives;
    double speed; /* in tiles a tick */
} EnemyKind;

enum { GRUNT, RUNNER, MOUSE, OGRE, ENEMY_KINDS };
static const EnemyKind ENEMIES[ENEMY_KINDS] = {
    /* name, colour, health, gold for you, lives that it takes, speed */
    {"Grunt", COLOR_YELLOW, 12, 6, 1, 0.08},
    {"Runner", COLOR_GREEN, 8, 5, 1, 0.16},
    {"Mouse", COLOR_MAGENTA, 7, 7, 1, 0.08},
    {"Ogre", COLOR_RED, 90, 35, 4, 0.06},
};

typedef struct {
    const char *name, *about;
    int colour, cost, cooldown;
    double range;
    int damage, max_victims, gap_degrees; /* of its shots */
    double shot_speed, reach;
} TowerKind;

enum { DART, FROST, MISSILE, TOWER_KINDS };
static const TowerKind TOWERS[TOWER_KINDS] = {
    {.name = "Dart",
     .about = "pierces a line",
     .colour = COLOR_WHITE,
     .cost = 40,
     .cooldown = 18,
     .range = 4,
     .damage = 3,
     .max_victims = 3,
     .gap_degrees = 10,
     .shot_speed = 0.7,
     .reach = 5},
    {.name = "Frost",
     .about = "slows a crowd",
     .colour = COLOR_CYAN,
     .cost = 50,
     .cooldown = 24,
     .range = 2.5,
     .damage = 2,
     .max_victims = 2,
     .gap_degrees = 45,
     .shot_speed = 0.3,
     .reach = 3},
    {.name = "Missile",
     .about = "chases far away",
     .colour = COLOR_RED,
     .cost = 90,
     .cooldown = 45,
     .range = 8,
     .damage = 15,
     .max_victims = 1,
     .gap_degrees = 60,
     .shot_speed = 0.35,
     .reach = 16},
};

typedef struct {
    int kind, count;
    int gap; /* the ticks from one enemy to the next */
} Wave;

enum { WAVE_COUNT = 12 };
static const Wave WAVES[WAVE_COUNT] = {
    {GRUNT, 8, 40}, {RUNNER, 10, 25}, {GRUNT, 16, 14}, {MOUSE, 8, 35},
    {OGRE, 3, 120}, {RUNNER, 22, 10}, {MOUSE, 16, 18}, {GRUNT, 36, 9},
    {OGRE, 7, 60},  {RUNNER, 40, 8},  {MOUSE, 30, 10}, {OGRE, 12, 35},
};

/* ---- The rules. They know nothing about keys or the screen. ---- */

static Enemy enemies[MAX_ENEMIES];
static Tower towers[MAX_TOWERS];
static Shot shots[MAX_SHOTS];
static int enemy_count, tower_count, shot_count;

static int gold = 140, lives = 15;
static int wave;      /* how many waves have begun */
static int wave_tick; /* the ticks since the last one began */
static int to_come;   /* how many of its enemies have not set off yet */
static int last_id;

static bool road[HEIGHT][WIDTH], wall[HEIGHT][WIDTH];
static int steps[HEIGHT][WIDTH]; /* from each tile to the keep, for mice */

static bool is_on_board(int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

static bool is_over(void)
{
    return lives <= 0 ||
           (wave == WAVE_COUNT && to_come == 0 && enemy_count == 0);
}

static void begin_wave(void)
{
    to_come = WAVES[wave].count;
    wave++;
    wave_tick = 0;
}

/* Each wave is tougher than the one before. */
static int full_health(int kind, int in_wave)
{
    return ENEMIES[kind].health * (28 + in_wave * in_wave) / 28;
}

static void send_enemies(void)
{
    wave_tick++;
    if (wave_tick >= WAVE_TICKS && to_come == 0 && wave < WAVE_COUNT)
        begin_wave();
    if (to_come == 0 || wave_tick % WAVES[wave - 1].gap != 0 ||
        enemy_count == MAX_ENEMIES)
        return;
    int kind = WAVES[wave - 1].kind;
    Enemy enemy = {
        .at = ROAD[0], .next = 1, .kind = kind}; /* the rest is 0 */
    enemy.speed = ENEMIES[kind].speed;
    enemy.health = enemy.full_health = full_health(kind, wave);
    enemy.id = ++last_id;
    enemies[enemy_count++] = enemy;
    to_come--;
}

/* A mouse ignores the road. It goes to the tile beside it that is the
 * fewest steps from the keep. */
static void move_mouse(Enemy *mouse)
{
    const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
    int fewest = WIDTH * HEIGHT;
    Point best = mouse->at;
    for (int i = 0; i < 4; i++) {
        int x = (int)floor(mouse->at.x) + dx[i];
        int y = (int)floor(mouse->at.y) + dy[i];
        if (is_on_board(x, y) && steps[y][x] >= 0 && steps[y][x] < fewest) {
            fewest = steps[y][x];
            best = (Point){x + 0.5, y + 0.5};
        }
    }
    Point way[1] = {best}; /* a road of its own, with one waypoint */
    mouse->next = 0;
    walk(mouse, way, 1, mouse->speed);
    if (fewest == 0)
        mouse->next = WAYPOINTS; /* it has arrived */
}

static void move_enemy(Enemy *enemy)
{
    Point before = enemy->at;
    if (enemy->kind == MOUSE)
        move_mouse(enemy);
    else
        walk(enemy, ROAD, WAYPOINTS, enemy->speed);
    enemy->arrow = face(before, enemy->at);
    if (enemy->slow_ticks > 0)
        enemy->slow_ticks--;
    if (enemy->slow_ticks == 0)
        enemy->speed = ENEMIES[enemy->kind].speed;
}

/* The nearest enemy in range, or NULL if there is none. */
static const Enemy *find_target(Point from, double range)
{
    Point places[MAX_ENEMIES] = {0};
    for (int i = 0; i < enemy_count; i++)
        places[i] = enemies[i].at;
    int found = nearest(from, range, places, enemy_count);
    return found >= 0 && found < enemy_count ? &enemies[found] : NULL;
}

/* A tower fires one shot for each tier. But Frost always fires a ring of
 * eight, and its tiers add damage. */
static void fire(const Tower *tower)
{
    TowerKind kind = TOWERS[tower->kind];
    Shot shot = {.at = tower->at,
                 .speed = kind.shot_speed,
                 .reach = kind.reach,
                 .max_victims = kind.max_victims,
                 .kind = tower->kind,
                 .damage = kind.damage};
    int count = tower->tier;
    double middle = tower->angle;
    if (tower->kind == FROST) {
        count = 8;
        middle += PI / 8; /* so that one of the eight goes at the target */
        shot.damage *= tower->tier;
    }
    double angles[8] = {0};
    fan(middle, kind.gap_degrees, count, angles);
    for (int i = 0; i < count && shot_count < MAX_SHOTS; i++) {
        shot.angle = angles[i];
        shots[shot_count++] = shot;
    }
}

static void run_tower(Tower *tower)
{
    const Enemy *target = find_target(tower->at, TOWERS[tower->kind].range);
    tower->has_target = target != NULL;
    if (target != NULL)
        tower->angle = aim(tower->at, target->at);
    if (should_fire(tower))
        fire(tower);
}

/* Returns false when the shot is used up. */
static bool move_shot(Shot *shot)
{
    if (shot->kind == MISSILE) {
        const Enemy *target = find_target(shot->at, shot->reach);
        if (target != NULL)
            shot->angle = steer(shot->angle, aim(shot->at, target->at), 0.2);
    }
    bool is_flying = fly(shot);
    for (int i = 0; i < enemy_count; i++) {
        Enemy *enemy = &enemies[i];
        if (enemy->health > 0 && hit(shot->at, 0.2, enemy->at, 0.5) &&
            pierce(shot, enemy->id)) {
            enemy->health -= shot->damage;
            if (shot->kind == FROST)
                slow(enemy, 50, 2 * TICKS_A_SECOND);
        }
    }
    return is_flying && shot->victim_count < shot->max_victims;
}

/* To remove from an array, we copy the ones that stay to the front. */
static void move_shots(void)
{
    int kept = 0;
    for (int i = 0; i < shot_count; i++)
        if (move_shot(&shots[i]))
            shots[kept++] = shots[i];
    shot_count = kept;
}

static void remove_enemies(void)
{
    int kept = 0;
    for (int i = 0; i < enemy_count; i++) {
        if (enemies[i].health <= 0)
            gold += ENEMIES[enemies[i].kind].gold;
        else if (enemies[i].next >= WAYPOINTS)
            lives -= ENEMIES[enemies[i].kind].lives;
        else
            enemies[kept++] = enemies[i];
    }
    enemy_count = kept;
}

void tick(void)
{
    if (is_over())
        return;
    send_enemies();
    for (int i = 0; i < enemy_count; i++)
        move_enemy(&enemies[i]);
    for (int i = 0; i < tower_count; i++)
        run_tower(&towers[i]);
    move_shots();
    remove_enemies();
}

/* ---- The player's commands. ---- */

static int cursor_x = 7, cursor_y = 4;
static int speed = 1;
static const char *message = "Build towers beside the road. Then press n.";

/* The tower under the cursor, or NULL. */
static Tower *chosen_tower(void)
{
    for (int i = 0; i < tower_count; i++)
        if (floor(towers[i].at.x) == cursor_x &&
            floor(towers[i].at.y) == cursor_y)
            return &towers[i];
    return NULL;
}

/* Takes the gold, if the player has that much. */
static bool pay(int cost)
{
    if (gold < cost) {
        message = "You don't have enough gold.";
        return false;
    }
    gold -= cost;
    return true;
}

static void build(int kind)
{
    if (road[cursor_y][cursor_x] || wall[cursor_y][cursor_x] ||
        tower_count == MAX_TOWERS) {
        message = "You can't build there.";
    } else if (pay(TOWERS[kind].cost)) {
        towers[tower_count++] =
            (Tower){.at = {cursor_x + 0.5, cursor_y + 0.5},
                    .cooldown = TOWERS[kind].cooldown,
                    .kind = kind,
                    .tier = 1};
        wall[cursor_y][cursor_x] = true;
        Point keep = ROAD[WAYPOINTS - 1];
        count_steps(wall, (int)keep.x, (int)keep.y, steps);
    }
}

static int upgrade_cost(const Tower *tower)
{
    return TOWERS[tower->kind].cost * 3 / 4;
}

static void upgrade(Tower *tower)
{
    if (tower == NULL || tower->tier == MAX_TIER)
        message = "Move to a tower that is below tier 3.";
    else if (pay(upgrade_cost(tower)))
        tower->tier++;
}

/* An early wave pays 1 gold for each second that the player didn't wait. */
static void call_wave(void)
{
    if (to_come > 0 || wave == WAVE_COUNT)
        return;
    if (wave_tick < WAVE_TICKS)
        gold += (WAVE_TICKS - wave_tick) / TICKS_A_SECOND;
    begin_wave();
}

static void move_cursor(int dx, int dy)
{
    if (is_on_board(cursor_x + dx, cursor_y + dy)) {
        cursor_x += dx;
        cursor_y += dy;
    }
}

static void obey(int key)
{
    message = "";
    switch (key) {
    case KEY_LEFT: move_cursor(-1, 0); break;
    case KEY_RIGHT: move_cursor(1, 0); break;
    case KEY_UP: move_cursor(0, -1); break;
    case KEY_DOWN: move_cursor(0, 1); break;
    case '1': build(DART); break;
    case '2': build(FROST); break;
    case '3': build(MISSILE); break;
    case 'u': upgrade(chosen_tower()); break;
    case 'n': call_wave(); break;
    case 'f': speed = speed == 1 ? 3 : 1; break;
    case 'p': speed = speed == 0 ? 1 : 0; break;
    default: break;
    }
}

/* ---- The picture. Drawing never changes the game. ---- */

/* Draws a character at a place, or `right` cells to the right of it.
 * ncurses wants the character, colour and style as one number: | joins them.
 */
static void put(Point place, int right, int character, int colour,
                chtype style)
{
    Cell cell = cell_at(place);
    int column = cell.column + right;
    if (column >= 0 && is_on_board(column / 2, cell.row))
        mvaddch(cell.row + 1, column,
                (chtype)character | COLOR_PAIR(colour) | style);
}

/* The grass shows the range of the tower under the cursor. */
static void draw_ground(void)
{
    const Tower *tower = chosen_tower();
    double range = tower != NULL ? TOWERS[tower->kind].range : 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            Point tile = {x, y};
            if (road[y][x]) {
                put(tile, 0, ':', COLOR_YELLOW, A_NORMAL);
                put(tile, 1, ':', COLOR_YELLOW, A_NORMAL);
            } else if (hypot(x - cursor_x, y - cursor_y) < range) {
                put(tile, 1, '+', COLOR_GREEN, A_NORMAL);
            } else {
                put(tile, 1, '.', COLOR_GREEN, A_DIM);
            }
        }
    }
    put(ROAD[WAYPOINTS - 1], 0, '#', COLOR_WHITE, A_BOLD);
    put(ROAD[WAYPOINTS - 1], 1, '#', COLOR_WHITE, A_BOLD);
}

/* Whichever of four lines is closest to an angle. */
static char line_at(double angle)
{
    double right = cos(angle), up = sin(angle);
    if (fabs(up) < 0.4)
        return '-';
    if (fabs(right) < 0.4)
        return '|';
    return right * up > 0 ? '/' : '\\';
}

static void draw_shots_and_towers(void)
{
    for (int i = 0; i < shot_count; i++) {
        Shot shot = shots[i];
        int look = shot.kind == FROST ? '*' : line_at(shot.angle);
        put(shot.at, 0, look, TOWERS[shot.kind].colour, A_BOLD);
    }
    for (int i = 0; i < tower_count; i++) {
        Tower tower = towers[i];
        TowerKind kind = TOWERS[tower.kind];
        int gun = tower.has_target ? line_at(tower.angle) : '0' + tower.tier;
        put(tower.at, -1, kind.name[0], kind.colour, A_BOLD | A_UNDERLINE);
        put(tower.at, 0, gun, kind.colour, A_BOLD | A_UNDERLINE);
    }
}

static int colour_of(Enemy enemy)
{
    return enemy.slow_ticks > 0 ? COLOR_CYAN : ENEMIES[enemy.kind].colour;
}

/* The arrows go first, so that in a crowd they hide no letter. */
static void draw_enemies(void)
{
    for (int i = 0; i < enemy_count; i++) {
        Enemy enemy = enemies[i];
        int arrow = isgraph(enemy.arrow) ? enemy.arrow : '?';
        put(enemy.at, 0, arrow, colour_of(enemy), A_REVERSE);
    }
    for (int i = 0; i < enemy_count; i++) {
        Enemy enemy = enemies[i];
        int letter = (unsigned char)ENEMIES[enemy.kind].name[0];
        if (enemy.health * 2 <= enemy.full_health) /* it is badly hurt */
            letter = tolower(letter);
        put(enemy.at, -1, letter, colour_of(enemy), A_REVERSE);
    }
}

static void draw_words(void)
{
    const int side = 2 * WIDTH + 1;
    mvprintw(0, 0, "Lives %d   Gold %d   Wave %d of %d   %s",
             lives > 0 ? lives : 0, gold, wave, WAVE_COUNT,
             speed == 0 ? "PAUSED" : "");
    for (int i = 0; i < TOWER_KINDS; i++) {
        mvprintw(2 + 3 * i, side, "%d %-8s %d gold", i + 1, TOWERS[i].name,
                 TOWERS[i].cost);
        mvprintw(3 + 3 * i, side + 2, "%s", TOWERS[i].about);
    }
    const Tower *tower = chosen_tower();
    if (tower != NULL && tower->tier < MAX_TIER)
        mvprintw(11, side, "u Tier %d   %d gold", tower->tier + 1,
                 upgrade_cost(tower));
    if (wave < WAVE_COUNT) {
        Wave next = WAVES[wave];
        mvprintw(14, side,
                 "Next, in %d s:", (WAVE_TICKS - wave_tick) / TICKS_A_SECOND);
        mvprintw(15, side, "%s x %d", ENEMIES[next.kind].name, next.count);
        if (next.kind == MOUSE)
            mvaddstr(16, side, "Mice cut across!");
    }
    const char *ending = lives > 0 ? "You win!" : "The keep has fallen.";
    mvaddstr(HEIGHT + 2, 0, is_over() ? ending : message);
    mvaddstr(HEIGHT + 3, 0,
             "Arrows move  1 2 3 build  u upgrade  n next wave  f fast  "
             "p pause  q quit");
}

static void draw(void)
{
    erase();
    draw_ground();
    draw_shots_and_towers();
    draw_enemies();
    draw_words();
    mvchgat(cursor_y + 1, 2 * cursor_x, 2, A_REVERSE, COLOR_WHITE, NULL);
    refresh();
}

/* ---- Setting up, and the game loop. ---- */

/* Marks the tiles that the road crosses, so that nobody builds on them. */
static void lay_road(void)
{
    for (int i = 1; i < WAYPOINTS; i++) {
        Point from = ROAD[i - 1], to = ROAD[i];
        for (int part = 0; part <= 100; part++) {
            int x = (int)(from.x + (to.x - from.x) * part / 100);
            int y = (int)(from.y + (to.y - from.y) * part / 100);
            if (is_on_board(x, y))
                road[y][x] = true;
        }
    }
}

static void open_screen(void)
{
    initscr();
    cbreak();             /* a key arrives without Enter */
    noecho();             /* and is not printed */
    keypad(stdscr, true); /* the arrow keys work */
    timeout(15);          /* getch() waits for 15 ms at most */
    curs_set(0);
    start_color();
    for (short colour = 1; colour <= COLOR_WHITE; colour++)
        init_pair(colour, colour, COLOR_BLACK);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(void)
{
    lay_road();
    build(DART);
    open_screen();
    double before = seconds_now();
    double saved = 0; /* time that has passed, but is less than a tick */
    for (int key = ERR; key != 'q'; key = getch()) {
        if (key != ERR)
            obey(key);
        /* After a long stop, such as Ctrl-Z, the game must not race. */
        double now = seconds_now();
        double passed = fmin(now - before, 0.25) * speed;
        before = now;
        saved = run_ticks(saved, passed, 1.0 / TICKS_A_SECOND);
        draw();
    }
    endwin();
    return 0;
}
