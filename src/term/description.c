#include "term/description.h"

#include "base/memory.h"
#include "base/text.h"
#include "term/terminfo.h"

#include <term.h>

/* The layout is that of term(5), with numbers of 32 bits. */
enum { MAGIC = 01036, ABSENT = -1, SHORT = 2, LONG = 4 };

/* ncurses runs one of these little programs for every change of colour, which
 * is much of a frame's cost. They are half as long as the usual ones. */
#define INDEXED(layer) "\033[" layer "%?%p1%{7}%>%t8;5;%;%p1%dm"
#define DIRECT(layer) \
    "\033[" layer "%?%p1%{7}%>%t8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;" \
    "%p1%{255}%&%e%p1%;%dm"

static const char *const MOVES_TO_A_ROW[] = {"vpa", "cuu", "cud", NULL};
static const char *const EFFECTS_OFF[] = {"sgr0", "rmso", "rmul", NULL};

typedef struct {
    Extras extras;
    bool has_xterm_colours; /* 256 of them, which are chosen as in xterm */
    bool adds_effects;      /* turning one on leaves the others as they are */
    bool has_cookies;       /* each change of effect takes up a cell */
    bool is_emulator;
} Changes;

static bool is(const char *name, const char *other)
{
    return strcmp(name, other) == 0;
}

static bool gives(const char *name, int number, const char *expected)
{
    const char *text = tiparm(terminfo_string(name), number);
    return text && is(text, expected);
}

static bool flag_of(const Changes *changes, const char *name)
{
    if (is(name, "RGB") && changes->extras.true_colour)
        return true;
    if (is(name, "xon") && changes->extras.no_flow_control)
        return false;
    /* Terminals of one name differ in where the cursor is after the last
     * column. With this, ncurses assumes nothing about that. */
    if (is(name, "xenl") && tigetflag("am") > 0 && *terminfo_string("cup"))
        return true;
    return tigetflag(name) > 0;
}

static int number_of(const Changes *changes, const char *name)
{
    if (changes->extras.true_colour && is(name, "colors"))
        return 1 << 24;
    return tigetnum(name) < 0 ? ABSENT : tigetnum(name);
}

/* "" leaves the capability out. */
static const char *string_of(const Changes *changes, const char *name)
{
    bool direct = changes->extras.true_colour;
    if (changes->has_xterm_colours || direct) {
        if (is(name, "setaf"))
            return direct ? DIRECT("3") : INDEXED("3");
        if (is(name, "setab"))
            return direct ? DIRECT("4") : INDEXED("4");
    }
    /* ncurses would send this on the way in and out. It resets the whole
     * palette, and so wipes any colours that the user has set. */
    if (is(name, "oc") && *terminfo_string("op"))
        return "";
    /* Where each change of effect takes up a cell, ncurses turns none on. But
     * it still turns them off, which on some terminals is the same code. */
    if (changes->has_cookies && text_index(name, EFFECTS_OFF) >= 0)
        return "";
    /* ncurses works out each of these for every move of the cursor, and they
     * are seldom shorter than cup. Without them a refresh takes a fifth fewer
     * instructions, and one byte in a hundred more. */
    if (changes->is_emulator && text_index(name, MOVES_TO_A_ROW) >= 0)
        return "";
    /* This sets every effect at once, and the colours must then be sent
     * again. It takes fewer bytes to send only the effect that changed. */
    if (is(name, "sgr") && changes->adds_effects)
        return "";
    /* The usual one also ends line drawing, but ncurses ends that first. */
    if (is(name, "sgr0") && changes->adds_effects && changes->is_emulator)
        return "\033[m";
    return terminfo_string(name);
}

/* The description is written as hexadecimal text, low bytes first. */
static void put_number(FILE *out, int number, int size)
{
    for (int i = 0; i < size; i++) {
        unsigned byte = (unsigned)number >> 8 * i & 255;
        putc("0123456789abcdef"[byte / 16], out);
        putc("0123456789abcdef"[byte % 16], out);
    }
}

static void put_text(FILE *out, const char *text)
{
    do
        put_number(out, *text, 1);
    while (*text++);
}

/* Numbers start at an even byte, and a byte is two digits. */
static void align(FILE *out)
{
    if (ftell(out) % 4 != 0)
        put_number(out, 0, 1);
}

/* The names of the capabilities in one part of a description. */
typedef struct {
    const char *const *flags, *const *numbers, *const *strings;
} Names;

