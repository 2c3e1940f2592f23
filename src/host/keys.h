/* SSH public keys, as text: "TYPE BODY", with no comment. */
#pragma once

#include "base/problems.h"

/* The key that starts `text`, for the caller to free, or NULL if there is
 * none. Unless `rest` is NULL, it is pointed at what follows. */
char *public_key_in(const char *text, const char **rest);

/* That of a .pub file, where "-" is standard input; or NULL and a problem. */
char *public_key_read(const char *path, Problems *problems);

/* "SHA256:...", as ssh-keygen -l and sshd's own log give it. */
typedef struct {
    char text[sizeof "SHA256:" + 43];
} Fingerprint;
Fingerprint public_key_fingerprint(const char *key);
