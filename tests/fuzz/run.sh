#!/bin/sh
# Fuzzes one reader under AddressSanitizer and UBSan. Needs clang.
#
#   tests/fuzz/run.sh map|pack|story|script|record [libFuzzer's options]
#
# With no -runs or -max_total_time it goes on until it finds a fault, and
# leaves that input in the build folder. Once the fault is mended, keep the
# input in tests/fuzz/inputs.
#
# GLACIS_BUILD may name another build that has sanitizers and coverage
# counters. The one made here also traces comparisons, which finds more.
set -eu
cd "$(dirname "$0")/../.."
target=$1
shift
build=${GLACIS_BUILD:-build-fuzz}

[ -f "$build/build.ninja" ] ||
    CC=clang meson setup "$build" -Dtests=enabled -Doptimization=1 \
        -Db_sanitize=address,undefined -Db_lundef=false \
        -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all' \
        >/dev/null
ninja -C "$build" --quiet tests/fuzz/fuzzer

corpus=$build/corpus/$target
mkdir -p "$corpus"
case $target in
map) cp tests/sim/maps/*.cfg "$corpus" ;;
script) cp tests/sim/maps/*.plan "$corpus" ;;
esac

export FUZZ_TARGET="$target" GLACIS_SOURCE="$PWD"
exec "$build/tests/fuzz/fuzzer" -artifact_prefix="$build/$target-" \
    -timeout=60 "$@" "$corpus" "tests/fuzz/inputs/$target"
