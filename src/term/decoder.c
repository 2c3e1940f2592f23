#include "term/decoder.h"

#include "base/number.h"
#include "base/text.h"

enum {
    ESC = 27,
    /* The 8-bit controls, each of which stands for ESC and a character. */
    FIRST_C1 = 0x80,
    LAST_C1 = 0x9f,
    CSI = 0x9b,
    /* The limits of how long the next byte of a key is waited for. */
    LEAST_KEY_GAP = 50000,
    MOST_KEY_GAP = 400000,
    /* Nobody is waiting to see the effect of half a sequence. */
    SEQUENCE_GAP = 1000000,
    /* After this, a [ that follows Esc was typed too. */
    LATE_GAP = 2000000,
    NUMBER_MAX = 99999,
    PASTE_START = 200,
    PASTE_END = 201,
};

/* The parts of a mouse report's first number. */
enum { BUTTON = 3, MOVED = 32, WHEEL = 64, EXTRA = 128 };
enum { LEFT, MIDDLE, RIGHT, NO_BUTTON };

/* Twice what the line has been seen to put between two bytes. */
static int64_t key_gap(const Decoder *decoder)
{
    int64_t gap = 2 * MAX(decoder->spread, decoder->byte_time);
    return MIN(MAX(gap, LEAST_KEY_GAP), MOST_KEY_GAP);
}

static void emit_key(Decoder *decoder, int key)
{
    bool is_text = key == PRESS_ENTER || key == PRESS_TAB ||
                   (key < PRESS_UP && text_is_shown((wchar_t)key));
    if (key && (is_text || !decoder->pasting))
        ARRAY_PUSH(decoder->inputs,
                   (Input){.type = decoder->pasting ? INPUT_PASTE : INPUT_KEY,
                           .key = key});
}

/* rxvt reports a movement with whichever button was used last, the wheel
 * included, and before any as a press of no button. So only a press that has
 * had no release makes a drag. The terminal counts cells from 1. */
static void emit_mouse(Decoder *decoder, bool released)
{
    int code = decoder->numbers[0], button = code & BUTTON;
    Input input = {INPUT_POINT, .x = decoder->numbers[1] - 1,
                   .y = decoder->numbers[2] - 1};
    if (decoder->pasting || code < 0 || code >= EXTRA)
        return;
    if (!(code & WHEEL) && (button == NO_BUTTON || (released && !button)))
        decoder->is_dragging = false;
    if (released || input.x < 0 || input.y < 0)
        return;
    if (code & MOVED || (code & (WHEEL | BUTTON)) == NO_BUTTON) {
        input.type = decoder->is_dragging ? INPUT_DRAG : INPUT_POINT;
    } else if (code & WHEEL) {
        if (button > 1) /* sideways */
            return;
        input.type = INPUT_WHEEL;
        input.key = button ? PRESS_DOWN : PRESS_UP;
    } else if (button == MIDDLE) {
        return;
    } else {
        input.type = button == LEFT ? INPUT_CLICK : INPUT_RIGHT_CLICK;
        decoder->is_dragging = button == LEFT;
    }
    ARRAY_PUSH(decoder->inputs, input);
}

/* The key of ESC [ A or ESC O A; terminals send either. */
static int lettered_key(wchar_t letter)
{
    static const int KEYS[] = {
        ['A'] = PRESS_UP,    ['B'] = PRESS_DOWN,     ['C'] = PRESS_RIGHT,
        ['D'] = PRESS_LEFT,  ['F'] = PRESS_END,      ['H'] = PRESS_HOME,
        ['M'] = PRESS_ENTER, ['Z'] = PRESS_BACK_TAB,
    };
    return letter < LENGTH(KEYS) ? KEYS[letter] : 0;
}

/* The key of ESC [ 3 ~. */
static int numbered_key(int number)
{
    static const int KEYS[] = {
        [1] = PRESS_HOME,    [3] = PRESS_DELETE,    [4] = PRESS_END,
        [5] = PRESS_PAGE_UP, [6] = PRESS_PAGE_DOWN, [7] = PRESS_HOME,
        [8] = PRESS_END,
    };
    return number < LENGTH(KEYS) ? KEYS[number] : 0;
}

static void finish_control(Decoder *decoder, wchar_t final)
{
    const int *numbers = decoder->numbers;
    decoder->spread -= decoder->spread / 4; /* so that a stall is forgotten */
    decoder->reading = READING_TEXT;
    if (decoder->marker) {
        if (decoder->marker == '<' && (final == 'M' || final == 'm'))
            emit_mouse(decoder, final == 'm');
    } else if (final == 'n') {
        decoder->answers++;
        decoder->has_answered = true;
    } else if (final == 'R') {
        decoder->position = (Position){numbers[0], numbers[1]};
    } else if (final == '[') {
        decoder->reading = READING_FUNCTION;
    } else if (final == 'M') {
        if (decoder->last == '[' && !decoder->pasting)
            decoder->reading = READING_OLD_MOUSE;
    } else if (final != '~') {
        emit_key(decoder, lettered_key(final));
    } else if (numbers[0] == PASTE_START || numbers[0] == PASTE_END) {
        decoder->pasting = numbers[0] == PASTE_START;
    } else {
        emit_key(decoder, numbered_key(numbers[0]));
    }
}