static int count_names(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

static void put_counts(FILE *out, Names names)
{
    put_number(out, count_names(names.flags), SHORT);
    put_number(out, count_names(names.numbers), SHORT);
    put_number(out, count_names(names.strings), SHORT);
}

static int size_of_strings(const Changes *changes, Names names)
{
    int size = 0;
    for (int i = 0; names.strings[i]; i++) {
        int length = (int)strlen(string_of(changes, names.strings[i]));
        size += length ? length + 1 : 0;
    }
    return size;
}

/* A string's value is where it starts among the strings. */
static void put_values(FILE *out, const Changes *changes, Names names)
{
    for (int i = 0; names.flags[i]; i++)
        put_number(out, flag_of(changes, names.flags[i]), 1);
    align(out);
    for (int i = 0; names.numbers[i]; i++)
        put_number(out, number_of(changes, names.numbers[i]), LONG);
    for (int i = 0, start = 0; names.strings[i]; i++) {
        int length = (int)strlen(string_of(changes, names.strings[i]));
        put_number(out, length ? start : ABSENT, SHORT);
        start += length ? length + 1 : 0;
    }
}

static void put_strings(FILE *out, const Changes *changes, Names names)
{
    for (int i = 0; names.strings[i]; i++)
        if (*string_of(changes, names.strings[i]))
            put_text(out, string_of(changes, names.strings[i]));
}

static void put_standard_part(FILE *out, const Changes *changes,
                              const char *name)
{
    Names names = {boolnames, numnames, strnames};
    put_number(out, MAGIC, SHORT);
    put_number(out, (int)strlen(name) + 1, SHORT);
    put_counts(out, names);
    put_number(out, size_of_strings(changes, names), SHORT);
    put_text(out, name);
    put_values(out, changes, names);
    put_strings(out, changes, names);
    align(out);
}

/* It has those of ncurses' additions that ncurses or the game reads. Their
 * names are stored too, after the strings. */
static void put_extended_part(FILE *out, const Changes *changes)
{
    static const char *const ALL[] = {"AX", "RGB", "U8", "Sync"};
    Names names = {(const char *[]){ALL[0], ALL[1], NULL},
                   (const char *[]){ALL[2], NULL},
                   (const char *[]){ALL[3], NULL}};
    int size = size_of_strings(changes, names);
    int texts = LENGTH(ALL) + (size > 0);
    for (int i = 0; i < LENGTH(ALL); i++)
        size += (int)strlen(ALL[i]) + 1;
    put_counts(out, names);
    put_number(out, texts, SHORT);
    put_number(out, size, SHORT);
    put_values(out, changes, names);
    for (int i = 0, start = 0; i < LENGTH(ALL); i++) {
        put_number(out, start, SHORT);
        start += (int)strlen(ALL[i]) + 1;
    }
    put_strings(out, changes, names);
    for (int i = 0; i < LENGTH(ALL); i++)
        put_text(out, ALL[i]);
}

static Changes choose_changes(Extras extras)
{
    Changes changes = {extras, .is_emulator = terminfo_is_emulator()};
    changes.has_xterm_colours = tigetnum("colors") == 256 &&
                                gives("setaf", 200, "\033[38;5;200m") &&
                                gives("setab", 200, "\033[48;5;200m");
    changes.has_cookies = tigetnum("xmc") > 0;
    changes.adds_effects = terminfo_is_ansi() &&
                           strstr(terminfo_string("sgr0"), "m") &&
                           text_starts(terminfo_string("bold"), "\033[1m") &&
                           text_starts(terminfo_string("rev"), "\033[7m");
    /* COLORTERM can be left over from another terminal, so the description
     * must be a likely one too. */
    changes.extras.true_colour &=
        changes.is_emulator && tigetnum("colors") == 256;
    return changes;
}

static char *write_description(const char *name, Extras extras)
{
    Changes changes = choose_changes(extras);
    Writer writer;
    FILE *out = writer_open(&writer);
    fputs("hex:", out);
    put_standard_part(out, &changes, name);
    put_extended_part(out, &changes);
    return writer_close(&writer);
}

SCREEN *description_start(const char *name, Extras extras)
{
    char *description = write_description(name, extras);
    const char *given = getenv("TERMINFO");
    char *before = given ? text_format("%s", given) : NULL;
    del_curterm(cur_term);
    setenv("TERMINFO", description, true);
    SCREEN *screen = newterm(name, stdout, stdin);
    if (before)
        setenv("TERMINFO", before, true);
    else
        unsetenv("TERMINFO");
    free(before);
    free(description);
    return screen;
}
