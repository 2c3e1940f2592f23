#include "content/field.h"

#include "sim/defs.h"

static int flatten(const Field *table, size_t offset, Field *flat, int count)
{
    for (const Field *field = table; field->key; field++) {
        if (field->table && field->type != AS_LIST) {
            count =
                flatten(field->table, offset + field->offset, flat, count);
        } else if (field->type <= AS_GLYPH && count < FIELDS_MAX) {
            flat[count] = *field;
            flat[count++].offset += offset;
        }
    }
    return count;
}

int fields_flatten(const Field *table, Field flat[FIELDS_MAX])
{
    return flatten(table, 0, flat, 0);
}

bool fields_find(const Field *table, const char *key, Field *found)
{
    for (const Field *field = table; field->key; field++) {
        if (field->type != AS_MORE && strcmp(field->key, key) == 0) {
            *found = *field;
            return true;
        }
        if (field->type == AS_MORE && fields_find(field->table, key, found)) {
            found->offset += field->offset;
            found->marks |= field->marks;
            return true;
        }
    }
    return false;
}

void fields_reset(const Field *table, void *object)
{
    Field flat[FIELDS_MAX];
    for (int i = fields_flatten(table, flat) - 1; i >= 0; i--)
        *field_int(&flat[i], object) = flat[i].initial;
}

int field_rest(const Field *field, const void *object)
{
    if (!(field->marks & HAS_REST))
        return 0;
    int rest = field_value(field, (const int *)object + 1);
    return rest == UNSET ? 0 : rest;
}

int64_t field_change(const Field *field, const void *before,
                     const void *after)
{
    if (field->marks & REST)
        return 0;
    return with_rest(field_value(field, after), field_rest(field, after)) -
           with_rest(field_value(field, before), field_rest(field, before));
}

int field_unit(const Field *field)
{
    if (field->type == AS_DISTANCE)
        return TILE;
    return field->type == AS_COUNT || field->type == AS_TICKS ? 1 : WHOLE;
}

Numeral field_numeral(const Field *field, int value)
{
    long long thousandths =
        llabs((long long)value * WHOLE / field_unit(field));
    Numeral numeral;
    int end = snprintf(numeral.text, sizeof numeral.text, "%s%lld.%03d",
                       value < 0 ? "-" : "", thousandths / WHOLE,
                       (int)(thousandths % WHOLE));
    while (numeral.text[end - 1] == '0')
        end--;
    numeral.text[end - (numeral.text[end - 1] == '.')] = '\0';
    return numeral;
}

void field_write_text(const char *text, FILE *out)
{
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', out);
        fputc(*text, out);
    }
    fputc('"', out);
}

static void write_words(const Field *field, int set, FILE *out)
{
    const char *comma = "";
    fputc('[', out);
    for (int i = 0; field->words[i]; i++) {
        if (set >> i & 1) {
            fprintf(out, "%s\"%s\"", comma, field->words[i]);
            comma = ", ";
        }
    }
    fputc(']', out);
}

static void write_int(const Field *field, int value, FILE *out)
{
    char glyph[8];
    switch (field->type) {
    case AS_FLAG: fputs(value ? "true" : "false", out); break;
    case AS_WORD: field_write_text(field->words[value], out); break;
    case AS_WORDS: write_words(field, value, out); break;
    case AS_GLYPH:
        snprintf(glyph, sizeof glyph, "%lc", (wint_t)value);
        field_write_text(glyph, out);
        break;
    default: fputs(field_numeral(field, value).text, out);
    }
}

static void write_group(int omit, const Field *field, const void *object,
                        const void *usual, FILE *out)
{
    Writer writer;
    fields_write_but(omit, field->table, object, usual, writer_open(&writer));
    char *keys = writer_close(&writer);
    if (*keys)
        fprintf(out, "%s = { %s}; ", field->key, keys);
    free(keys);
}

static void write_list(int omit, const Field *field, const void *object,
                       FILE *out)
{
    AnyArray list;
    memcpy(&list, object, sizeof list);
    if (list.count == 0)
        return;
    void *usual = allocate(field->size);
    fields_reset(field->table, usual);
    fprintf(out, "%s = (", field->key);
    for (int i = 0; i < list.count; i++) {
        fputs(i ? ",\n  { " : "\n  { ", out);
        fields_write_but(omit, field->table,
                         list.items + (size_t)i * field->size, usual, out);
        fputc('}', out);
    }
    fputs("); ", out);
    free(usual);
}

void fields_write_but(int omit, const Field *table, const void *object,
                      const void *usual, FILE *out)
{
    for (const Field *field = table; field->key; field++) {
        const char *its = (const char *)object + field->offset;
        const char *usuals = (const char *)usual + field->offset;
        bool is_text = field->type == AS_TEXT || field->type == AS_NAME;
        if (field->marks & omit)
            continue;
        if (field->type == AS_MORE) {
            fields_write_but(omit, field->table, its, usuals, out);
        } else if (field->type == AS_GROUP) {
            write_group(omit, field, its, usuals, out);
        } else if (field->type == AS_LIST) {
            write_list(omit, field, its, out);
        } else if (is_text && strcmp(its, usuals) != 0) {
            fprintf(out, "%s = ", field->key);
            field_write_text(its, out);
            fputs("; ", out);
        } else if (field->type <= AS_GLYPH &&
                   field_value(field, object) != field_value(field, usual)) {
            fprintf(out, "%s = ", field->key);
            write_int(field, field_value(field, object), out);
            fputs("; ", out);
        }
    }
}

void fields_write(const Field *table, const void *object, const void *usual,
                  FILE *out)
{
    fields_write_but(0, table, object, usual, out);
}
