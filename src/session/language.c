#include "session/language.h"

#include "base/spelling.h"

#include <ctype.h>

enum { NUMBER_MAX = 1000000000 };

bool command_verb_is_near(const char *line)
{
    line += strspn(line, " \t");
    Phrase word = phrase("%.*s", (int)strcspn(line, " \t("), line);
    Spelling spelling = {.typed = word.text};
    for (CommandType type = 0; type < COMMAND_TYPES; type++)
        spelling_offer(&spelling, COMMANDS[type].verb);
    return spelling_is_close(&spelling);
}

const char *refusal_name(Refusal refusal)
{
    switch (refusal) {
    case ACCEPTED: return "none";
    case REFUSED_GOLD: return "gold";
    case REFUSED_BOUNDS: return "bounds";
    case REFUSED_TERRAIN: return "terrain";
    case REFUSED_OCCUPIED: return "occupied";
    case REFUSED_CLEARANCE: return "clearance";
    case REFUSED_ENEMY: return "enemy";
    case REFUSED_SEAL: return "seal";
    case REFUSED_EMPTY: return "empty";
    case REFUSED_MAXED: return "maxed";
    case REFUSED_BRANCH: return "branch";
    case REFUSED_WAVES: return "waves";
    case REFUSED_CROWD: return "crowd";
    case REFUSED_OVER: return "over";
    case REFUSED_RULES: return "rules";
    case REFUSED_HISTORY: return "history";
    case REFUSED_GAME: return "game";
    case REFUSED_COOLDOWN: return "cooldown";
    case REFUSED_NO_WAVE: return "calm";
    case REFUSED_CHANGE: return "change";
    case REFUSED_STUNNED: return "stunned";
    case REFUSED_NO_SELLING: return "unsold";
    case REFUSED_OWNER: return "owner";
    case REFUSED_SEAT: return "seat";
    case REFUSED_PAST: return "past";
    case REFUSED_NEEDED: return "needed";
    case REFUSED_SIDE: return "side";
    case REFUSED_LOCKED: return "locked";
    case REFUSED_OFFER: return "offer";
    case REFUSED_CHOICE: return "choice";
    case REFUSED_NOT_OWNED: return "lacked";
    case REFUSED_WAY: return "way";
    case REFUSED_NO_UNIT: return "unit";
    case REFUSED_FALLEN: return "fallen";
    case REFUSED_RANGE: return "range";
    case REFUSED_FIXED: return "fixed";
    case REFUSED_LIMIT: return "limit";
    case REFUSALS: break;
    }
    abort();
}

