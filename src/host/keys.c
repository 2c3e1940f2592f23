#include "host/keys.h"

#include "base/file.h"
#include "base/sha256.h"

#define BLANKS " \t\r"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz0123456789"
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZ" LOWER_CASE "+/"

static const char DIGITS[] = BASE64;

enum { LONGEST_TYPE = 64, LONGEST_BODY = 4096 };

/* A key's body is base64. It starts with a small number in four bytes, which
 * is why its first letters are AAAA. */
char *public_key_in(const char *text, const char **rest)
{
    text += strspn(text, BLANKS);
    int type = (int)strspn(text, LOWER_CASE "-@.");
    const char *body = text + type + strspn(text + type, BLANKS);
    int length = (int)strspn(body, BASE64 "=");
    bool good = type > 0 && type <= LONGEST_TYPE && body > text + type &&
                text_starts(body, "AAAA") && length <= LONGEST_BODY &&
                length % 4 == 0 && strchr(BLANKS "\n", body[length]);
    if (good && rest)
        *rest = body + length;
    return good ? text_format("%.*s %.*s", type, text, length, body) : NULL;
}

char *public_key_read(const char *path, Problems *problems)
{
    char *text = file_read_input(path, 1, problems);
    char *key = text ? public_key_in(text, NULL) : NULL;
    if (text && !key)
        problem(problems, 1,
                "this is not a public key; give a file such as "
                "id_ed25519.pub");
    free(text);
    return key;
}

static size_t decode_base64(const char *text, uint8_t *bytes)
{
    size_t size = 0;
    unsigned bits = 0;
    for (int held = 0; *text && *text != '='; text++) {
        bits =
            (bits & 0xff) << 6 | (unsigned)(strchr(DIGITS, *text) - DIGITS);
        held += 6;
        if (held >= 8)
            bytes[size++] = (uint8_t)(bits >> (held -= 8));
    }
    return size;
}

Fingerprint public_key_fingerprint(const char *key)
{
    uint8_t blob[LONGEST_BODY];
    Sha256 hash = sha256(blob, decode_base64(strchr(key, ' ') + 1, blob));
    Fingerprint print = {"SHA256:"};
    char *digit = print.text + strlen(print.text);
    for (int bit = 0; bit < 8 * LENGTH(hash.bytes); bit += 6) {
        int at = bit / 8;
        int pair = hash.bytes[at] << 8 |
                   (at + 1 < LENGTH(hash.bytes) ? hash.bytes[at + 1] : 0);
        *digit++ = DIGITS[pair >> (10 - bit % 8) & 63];
    }
    return print;
}
