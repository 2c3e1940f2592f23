#include "term/decoder.h"

#include "base/random.h"
#include "base/text.h"
#include "support/test.h"
#include "term/keyboard.h"

#include <term.h>

enum { SECOND = 1000000 };

static Decoder decoder;
static int64_t now;

/* Lets time pass as the terminal layer does, with an answer owed or not. */
static void pass(int64_t time, int64_t patience)
{
    now += time;
    while (decoder_deadline(&decoder, patience) <= now)
        decoder_give_up(&decoder);
}

static void feed(const char *bytes)
{
    while (*bytes)
        decoder_feed(&decoder, (unsigned char)*bytes++, now);
}

/* What has been decoded, as words. */
static const char *heard(void)
{
    static const char *const TYPES[] = {
        [INPUT_KEY] = "",         [INPUT_PASTE] = "paste:",
        [INPUT_POINT] = "point",  [INPUT_CLICK] = "click",
        [INPUT_DRAG] = "drag",    [INPUT_RIGHT_CLICK] = "right",
        [INPUT_WHEEL] = "wheel:",
    };
    static char *words;
    Writer writer;
    FILE *out = writer_open(&writer);
    EACH (Input, input, decoder.inputs) {
        fputs(input == decoder.inputs.items ? "" : " ", out);
        fputs(TYPES[input->type], out);
        if (input->key > PRESS_BACKSPACE && input->key < PRESS_UP)
            fprintf(out, "%lc", (wint_t)input->key);
        else if (input->key)
            fputs(key_name(input->key).text, out);
        if (input->type >= INPUT_POINT)
            fprintf(out, "@%d,%d", input->x, input->y);
    }
    free(words);
    return words = writer_close(&writer);
}

static const struct {
    const char *bytes, *meaning;
} CASES[] = {
    {"a Z\t\014", "a Space Z Tab Ctrl-L"},
    {"\r\n\n\r\r", "Enter Enter Enter Enter"},
    {"\b\177", "Backspace Backspace"},
    {"\033[A\033[B\033[C\033[D", "Up Down Right Left"},
    {"\033OA\033OB\033OC\033OD\033OM", "Up Down Right Left Enter"},
    {"\033[1;5C\033O2D", "Right Left"},
    {"\033[H\033OH\033[1~\033[7~", "Home Home Home Home"},
    {"\033[F\033OF\033[4~\033[8~", "End End End End"},
    {"\033[3~\033[5~\033[6;2~\033[Z", "Delete PgUp PgDn Shift-Tab"},
    {"\033", "Esc"},
    {"\033\033\033[A", "Esc Esc Up"},
    {"\033n\033\t", "Esc n Esc Tab"},
    {"éж日😀", "é ж 日 😀"},
    {"\351n\316\316q\200\377x", "n q x"}, /* Latin-1, KOI8-R and junk */
    {"\302\205\204\234a", "a"},           /* controls that begin nothing */
    {"\2330n\233A\217B\2333~", "Up Down Delete"}, /* 8-bit controls */
    {"\302\2330n\302\233A\302\217B", "Up Down"},
    {"\2354;16;rgb:0/0/0\2341\302\220>|n\302\2342", "1 2"},
    {"\2330n\304\2330n1", "1"},    /* between two answers, a Latin-1 letter */
    {"\033[0nЛП\2330nЛ", "Л П Л"}, /* which end as CSI and APC do */
    {"\033[<0;5;9M\033[<0;5;9m", "click@4,8"},
    {"\033[<2;300;1M\033[<1;1;1M", "right@299,0"},
    {"\033[<35;2;3M\033[<0;2;3M\033[<32;3;3M",
     "point@1,2 click@1,2 drag@2,2"},
    /* rxvt's movements: at first, after a click, and after the wheel. */
    {"\033[<31;2;3M", "point@1,2"},
    {"\033[<0;1;1M\033[<0;1;1m\033[<32;2;3M", "click@0,0 point@1,2"},
    {"\033[<65;1;1M\033[<97;2;3M\033[<96;3;3M",
     "wheel:Down@0,0 point@1,2 point@2,2"},
    /* A release that is lost, or outside the window. */
    {"\033[<0;1;1M\033[<35;2;3M", "click@0,0 point@1,2"},
    {"\033[<0;1;1M\033[<0;0;0m\033[<32;2;3M", "click@0,0 point@1,2"},
    {"\033[<64;1;1M\033[<65;1;1M\033[<66;1;1M",
     "wheel:Up@0,0 wheel:Down@0,0"},
    {"\033[<0;0;0M\033[<128;1;1M\033[<M", ""},
    {"\033[M %)\033[M@&)\033[M#&)\033[M@%)",
     "click@4,8 drag@5,8 point@5,8 point@4,8"},
    {"\033[M \233\217n", "click@122,110 n"},
    {"\033[M \303\251n", "click@162,136 n"},
    {"\033[200~n\r\033[A\003é\033[201~n", "paste:n paste:Enter paste:é n"},
    {"\033[200~\033\033[M\033[201~q", "q"},
    {"\033OP\033[15~\033[[A\033[2$\033[I1", "1"},
    {"\033[?62;1;2c\033[?1;2$y\033[1;2;3;4;5;6R1", "1"},
    {"\033[99999999999999999999~1", "1"},
    {"\033]11;rgb:0/0/0\a1\033P>|name\033\\2", "1 2"},
    {"\033[12", ""},
    {"a\033[0nb\033[3nc", "a b c"},
};

