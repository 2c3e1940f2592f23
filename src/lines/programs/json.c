#include "lines/programs/json.h"

#include "sim/defs.h"

#include <inttypes.h>

void json_start(Json *json)
{
    json->needs_comma = false;
    fputc('{', writer_open(&json->writer));
}

char *json_finish(Json *json)
{
    fputs("}\n", json->writer.out);
    return writer_close(&json->writer);
}

static FILE *begin_value(Json *json, const char *key)
{
    FILE *out = json->writer.out;
    if (json->needs_comma)
        fputc(',', out);
    if (key)
        fprintf(out, "\"%s\":", key);
    json->needs_comma = true;
    return out;
}

void json_open(Json *json, const char *key, char bracket)
{
    fputc(bracket, begin_value(json, key));
    json->needs_comma = false;
}

void json_close(Json *json, char bracket)
{
    fputc(bracket, json->writer.out);
    json->needs_comma = true;
}

/* It writes only ASCII, so that a program can read it in any locale. */
void json_text(Json *json, const char *key, const char *text)
{
    FILE *out = begin_value(json, key);
    fputc('"', out);
    for (unsigned code; (code = (unsigned)text_next(&text));) {
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", (int)code);
        else if (text_is_plain((int)code))
            fputc((int)code, out);
        else if (code < 0x10000)
            fprintf(out, "\\u%04x", code);
        else /* as UTF-16's two halves */
            fprintf(out, "\\u%04x\\u%04x", 0xd800 + ((code - 0x10000) >> 10),
                    0xdc00 + (code & 0x3ff));
    }
    fputc('"', out);
}

void json_number(Json *json, const char *key, int64_t number)
{
    fprintf(begin_value(json, key), "%" PRId64, number);
}

void json_flag(Json *json, const char *key, bool flag)
{
    json_raw(json, key, flag ? "true" : "false");
}

void json_pair(Json *json, const char *key, int first, int second)
{
    fprintf(begin_value(json, key), "[%d,%d]", first, second);
}

void json_raw(Json *json, const char *key, const char *value)
{
    fputs(value, begin_value(json, key));
}

static void write_value(Json *json, const Field *field, int value)
{
    if (field->type == AS_FLAG) {
        json_flag(json, field->key, value);
    } else if (field->type == AS_WORD) {
        json_text(json, field->key, field->words[value]);
    } else if (field->type == AS_WORDS) {
        json_open(json, field->key, '[');
        for (int i = 0; field->words[i]; i++)
            if (has_bit(value, i))
                json_text(json, NULL, field->words[i]);
        json_close(json, ']');
    } else if (value == UNSET) { /* an angle of 0 would mean east */
        json_raw(json, field->key, field->type == AS_ANGLE ? "null" : "0");
    } else {
        json_raw(json, field->key, field_numeral(field, value).text);
    }
}

/* Whether it differs from `usual`, or from the defaults if that is NULL. */
static bool group_differs(const Field *table, const void *object,
                          const void *usual)
{
    Field flat[FIELDS_MAX];
    for (int i = fields_flatten(table, flat) - 1; i >= 0; i--)
        if (field_value(&flat[i], object) !=
            (usual ? field_value(&flat[i], usual) : flat[i].initial))
            return true;
    return false;
}

void json_fields(Json *json, const Field *table, const void *object,
                 const void *usual)
{
    for (const Field *field = table; field->key; field++) {
        const char *its = (const char *)object + field->offset;
        const char *usuals =
            usual ? (const char *)usual + field->offset : NULL;
        if (field->marks & (COSMETIC | ART))
            continue;
        if (field->type == AS_MORE) {
            json_fields(json, field->table, its, usuals);
        } else if (field->type == AS_NAME) {
            json_text(json, field->key, its);
        } else if (field->type == AS_GROUP) {
            /* Even a wall has a shot, so that towers can be compared. */
            if (!group_differs(field->table, its, usuals) &&
                (usual || strcmp(field->key, "shot") != 0))
                continue;
            json_open(json, field->key, '{');
            json_fields(json, field->table, its, usuals);
            json_close(json, '}');
        } else if (field->type < AS_GLYPH &&
                   (!usual || field_value(field, object) !=
                                  field_value(field, usual))) {
            write_value(json, field, field_value(field, object));
        }
    }
}
