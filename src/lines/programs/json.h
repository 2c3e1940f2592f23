/* Writing JSON, on one line. Nothing here reads it. */
#pragma once

#include "content/field.h"

typedef struct {
    Writer writer;
    bool needs_comma;
} Json;

/* Begins an object. */
void json_start(Json *json);

/* Ends it and its line. The caller frees the text. */
char *json_finish(Json *json);

/* In all of these, `key` is NULL for an item of a list. A bracket is one of
 * {}[]. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_text(Json *json, const char *key, const char *text);
void json_number(Json *json, const char *key, int64_t number);
void json_flag(Json *json, const char *key, bool flag);
void json_pair(Json *json, const char *key, int first, int second);

/* A value that is JSON already, such as null or 2.5. */
void json_raw(Json *json, const char *key, const char *value);

/* Writes a struct with the keys that a map file uses, except those that only
 * affect the picture. With `usual`, it writes only the values that differ
 * from that. */
void json_fields(Json *json, const Field *table, const void *object,
                 const void *usual);
