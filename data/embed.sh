#!/bin/sh
# Writes C source that holds some files: embed.sh LIST_NAME FILE...
set -eu

list=$1
shift
echo '#include "content/embedded.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char text${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done
echo "const Embedded ${list}[] = {"
number=0
for file; do
    number=$((number + 1))
    case $file in
    *packs/*/*.cfg) name=$(basename "${file%/*}")/$(basename "$file" .cfg) ;;
    *.cfg) name=$(basename "$file" .cfg) ;;
    *data/lab/[!.]*) name=${file##*data/lab/} ;;
    *starters/*) name=${file##*/} ;;
    *) name=${file##*src/} ;;
    esac
    echo "{\"$name\", (const char *)text$number},"
done
echo '{0, 0}};'
