#include "base/names.h"

#include "base/text.h"

void names_add(Names *names, const char *name)
{
    ARRAY_PUSH(*names, must_have(strdup(name)));
}

bool names_have(const Names *names, const char *name)
{
    for (int i = 0; i < names->count; i++)
        if (strcmp(names->items[i], name) == 0)
            return true;
    return false;
}

Names names_split(const char *text, const char *separators)
{
    Names names = {0};
    while (text && *(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        ARRAY_PUSH(names, must_have(strndup(text, length)));
        text += length;
    }
    return names;
}

bool names_listed(const char *name, const char *text, const char *separators)
{
    Names names = names_split(text, separators);
    bool is_listed = false;
    for (int i = 0; i < names.count; i++)
        is_listed |= text_same(names.items[i], name);
    names_free(&names);
    return is_listed;
}

bool name_is_safe(const char *name)
{
    return !name[strspn(name, "abcdefghijklmnopqrstuvwxyz"
                              "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_")];
}

int names_compare(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void names_free(Names *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    ARRAY_FREE(*names);
}
