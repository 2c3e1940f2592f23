/* Commands, and what the release printed for them. A later build may add
 * lines, sentences and key=value words, and may change nothing else. */
#include "pins.h"

/* A line of key=value is taken a word at a time, and any other a sentence
 * at a time. Moves `line` past its first piece, and gives that. */
static const char *take_piece(const char **line, const char *gap, int *length)
{
    const char *piece = *line;
    const char *end = strstr(piece, gap);
    end = end ? end + strlen(gap) - 1 : strchr(piece, '\0');
    *length = (int)(end - piece);
    *line = end + (*end != '\0');
    return piece;
}

static bool line_holds(const char *line, const char *released)
{
    const char *gap = strchr(released, '=') ? " " : ". ";
    while (*released) {
        int wanted_length;
        int length;
        const char *wanted = take_piece(&released, gap, &wanted_length);
        const char *piece;
        do {
            if (!*line)
                return false;
            piece = take_piece(&line, gap, &length);
        } while (length != wanted_length ||
                 strncmp(piece, wanted, (size_t)length) != 0);
    }
    return true;
}

/* The release's commands find today's glacis under its usual name. */
static Names output_of(const char *command)
{
    char *script = text_format(
        "exec 2>&1 </dev/null; glacis() { \"$GLACIS\" \"$@\"; }\n"
        "unset XDG_DATA_HOME XDG_CONFIG_HOME; export HOME=\"$PWD\" TZ=UTC0\n"
        "export LC_COLLATE=C; TESTS=$GLACIS_SOURCE/tests; MAPS=$PWD/maps\n%s",
        command);
    FILE *in = popen(script, "r");
    ck_assert_ptr_nonnull(in);
    Names lines = read_lines(in);
    ck_assert_msg(pclose(in) == 0, "this failed: %s\n%s", command,
                  lines.count ? *ARRAY_LAST(lines) : "");
    free(script);
    return lines;
}

static void follow(const char *release, const char *name)
{
    pinned_copy(release, "maps");
    pinned_keep_rounding();
    setenv("PINS", pinned_path(release, "."), true);
    Names transcript = pinned_lines(release, name);
    Names output = {0};
    const char *command = NULL;
    int next = 0;
    for (int i = 0; i < transcript.count; i++) {
        const char *line = transcript.items[i];
        if (strncmp(line, "$ ", 2) == 0) {
            command = line + 2;
            names_free(&output);
            output = output_of(command);
            next = 0;
        } else if (strncmp(line, "# ", 2) != 0) {
            const char *instead =
                next < output.count ? output.items[next] : "(nothing)";
            while (next < output.count &&
                   !line_holds(output.items[next], line))
                next++;
            ck_assert_msg(
                next++ < output.count,
                "\ntests/release/%s/%s:%d: %s\nrelease: %s\n    now: %s",
                release, name, i + 1, command, line, instead);
        }
    }
    names_free(&output);
    names_free(&transcript);
}

TEST(a_line_may_gain_words_or_sentences_and_lose_none)
{
    ck_assert(line_holds("a=1 new=2 b=3 c=4", "a=1 b=3"));
    ck_assert(!line_holds("a=1 b=30", "a=1 b=3"));
    ck_assert(!line_holds("b=3 a=1", "a=1 b=3"));
    ck_assert(line_holds("Gold 5. Mana 2. Score 0.", "Gold 5. Score 0."));
    ck_assert(!line_holds("Gold 5, mana 2. Score 0.", "Gold 5. Score 0."));
    ck_assert(!line_holds("Gold 5.", "Gold 5. Score 0."));
}

static const struct {
    const char *release, *name;
} TRANSCRIPTS[] = {{"0.1", "plans.txt"},   {"0.1", "bots.txt"},
                   {"0.1", "sortie.txt"},  {"0.1", "rules.txt"},
                   {"0.1", "lines.txt"},   {"0.1", "commands.txt"},
                   {"0.1", "server.txt"},  {"1.0", "plans.txt"},
                   {"1.0", "records.txt"}, {"1.0", "server.txt"}};

TEST_EACH(the_release_s_commands_print_what_they_did, LENGTH(TRANSCRIPTS))
{
    follow(TRANSCRIPTS[_i].release, TRANSCRIPTS[_i].name);
}