TEST_EACH(bytes_mean_the_same_together_or_one_by_one, 2 * LENGTH(CASES))
{
    for (const char *at = CASES[_i / 2].bytes; *at; at++) {
        feed((char[]){*at, 0});
        pass(_i % 2 * 4200, 0); /* a byte's time at 2400 baud */
    }
    pass(3 * SECOND, 0);
    ck_assert_str_eq(heard(), CASES[_i / 2].meaning);
    decoder.inputs.count = 0;
    feed("[");
    ck_assert_str_eq(heard(), "[");
}
END_TEST

static void trickle(const char *bytes, int64_t gap, int64_t patience)
{
    for (; *bytes; bytes++) {
        feed((char[]){*bytes, 0});
        pass(gap, patience);
    }
}

TEST(an_arrow_may_come_at_300_baud)
{
    trickle("\033[A\033OB", 35000, 0);
    ck_assert_str_eq(heard(), "Up Down");
}
END_TEST

TEST_EACH(escape_waits_longer_on_a_line_that_is_seen_to_be_slow, 2)
{
    enum { GAP = SECOND / 11 }; /* 110 baud */
    if (_i)
        decoder.byte_time = GAP;
    else
        trickle("\033[0n", GAP, SECOND);
    trickle("\033[A\033OB\033[C", GAP, 0);
    ck_assert_str_eq(heard(), "Up Down Right");
}
END_TEST

TEST(a_stall_within_an_answer_is_soon_forgotten)
{
    trickle("\033[0n", SECOND / 2, SECOND);
    for (int i = 0; i < 10; i++)
        feed("\033[0n");
    feed("\033");
    pass(SECOND / 20, 0);
    ck_assert_str_eq(heard(), "Esc");
}
END_TEST

TEST_EACH(the_colour_answer_is_swallowed_however_slowly_it_comes, 3)
{
    static const char *const ANSWERS[] = {
        "\033]4;16;rgb:1111/2222/ffff\033\\", "\033]4;16;rgb:11/22/FF\a",
        "\2354;16;rgb:1/2/f\234"};
    decoder.expects_colour = true;
    trickle(ANSWERS[_i], SECOND / 2, SECOND);
    feed("\033[0n1");
    ck_assert_str_eq(heard(), "1");
    ck_assert_int_eq(decoder.colours.count, 1);
    ck_assert_int_eq(decoder.colours.items[0].slot, 16);
    ck_assert_int_eq(decoder.colours.items[0].colour, 0x1122ff);
}
END_TEST

TEST(a_late_bracket_is_a_key_when_no_colour_is_expected)
{
    feed("\033");
    pass(SECOND / 2, 0);
    feed("]4");
    ck_assert_str_eq(heard(), "Esc ] 4");
    ck_assert_int_eq(decoder.colours.count, 0);
}
END_TEST