void command_write(const Map *map, Command command, FILE *out)
{
    const CommandDef *def = &COMMANDS[command.type];
    if (command.seat > 0)
        fprintf(out, "as %d ", command.seat + 1);
    fputs(def->verb, out);
    for (const char *argument = def->arguments; *argument; argument++) {
        switch (*argument) {
        case 't':
            fprintf(out, " %s", map->towers.items[command.value].name);
            break;
        case 'p':
            fprintf(out, " %s", map->powers.items[command.value].name);
            break;
        case 'e':
            fprintf(out, " %s", map->enemies.items[command.value].name);
            break;
        case 'w': fprintf(out, " %s", def->words[command.value]); break;
        case 's': fprintf(out, " %d", command.to + 1); break;
        case 'u': fprintf(out, " %d", command.goal.x); break;
        case 'v': fprintf(out, " %d", command.goal.y); break;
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

/* Notes that a word is unknown, and suggests what is known. */
static bool refuse_word(const Line *line, const char *what,
                        const Spelling *spelling)
{
    if (!spelling->nearest)
        return problem(line->problems, line->number, "this map has no %ss",
                       what);
    return problem(line->problems, line->number, "unknown %s '%.40s'; %s",
                   what, spelling->typed,
                   spelling_advice(spelling, '\'').text);
}

static bool parse_tower(const Line *line, const char *word, int *kind)
{
    *kind = map_find_tower(line->map, word);
    if (*kind >= 0)
        return true;
    Spelling spelling = {.typed = word};
    EACH (const TowerDef, def, line->map->towers)
        spelling_offer(&spelling, def->name);
    return refuse_word(line, "tower", &spelling);
}

static bool parse_power(const Line *line, const char *word, int *kind)
{
    *kind = map_find_power(line->map, word);
    if (*kind >= 0)
        return true;
    Spelling spelling = {.typed = word};
    EACH (const PowerDef, def, line->map->powers)
        spelling_offer(&spelling, def->name);
    return refuse_word(line, "power", &spelling);
}

static bool parse_enemy(const Line *line, const char *word, int *kind)
{
    const Map *map = line->map;
    *kind = map_find_enemy(map, word);
    if (*kind >= 0)
        return true;
    Spelling spelling = {.typed = word};
    for (int i = 0; i < map->versus.send_count; i++)
        spelling_offer(
            &spelling,
            map->enemies.items[map->versus.sends[i].group.enemy].name);
    return refuse_word(line, spelling.nearest ? "enemy" : "send", &spelling);
}

static bool parse_number(const Line *line, const char *word, int least,
                         int most, int *number)
{
    char *end = NULL;
    long long value = strtoll(word, &end, 10);
    if (end != word && *end == '.')
        end += 1 + strspn(end + 1, "0");
    if (*end == ',')
        return problem(
            line->problems, line->number,
            "a number can't contain a comma, as '%.40s' does; write "
            "whole numbers, with spaces between",
            word);
    if (*end || value < least || value > most)
        return problem(line->problems, line->number,
                       "'%.40s' must be a whole number from %d to %d", word,
                       least, most);
    *number = (int)value;
    return true;
}

/* Ticks and gold can run to thousands, which tiles and seats never do. */
static bool parse_amount(const Line *line, const char *word, int least,
                         int *amount)
{
    if (!parse_number(line, word, least, NUMBER_MAX, amount))
        return false;
    return !text_may_be_thousands(word, strchr(word, '\0')) ||
           problem(line->problems, line->number,
                   "'%s' could mean %d or %d000; write one of those", word,
                   *amount, *amount);
}

static bool parse_seat(const Line *line, const char *word, int *seat)
{
    bool good = parse_number(line, word, 1, SEATS_MAX, seat);
    *seat -= good;
    return good;
}

static bool parse_argument(const Line *line, char letter, const char *word,
                           Command *command)
{
    const CommandDef *def = &COMMANDS[command->type];
    switch (letter) {
    case 't': return parse_tower(line, word, &command->value);
    case 'p': return parse_power(line, word, &command->value);
    case 'e': return parse_enemy(line, word, &command->value);
    case 'x':
        return parse_number(line, word, -1000, NUMBER_MAX, &command->tile.x);
    case 'y':
        return parse_number(line, word, -1000, NUMBER_MAX, &command->tile.y);
    case 'u':
        return parse_number(line, word, -1000, NUMBER_MAX, &command->goal.x);
    case 'v':
        return parse_number(line, word, -1000, NUMBER_MAX, &command->goal.y);
    case 'X': return parse_number(line, word, -1, 1, &command->tile.x);
    case 'Y': return parse_number(line, word, -1, 1, &command->tile.y);
    case 's': return parse_seat(line, word, &command->to);
    case 'g': return parse_amount(line, word, 1, &command->value);
    case 'n': return parse_amount(line, word, 0, &command->value);
    default: command->value = text_index(word, def->words);
    }
    return command->value >= 0 ||
           problem(line->problems, line->number,
                   "'%.40s' is not a choice here; write %s", word,
                   def->usage);
}

static bool parse_verb(const Line *line, const char *word, CommandType *type)
{
    for (*type = 0; *type < COMMAND_TYPES; ++*type)
        if (text_same(word, COMMANDS[*type].verb))
            return true;
    Spelling spelling = {.typed = word};
    for (CommandType i = 0; i < COMMAND_TYPES; i++)
        if (command_is_in(line->map, i))
            spelling_offer(&spelling, COMMANDS[i].verb);
    return refuse_word(line, "command", &spelling);
}

/* People write a point as (3, 5). A comma between digits stays, to be
 * refused, since it may be a decimal one. */
static void blank_punctuation(char *text)
{
    for (char *at = text; *at; at++) {
        bool in_number = at > text && isdigit((unsigned char)at[-1]) &&
                         isdigit((unsigned char)at[1]);
        if (text_starts(at, "\u00a0")) /* a no-break space */
            at[0] = at[1] = ' ';
        else if (strchr("()[];", *at) || (*at == ',' && !in_number))
            *at = ' ';
    }
}

static const char BLANKS[] = " \t";

/* Reads the seat that follows `as`, and returns the command's word after
 * it. */
static const char *parse_as(const Line *line, char **rest, int *seat)
{
    const char *number = strtok_r(NULL, BLANKS, rest);
    const char *verb = number ? strtok_r(NULL, BLANKS, rest) : NULL;
    if (!verb) {
        problem(line->problems, line->number,
                "too few words; write as SEAT COMMAND");
        return NULL;
    }
    if (!parse_seat(line, number, seat))
        return NULL;
    if (*seat < map_seats(line->map))
        return verb;
    problem(line->problems, line->number,
            "there is no seat %d; this game has %d", *seat + 1,
            map_seats(line->map));
    return NULL;
}

static void parse_line(const Line *line, char *text, Script *script)
{
    blank_punctuation(text);
    char *rest = NULL;
    const char *word = strtok_r(text, BLANKS, &rest);
    Command command = {0};
    if (word && text_same(word, "as"))
        word = parse_as(line, &rest, &command.seat);
    if (!word || !parse_verb(line, word, &command.type))
        return;
    if (command.type == COMMAND_SAY) { /* the rest is chat, not arguments */
        ARRAY_PUSH(*script, command);
        return;
    }
    const CommandDef *def = &COMMANDS[command.type];
    const char *letter = def->arguments;
    while ((word = strtok_r(NULL, BLANKS, &rest)) && *letter)
        if (!parse_argument(line, *letter++, word, &command))
            return;
    if (word || *letter)
        problem(line->problems, line->number, "too %s words; write %s",
                word ? "many" : "few", def->usage);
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
