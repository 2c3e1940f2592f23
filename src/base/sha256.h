/* The SHA-256 hash, from FIPS 180-4. OpenSSH identifies a key by it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t bytes[32];
} Sha256;

Sha256 sha256(const uint8_t *bytes, size_t size);