TEST(escape_takes_a_twentieth_of_a_second)
{
    feed("\033");
    pass(SECOND / 20, 0);
    ck_assert_str_eq(heard(), "Esc");
    pass(2 * SECOND, 0);
    feed("[O");
    ck_assert_str_eq(heard(), "Esc [ O");
}
END_TEST

TEST_EACH(an_answer_is_swallowed_wherever_it_is_split, 3)
{
    const char *answer = "\033[0n";
    for (int i = 0; answer[i]; i++) {
        feed((char[]){answer[i], 0});
        pass(i == _i ? SECOND / 2 : 0, SECOND);
    }
    ck_assert_str_eq(heard(), "");
    ck_assert_int_eq(decoder.answers, 1);
}
END_TEST

TEST(the_rest_of_an_answer_is_swallowed_even_after_patience_ends)
{
    feed("\033");
    pass(SECOND * 3 / 2, SECOND);
    feed("[0n");
    ck_assert_str_eq(heard(), "Esc");
    ck_assert_int_eq(decoder.answers, 1);
}
END_TEST

TEST(an_answer_shows_that_the_escape_before_it_was_the_key)
{
    feed("\033");
    pass(SECOND / 10, SECOND);
    feed("\033[0n\033");
    pass(SECOND / 10, SECOND);
    feed("P");
    ck_assert_str_eq(heard(), "Esc Esc P");
}
END_TEST

/* In `bytes`, a 0x80 stands for a zero, as in terminfo. */
static const struct {
    const char *term, *bytes, *meaning;
} OWN_KEYS[] = {
    {"linux", "\033\t\033[A\033[0n", "Shift-Tab Up"},
    {"wy60", "\013\n\b\014\r\n\177",
     "Up Down Left Right Enter Down Backspace"},
    {"wy60", "\001@\rn\001n", "n Ctrl-A n"}, /* F1 ends with Enter */
    {"adm3a", "\n\r\033", "Down Enter Esc"},
    {"vt52", "\033A\033\033B\033Pn\033n", "Up Esc Down n Esc n"},
    {"ansi.sys", "\200H\200KH\200;\033[A", "Up Left H Up"},
    {"hz1500", "~\014~n~", "Up ~ n ~"},
    {"cons25", "\033[I\033[G\033[0n\033[A", "PgUp PgDn Up"},
    {"xterm", "\b\n\014\033[M %)", "Backspace Enter Ctrl-L click@4,8"},
};

TEST_EACH(a_terminals_own_keys_come_from_terminfo, LENGTH(OWN_KEYS))
{
    ck_assert_int_eq(setupterm(OWN_KEYS[_i].term, 1, &(int){0}), 0);
    decoder.codes = keyboard_read_codes();
    for (const char *at = OWN_KEYS[_i].bytes; *at; at++) {
        decoder_feed(&decoder, *at == '\200' ? 0 : (unsigned char)*at, now);
        pass(4200, 0);
    }
    pass(3 * SECOND, 0);
    ck_assert_str_eq(heard(), OWN_KEYS[_i].meaning);
}
END_TEST

TEST(a_letter_typed_after_escape_is_no_arrow)
{
    ck_assert_int_eq(setupterm("vt52", 1, &(int){0}), 0);
    decoder.codes = keyboard_read_codes();
    trickle("\033A", SECOND / 10, 0);
    ck_assert_str_eq(heard(), "Esc A");
}
END_TEST

TEST(a_paste_may_stall_anywhere)
{
    feed("\033[200~");
    for (const char *at = "n\033[201~n"; *at; at++) {
        pass(10 * SECOND, 0);
        feed((char[]){*at, 0});
    }
    ck_assert_str_eq(heard(), "paste:n n");
}
END_TEST

TEST(line_noise_leaves_it_working)
{
    static const char LIKELY[] = "\033\033\033[[[<;;0129MmnO~P]\303";
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        for (int i = 0; i < 20; i++) {
            int byte = random_below(&random, 4)
                           ? LIKELY[random_below(&random, sizeof LIKELY)]
                           : random_below(&random, 256);
            decoder_feed(&decoder, (unsigned char)byte, now);
        }
        feed("\033[201~");
        decoder.inputs.count = 0;
        feed("q");
        ck_assert_str_eq(heard(), "q");
    }
}
END_TEST
