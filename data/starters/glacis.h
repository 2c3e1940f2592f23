/* For a C program that plays glacis. It reads what glacis sends into a Game,
 * and has a function for each thing that you can do. You need to read only
 * as far as the line of stars. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 30, HEIGHT = 20, MAX_KINDS = 64, MAX_TOWERS = WIDTH * HEIGHT };

/* A kind of tower that you can build. */
typedef struct {
    char name[64];
    int cost;
    int cooldown;  /* the ticks between shots; 30 ticks are a second */
    double range;  /* in tiles */
    double damage; /* of one shot */
    bool hits_flyers, on_ground;
} Kind;

/* A tower on the board. Its upgrades come in two branches, 'a' and 'b'. */
typedef struct {
    int kind; /* an index into kinds[] */
    int x, y, kills;
    int tier_a, tier_b;
    int price_a, price_b; /* of the next upgrade, or 0 if there is none */
} Tower;

/* What a wave holds. */
typedef struct {
    int count, health; /* of all its enemies together */
    bool has_flyers, has_armour;
} Wave;

typedef struct {
    int gold, lives;
    int wave;      /* the last that was called, or 0 */
    bool fighting; /* a wave is running */
    Wave next_wave;
    bool is_road[HEIGHT][WIDTH]; /* enemies walk there */
    bool is_free[HEIGHT][WIDTH]; /* ground of yours, with no tower */
    Kind kinds[MAX_KINDS];
    int kind_count;
    Tower towers[MAX_TOWERS]; /* yours, as they were when the turn began */
    int tower_count;

    /* These are for the code below the stars. */
    char *start, *turn; /* the messages */
    bool is_taken[HEIGHT][WIDTH];
} Game;

/* Waits for your turn, and fills in the Game. False when it is over. */
static inline bool next_turn(Game *game);

/* The index in kinds[] of the one with this name, such as "dart", or -1. */
static inline int kind_named(const Game *game, const char *name);

/* These take the gold and return true, or else do nothing and return false.
 * If glacis then refuses, you get the gold back in the next turn, and the
 * reason is printed. */
static inline bool build(Game *game, int kind, int x, int y);
static inline bool upgrade(Game *game, int tower, char branch);

/* Ends your turn: calls the next wave, and plays until that is over. */
static inline void end_turn(const Game *game);

/* Your standard output goes to glacis, so print notes to yourself with
 * fprintf(stderr, ...). glacis-program(7) has more commands that you can
 * print, such as "sell X Y". */

/****************************************************************************/

/* Reading JSON, in which glacis writes no spaces. A value is a pointer to its
 * first character, and NULL is a value that is missing. */

/* What follows a value. */
static inline const char *json_end(const char *at)
{
    bool in_text = false;
    for (int depth = 0; *at; at++) {
        if (in_text && *at == '\\' && at[1])
            at++;
        else if (*at == '"')
            in_text = !in_text;
        else if (!in_text && depth == 0 && strchr(",]}", *at))
            break;
        else if (!in_text)
            depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    }
    return at;
}

/* The first item of a list or an object, and the item after one. */
static inline const char *json_first(const char *list)
{
    return list && strchr("[{", *list) && !strchr("]}", list[1]) ? list + 1
                                                                 : NULL;
}

static inline const char *json_next(const char *item)
{
    const char *end = item ? json_end(item) : "";
    return *end == ',' ? end + 1 : NULL;
}

static inline bool json_is(const char *value, const char *text)
{
    size_t length = strlen(text);
    return value && *value == '"' && strncmp(value + 1, text, length) == 0 &&
           value[length + 1] == '"';
}

static inline const char *json_get(const char *object, const char *key)
{
    for (const char *at = json_first(object); at; at = json_next(at))
        if (json_is(at, key))
            return at + strlen(key) + strlen("\"\":");
    return NULL;
}

static inline double json_number(const char *value)
{
    return value ? strtod(value, NULL) : 0;
}

static inline int json_int(const char *object, const char *key)
{
    double number = json_number(json_get(object, key));
    return number < 2e9 ? (int)number : 2000000000;
}

static inline bool json_flag(const char *object, const char *key)
{
    const char *value = json_get(object, key);
    return value && *value == 't';
}

static inline void json_text(const char *value, char *text, size_t size)
{
    int length = value ? (int)(json_end(value) - value) - 2 : 0;
    snprintf(text, size, "%.*s", length, value ? value + 1 : "");
}

/* From the messages to the Game. */