static void read_control(Decoder *decoder, wchar_t byte)
{
    /* rxvt ends its shifted keys with a $, against the standard. */
    if (byte >= '@' || (byte == '$' && !decoder->marker)) {
        finish_control(decoder, byte);
    } else if (byte == ';') {
        decoder->count = MIN(decoder->count + 1, LENGTH(decoder->numbers));
    } else if (byte < '0' || byte > '9') {
        decoder->marker = byte;
    } else if (decoder->count < LENGTH(decoder->numbers)) {
        int *number = &decoder->numbers[decoder->count];
        *number = MIN(*number * 10 + byte - '0', NUMBER_MAX);
    }
}

static void read_old_mouse(Decoder *decoder, wchar_t byte)
{
    int *numbers = decoder->numbers;
    numbers[decoder->count++] = byte - ' ';
    if (decoder->count == LENGTH(decoder->numbers)) {
        decoder->reading = READING_TEXT;
        emit_mouse(decoder, false);
    }
}

static void read_text(Decoder *decoder, wchar_t character)
{
    decoder->reading = READING_TEXT;
    if (character == '\n' && decoder->last == '\r')
        return; /* one Enter, in a terminal's new-line mode */
    if (character == '\r')
        emit_key(decoder, PRESS_ENTER);
    else if (character == '\b' || character == PRESS_BACKSPACE)
        emit_key(decoder, PRESS_BACKSPACE);
    else if (character <= PRESS_CONTROL('Z') || text_is_shown(character))
        emit_key(decoder, (int)character);
}

static void begin(Decoder *decoder, Reading reading)
{
    decoder->reading = reading;
    decoder->marker = 0;
    decoder->count = 0;
    memset(decoder->numbers, 0, sizeof decoder->numbers);
}

/* A lone ESC becomes the key, and half of any other sequence is dropped. */
static void end_sequence(Decoder *decoder)
{
    bool was_key = decoder->reading == READING_ESCAPE;
    decoder->reading = was_key ? READING_LATE : READING_TEXT;
    if (was_key)
        emit_key(decoder, PRESS_ESCAPE);
}

/* What may begin an answer continues a sequence even when it is late: the
 * line may have split it, and the rest would be taken for commands. */
static void read_after_escape(Decoder *decoder, wchar_t next, bool at_once)
{
    bool is_string = (next == ']' && decoder->expects_colour) ||
                     (at_once && (next == ']' || next == 'P' || next == '_'));
    if (next == '[') {
        begin(decoder, READING_CONTROL);
    } else if (is_string) {
        begin(decoder, READING_STRING);
    } else if (at_once && next == 'O') {
        decoder->reading = READING_LETTER;
    } else {
        end_sequence(decoder);
        read_text(decoder, next);
    }
}

/* A colour comes as 4;16;rgb:5f5f/8787/afaf. Each part has from one to four
 * digits, and runs from all zeroes to all f's. */
static void finish_string(Decoder *decoder)
{
    char *at = decoder->string;
    at[decoder->count] = '\0';
    decoder->reading = READING_TEXT;
    if (!decoder->expects_colour || !text_starts(at, "4;"))
        return;
    SlotColour answer = {(int)strtol(at + 2, &at, 10), 0};
    if (!text_starts(at, ";rgb"))
        return;
    at += 4;
    for (const char *mark = "://"; *mark; mark++) {
        if (*at++ != *mark)
            return;
        size_t digits = strspn(at, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4)
            return;
        long most = (1L << 4 * digits) - 1,
             value = strtol(at, &at, 16) & most;
        answer.colour =
            answer.colour << 8 | (int)((value * 255 + most / 2) / most);
    }
    ARRAY_PUSH(decoder->colours, answer);
}

static void read_string(Decoder *decoder, wchar_t character)
{
    if (character == '\a')
        finish_string(decoder);
    else if (decoder->count < LENGTH(decoder->string) - 1)
        decoder->string[decoder->count++] = (char)character;
}

static void read_next(Decoder *decoder, wchar_t character, bool at_once)
{
    switch (decoder->reading) {
    case READING_TEXT: read_text(decoder, character); break;
    case READING_STRING_END:
        decoder->reading = READING_TEXT;
        if (character != '\\')
            read_after_escape(decoder, character, at_once);
        break;
    case READING_ESCAPE:
    case READING_LATE: read_after_escape(decoder, character, at_once); break;
    case READING_CONTROL: read_control(decoder, character); break;
    case READING_LETTER:
        if (character >= '@') { /* a modifier's number may come first */
            decoder->reading = READING_TEXT;
            emit_key(decoder, lettered_key(character));
        }
        break;
    case READING_FUNCTION: decoder->reading = READING_TEXT; break;
    case READING_OLD_MOUSE: read_old_mouse(decoder, character); break;
    case READING_STRING: read_string(decoder, character); break;
    }
    decoder->last = character;
}

