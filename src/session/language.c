#include "session/language.h"

#include "base/spelling.h"

#include <ctype.h>

const char *const TARGETING_NAMES[] = {"nearest", "first", "last",
                                       "strong",  "weak",  NULL};
static const char *const BRANCH_NAMES[] = {"a", "b", NULL};
static const char *const SWITCH_NAMES[] = {"off", "on", NULL};

typedef struct {
    const char *verb;
    /* A letter for each argument: t a tower, x and y a tile, X and Y a
     * heading, w one of `words`, and n a number. */
    const char *arguments;
    const char *usage;
    const char *const *words;
} Form;

static const Form FORMS[COMMAND_TYPES] = {
    [COMMAND_BUILD] = {"build", "txy", "build TOWER X Y", NULL},
    [COMMAND_UPGRADE] = {"upgrade", "xyw", "upgrade X Y a|b", BRANCH_NAMES},
    [COMMAND_TARGET] = {"target", "xyw",
                        "target X Y nearest|first|last|strong|weak",
                        TARGETING_NAMES},
    [COMMAND_SELL] = {"sell", "xy", "sell X Y", NULL},
    [COMMAND_WAVE] = {"wave", "", "wave", NULL},
    [COMMAND_AUTO] = {"auto", "w", "auto on|off", SWITCH_NAMES},
    [COMMAND_ENDLESS] = {"endless", "", "endless", NULL},
    [COMMAND_MOVE] = {"move", "XY", "move DX DY", NULL},
    [COMMAND_FIRE] = {"fire", "", "fire", NULL},
    [COMMAND_WAIT] = {"wait", "n", "wait TICKS", NULL},
    [COMMAND_RUN] = {"run", "", "run", NULL},
    [COMMAND_UNDO] = {"undo", "", "undo", NULL},
    [COMMAND_REWIND] = {"rewind", "n", "rewind WAVE", NULL},
};

const char *command_usage(CommandType type)
{
    return FORMS[type].usage;
}

const char *refusal_name(Refusal refusal)
{
    static const char *const NAMES[REFUSALS] = {
        [ACCEPTED] = "none",
        [REFUSED_GOLD] = "gold",
        [REFUSED_BOUNDS] = "bounds",
        [REFUSED_TERRAIN] = "terrain",
        [REFUSED_OCCUPIED] = "occupied",
        [REFUSED_CLEARANCE] = "clearance",
        [REFUSED_ENEMY] = "enemy",
        [REFUSED_SEAL] = "seal",
        [REFUSED_EMPTY] = "empty",
        [REFUSED_MAXED] = "maxed",
        [REFUSED_BRANCH] = "branch",
        [REFUSED_WAVES] = "waves",
        [REFUSED_CROWD] = "crowd",
        [REFUSED_OVER] = "over",
        [REFUSED_RULES] = "rules",
        [REFUSED_HISTORY] = "history",
        [REFUSED_GAME] = "game"};
    return NAMES[refusal];
}

void command_write(const Map *map, Command command, FILE *out)
{
    const Form *form = &FORMS[command.type];
    fputs(form->verb, out);
    for (const char *argument = form->arguments; *argument; argument++) {
        switch (*argument) {
        case 't':
            fprintf(out, " %s", map->towers.items[command.value].name);
            break;
        case 'w': fprintf(out, " %s", form->words[command.value]); break;
        case 'X':
        case 'x': fprintf(out, " %d", command.tile.x); break;
        case 'Y':
        case 'y': fprintf(out, " %d", command.tile.y); break;
        default: fprintf(out, " %d", command.value);
        }
    }
    fputc('\n', out);
}

typedef struct {
    const Map *map;
    int number;
    Problems *problems;
} Line;

static bool parse_tower(const Line *line, const char *word, int *kind)
{
    *kind = map_find_tower(line->map, word);
    if (*kind >= 0)
        return true;
    Spelling spelling = {.typed = word};
    EACH (const TowerDef, def, line->map->towers)
        spelling_offer(&spelling, def->name);
    return problem(line->problems, line->number,
                   "unknown tower '%.40s'; did you mean '%s'?", word,
                   spelling.nearest);
}