static inline bool is_on_board(int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

/* A turn has tiles and routes only when they have changed. */
static inline void read_board(Game *game, const char *message)
{
    const char *side = json_first(json_get(game->start, "side"));
    int left = (int)json_number(side);
    int right = (int)json_number(json_next(side));
    const char *row = json_first(json_get(message, "tiles"));
    for (int y = 0; row && y < HEIGHT; y++, row = json_next(row))
        for (int x = left; x <= right && x < WIDTH; x++)
            game->is_free[y][x] = row[x + 1] == '.' || row[x + 1] == '^';

    const char *route = json_first(json_get(message, "routes"));
    if (route)
        memset(game->is_road, 0, sizeof game->is_road);
    for (; route; route = json_next(route))
        for (const char *at = json_first(route); at; at = json_next(at)) {
            int x = (int)json_number(json_first(at));
            int y = (int)json_number(json_next(json_first(at)));
            if (is_on_board(x, y))
                game->is_road[y][x] = true;
        }
}

static inline void read_start(Game *game, char *message)
{
    free(game->start);
    free(game->turn);
    memset(game, 0, sizeof *game);
    game->start = message;
    read_board(game, message);
    const char *at = json_first(json_get(message, "towers"));
    for (; at && game->kind_count < MAX_KINDS; at = json_next(at)) {
        Kind *kind = &game->kinds[game->kind_count++];
        json_text(json_get(at, "name"), kind->name, sizeof kind->name);
        kind->cost = json_int(at, "cost");
        kind->cooldown = json_int(at, "cooldown");
        kind->range = json_number(json_get(at, "range"));
        kind->damage = json_number(json_get(json_get(at, "shot"), "damage"));
        kind->hits_flyers = json_flag(json_get(at, "shot"), "air");
        const char *on = json_first(json_get(at, "on"));
        for (; on; on = json_next(on))
            kind->on_ground |= json_is(on, "ground");
    }
}

static inline Wave read_wave(const Game *game, int index)
{
    Wave wave = {0};
    const char *groups = json_first(json_get(game->start, "waves"));
    for (int i = 0; i < index; i++)
        groups = json_next(groups);
    for (const char *at = json_first(groups); at; at = json_next(at)) {
        char name[64];
        json_text(json_get(at, "enemy"), name, sizeof name);
        const char *enemy = json_first(json_get(game->start, "enemies"));
        while (enemy && !json_is(json_get(enemy, "name"), name))
            enemy = json_next(enemy);
        double health =
            (double)json_int(at, "count") * json_int(at, "health");
        wave.count += json_int(at, "count");
        wave.health = health + wave.health < 2e9 ? wave.health + (int)health
                                                 : 2000000000;
        wave.has_flyers |= json_flag(enemy, "flies");
        wave.has_armour |= json_int(enemy, "armour") > 0;
    }
    return wave;
}

static inline void read_towers(Game *game)
{
    game->tower_count = 0;
    const char *at = json_first(json_get(game->turn, "towers"));
    for (; at && game->tower_count < MAX_TOWERS; at = json_next(at)) {
        char name[64];
        json_text(json_get(at, "kind"), name, sizeof name);
        const char *tiers = json_first(json_get(at, "tiers"));
        Tower tower = {.kind = kind_named(game, name),
                       .x = json_int(at, "x"),
                       .y = json_int(at, "y"),
                       .kills = json_int(at, "kills"),
                       .tier_a = (int)json_number(tiers),
                       .tier_b = (int)json_number(json_next(tiers)),
                       .price_a = json_int(json_get(at, "next"), "a"),
                       .price_b = json_int(json_get(at, "next"), "b")};
        if (is_on_board(tower.x, tower.y))
            game->is_taken[tower.y][tower.x] = true;
        if (tower.kind >= 0 &&
            json_int(at, "seat") == json_int(game->start, "seat"))
            game->towers[game->tower_count++] = tower;
    }
}

static inline void read_turn(Game *game, char *message)
{
    free(game->turn);
    game->turn = message;
    game->gold = json_int(message, "gold");
    game->lives = json_int(message, "lives");
    game->wave = json_int(message, "wave");
    game->fighting = json_flag(message, "fighting");
    game->next_wave = read_wave(game, game->wave);
    read_board(game, message);
    read_towers(game);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            game->is_free[y][x] &=
                !game->is_taken[y][x] && !game->is_road[y][x];
    const char *at = json_first(json_get(message, "refused"));
    for (; at; at = json_next(at)) {
        char command[100], reason[200];
        json_text(json_get(at, "command"), command, sizeof command);
        json_text(json_get(at, "reason"), reason, sizeof reason);
        fprintf(stderr, "Refused: %s. %s\n", command, reason);
    }
}

/* A line of any length, for the caller to free, or NULL at the end. */
static inline char *read_line(void)
{
    char *line = NULL;
    for (size_t length = 0;;) {
        char *longer = realloc(line, length + 4096);
        if (!longer || !fgets(longer + length, 4096, stdin)) {
            free(longer ? longer : line);
            return NULL;
        }
        line = longer;
        length += strlen(line + length);
        if (length > 0 && line[length - 1] == '\n')
            return line;
    }
}

static inline bool next_turn(Game *game)
{
    fflush(stdout); /* or glacis would never hear us */
    for (char *line; (line = read_line());) {
        const char *type = json_get(line, "type");
        if (json_is(type, "turn")) {
            read_turn(game, line);
            return true;
        }
        if (json_is(type, "start")) {
            read_start(game, line);
            continue;
        }
        if (json_is(type, "offer")) { /* a card or a map, in Siege */
            puts("take 1");
            fflush(stdout);
        }
        free(line);
    }
    return false;
}

static inline int kind_named(const Game *game, const char *name)
{
    for (int i = 0; i < game->kind_count; i++)
        if (strcmp(game->kinds[i].name, name) == 0)
            return i;
    return -1;
}

static inline bool build(Game *game, int kind, int x, int y)
{
    if (kind < 0 || kind >= game->kind_count || !is_on_board(x, y) ||
        !game->is_free[y][x] || game->gold < game->kinds[kind].cost)
        return false;
    printf("build %s %d %d\n", game->kinds[kind].name, x, y);
    game->gold -= game->kinds[kind].cost;
    game->is_free[y][x] = false;
    game->is_taken[y][x] =
        true; /* so that a refused tile is not tried again */
    return true;
}

static inline bool upgrade(Game *game, int tower, char branch)
{
    if (tower < 0 || tower >= game->tower_count)
        return false;
    Tower *chosen = &game->towers[tower];
    int *price = branch == 'a' ? &chosen->price_a : &chosen->price_b;
    if (*price == 0 || game->gold < *price)
        return false;
    printf("upgrade %d %d %c\n", chosen->x, chosen->y,
           branch == 'a' ? 'a' : 'b');
    game->gold -= *price;
    *price = 0; /* the next turn has the next price */
    return true;
}

static inline void end_turn(const Game *game)
{
    if (!game->fighting)
        puts("wave");
    puts("run");
}
