/* SHA-256, as FIPS 180-4 defines it: what OpenSSH names a key by. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[32];
} Sha256;

Sha256 sha256(const uint8_t *bytes, size_t size);
