/* SSH public keys, as text: "TYPE BODY", with no comment. */
#pragma once

#include "base/problems.h"

/* Returns the key at the start of `text`, for the caller to free, or NULL if
 * there is none. Unless `rest` is NULL, it is set to the text after the
 * key. */
char *public_key_in(const char *text, const char **rest);

/* Reads the key in a .pub file, where "-" is standard input. Returns NULL and
 * a problem if there is none. */
char *public_key_read(const char *path, Problems *problems);

/* "SHA256:...", as ssh-keygen -l and sshd's own log give it. */
typedef struct {
    char text[sizeof "SHA256:" + 43];
} Fingerprint;
Fingerprint public_key_fingerprint(const char *key);