static bool parse_number(const Line *line, const char *word, int least,
                         int most, int *number)
{
    char *end = NULL;
    long long value = strtoll(word, &end, 10);
    if (end != word && *end == '.')
        end += 1 + strspn(end + 1, "0");
    if (*end == ',')
        return problem(line->problems, line->number,
                       "a number can't hold a comma, as '%.40s' does; write "
                       "whole numbers, with spaces between",
                       word);
    if (*end || value < least || value > most)
        return problem(line->problems, line->number,
                       "'%.40s' must be a whole number from %d to %d", word,
                       least, most);
    *number = (int)value;
    return true;
}

static bool parse_argument(const Line *line, char letter, const char *word,
                           Command *command)
{
    enum { MOST = 1000000000 };
    const Form *form = &FORMS[command->type];
    switch (letter) {
    case 't': return parse_tower(line, word, &command->value);
    case 'x': return parse_number(line, word, -1000, MOST, &command->tile.x);
    case 'y': return parse_number(line, word, -1000, MOST, &command->tile.y);
    case 'X': return parse_number(line, word, -1, 1, &command->tile.x);
    case 'Y': return parse_number(line, word, -1, 1, &command->tile.y);
    case 'n': return parse_number(line, word, 0, MOST, &command->value);
    default: command->value = text_index(word, form->words);
    }
    return command->value >= 0 ||
           problem(line->problems, line->number, "'%.40s' won't do; write %s",
                   word, form->usage);
}

static bool parse_verb(const Line *line, const char *word, CommandType *type)
{
    for (*type = 0; *type < COMMAND_TYPES; ++*type)
        if (text_same(word, FORMS[*type].verb))
            return true;
    Spelling spelling = {.typed = word};
    for (int i = 0; i < COMMAND_TYPES; i++)
        spelling_offer(&spelling, FORMS[i].verb);
    return problem(line->problems, line->number,
                   "unknown command '%.40s'; did you mean '%s'?", word,
                   spelling.nearest);
}

/* People write a point as (3, 5). A comma between digits stays, to be
 * refused, since it may be a decimal one. */
static void blank_punctuation(char *text)
{
    for (char *at = text; *at; at++) {
        bool in_number = at > text && isdigit((unsigned char)at[-1]) &&
                         isdigit((unsigned char)at[1]);
        if (strncmp(at, "\u00a0", 2) == 0) /* a no-break space */
            at[0] = at[1] = ' ';
        else if (strchr("()[];", *at) || (*at == ',' && !in_number))
            *at = ' ';
    }
}

static void parse_line(const Line *line, char *text, Script *script)
{
    static const char BLANKS[] = " \t";
    blank_punctuation(text);
    char *rest = NULL;
    const char *word = strtok_r(text, BLANKS, &rest);
    Command command = {0};
    if (!word || !parse_verb(line, word, &command.type))
        return;
    const Form *form = &FORMS[command.type];
    const char *letter = form->arguments;
    while ((word = strtok_r(NULL, BLANKS, &rest)) && *letter)
        if (!parse_argument(line, *letter++, word, &command))
            return;
    if (word || *letter)
        problem(line->problems, line->number, "too %s words; write %s",
                word ? "many" : "few", form->usage);
    else
        ARRAY_PUSH(*script, command);
}

bool script_parse(const Map *map, const char *text, int line, Script *script,
                  Problems *problems)
{
    int before = problems->count;
    for (; *text && problems->count <= PROBLEMS_KEPT; line++) {
        char *code = must_have(strndup(text, strcspn(text, "#\r\n")));
        parse_line(&(Line){map, line, problems}, code, script);
        free(code);
        text += strcspn(text, "\r\n");
        text += *text == '\r';
        text += *text == '\n';
    }
    return problems->count == before;
}