static void read_escape(Decoder *decoder)
{
    bool ends_string = decoder->reading == READING_STRING;
    if (ends_string)
        finish_string(decoder);
    end_sequence(decoder);
    decoder->reading = ends_string ? READING_STRING_END : READING_ESCAPE;
    decoder->last = ESC;
}

/* Those that begin or end a sequence are read as their 7-bit forms. */
static void read_eight_bit_control(Decoder *decoder, wchar_t control)
{
    char plain = (char)(control - FIRST_C1 + '@');
    bool in_string = decoder->reading == READING_STRING;
    if (strchr(in_string ? "[\\" : "[O]P_", plain)) {
        read_escape(decoder);
        read_next(decoder, plain, true);
    }
}

static bool is_eight_bit_control(wchar_t character)
{
    return character >= FIRST_C1 && character <= LAST_C1;
}

/* The character that this byte completes, or NOT_TEXT. Bytes that aren't
 * UTF-8 are dropped, and spoil nothing after them. A control may be a bare
 * byte, as from a VT220, or encoded, as from xterm. */
static wchar_t assemble(Decoder *decoder, unsigned char byte)
{
    bool continues = (byte & 0xc0) == 0x80;
    if (!continues || decoder->eight_bit)
        decoder->character = (mbstate_t){0};
    if (decoder->reading == READING_OLD_MOUSE ||
        (is_eight_bit_control(byte) && mbsinit(&decoder->character))) {
        decoder->eight_bit |= byte == CSI && !decoder->has_answered;
        return byte;
    }
    wchar_t character = 0;
    size_t size = mbrtowc(&character, (char *)&byte, 1, &decoder->character);
    if (size == (size_t)-1)
        decoder->character = (mbstate_t){0};
    return size <= 1 ? character : NOT_TEXT;
}

static void read_byte(Decoder *decoder, unsigned char byte, int64_t now)
{
    int64_t pause = now - decoder->last_at;
    if (decoder->reading == READING_LATE && pause > LATE_GAP)
        decoder->reading = READING_TEXT;
    Reading before = decoder->reading;
    wchar_t character = assemble(decoder, byte);
    bool is_control = is_eight_bit_control(character);
    if (character == ESC)
        read_escape(decoder);
    else if (is_control && before != READING_OLD_MOUSE)
        read_eight_bit_control(decoder, character);
    else if (character != NOT_TEXT)
        read_next(decoder, character, pause < key_gap(decoder));
    if (before != READING_TEXT && decoder->reading == READING_CONTROL &&
        !is_control)
        decoder->spread = MAX(decoder->spread, MIN(pause, MOST_KEY_GAP));
    decoder->last_at = now;
}

/* They were none of the terminal's own codes after all. */
static void read_held_bytes(Decoder *decoder)
{
    for (int i = 0; i < decoder->held_count; i++)
        read_byte(decoder, decoder->held_back[i], decoder->held_at[i]);
    decoder->held_count = 0;
}

/* Holds the byte back if it continues one of the terminal's own codes. */
static bool hold(Decoder *decoder, unsigned char byte, int64_t now)
{
    int count = decoder->held_count;
    decoder->held_back[count] = byte;
    decoder->held_at[count] = now;
    const KeyCode *code =
        key_codes_find(&decoder->codes, decoder->held_back, count + 1);
    if (!code ||
        (count > 0 && now - decoder->held_at[count - 1] >= key_gap(decoder)))
        return false;
    if (++decoder->held_count < code->size)
        return true;
    decoder->held_count = 0;
    end_sequence(decoder);
    decoder->reading = READING_TEXT;
    if (code->key)
        ARRAY_PUSH(
            decoder->inputs,
            (Input){INPUT_KEY, code->key,
                    .erases = code->key == PRESS_LEFT && byte == '\b'});
    return true;
}

static bool is_between_keys(const Decoder *decoder)
{
    return decoder->reading <= READING_LATE && !decoder->pasting &&
           mbsinit(&decoder->character);
}

void decoder_feed(Decoder *decoder, unsigned char byte, int64_t now)
{
    if (decoder->held_count > 0 && hold(decoder, byte, now))
        return;
    read_held_bytes(decoder);
    if (!is_between_keys(decoder) || !hold(decoder, byte, now))
        read_byte(decoder, byte, now);
}

int64_t decoder_deadline(const Decoder *decoder, int64_t patience)
{
    if (decoder->held_count > 0)
        return decoder->held_at[decoder->held_count - 1] + key_gap(decoder);
    /* In a paste there is no Esc key, and its end must not be missed. */
    if (decoder->reading == READING_TEXT ||
        decoder->reading == READING_LATE || decoder->pasting)
        return INT64_MAX;
    if (decoder->reading == READING_ESCAPE)
        return decoder->last_at + MAX(key_gap(decoder), patience);
    return decoder->last_at + SEQUENCE_GAP + patience;
}

void decoder_give_up(Decoder *decoder)
{
    if (decoder->held_count > 0)
        read_held_bytes(decoder);
    else
        end_sequence(decoder);
}

void decoder_free(Decoder *decoder)
{
    ARRAY_FREE(decoder->inputs);
    ARRAY_FREE(decoder->colours);
    ARRAY_FREE(decoder->codes);
}
