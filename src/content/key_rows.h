/* Shorthand for writing tables of keys. */
#pragma once

#include "content/field.h"
#include "sim/defs.h"

enum {
    BILLION = 1000000000,
    MILLION = 1000000,
    NAME_MAX_LENGTH = NAME_SIZE / 4 - 4,
    ABOUT_MAX_LENGTH = ABOUT_SIZE / 4 - 1,
    FAR = 100 * TILE,
    FAST = 600 * WHOLE,
};

/* A key that has the name of its member in the struct called OF. */
#define KEY(member, type) #member, type, offsetof(OF, member)
#define KEY_AS(key, member, type) key, type, offsetof(OF, member)
#define NAME_KEY(member) KEY(member, AS_NAME), 1, .max = NAME_MAX_LENGTH
#define ABOUT_KEY(member) \
    KEY(member, AS_TEXT), .max = ABOUT_MAX_LENGTH, .marks = COSMETIC
#define LIST_KEY(member, keys, least, most) \
    KEY(member, AS_LIST), least, most, .table = keys, \
                                       .size = ITEM_SIZE(((OF *)0)->member)
#define MORE(member, keys) "", AS_MORE, offsetof(OF, member), .table = keys
#define OWN(key) key, .type = AS_OWN
