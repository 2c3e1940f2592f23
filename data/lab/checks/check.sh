#!/bin/sh
# Builds and runs the checks of the lab. glacis writes all of data/lab/ into
# a scratch folder, and runs this there in one of two ways:
#
#   check.sh                               build what all exercises share
#   check.sh FOLDER NAME FUNCTION [scenes] check FOLDER/NAME.c
#
# The second leaves two files in FOLDER: "compiler", with what the compiler
# said, and "report", if the student's file did compile. Status 1 means
# that the fault is not the student's.
set -eu

# glacis reads the compiler's messages, so they must be in English.
export LC_ALL=C
# The compiler's own files then go when this folder does.
export TMPDIR="$PWD"
# A compiler can be made to work for ever too.
# shellcheck disable=SC3045 # every shell that matters has these
{ ulimit -t 20; ulimit -v 1500000; } 2>/dev/null || true

compile() {
    # shellcheck disable=SC2086 # CC may be a command with options
    ${CC:-cc} "$@"
}

if [ $# = 0 ]; then
    printf '#include "%s"\n' checks/runner.c checks/tools.c checks/scene.c |
        compile -D_GNU_SOURCE -I. -c -x c -o shared.o -
    exit
fi

folder=$1 name=$2 function=$3
shift 3

# The checks get our answers, so that a student's function may call the
# other exercises, and can't fail because of them. Two jobs may build this at
# once, which is why it gets its name last.
if [ ! -f "$name.o" ]; then
    {
        echo '#include "checks/check.h"'
        echo "#define $function check_answer"
        printf '#include "%s"\n' answers/*.c
        echo "#undef $function"
        echo "#include \"checks/$name.c\""
    } | compile -I. -c -x c -o "$folder/checks.o" - || exit 1
    mv "$folder/checks.o" "$name.o"
fi

cd "$folder"
warnings='-Wall -Wextra -Wno-unused-parameter -Wno-unused-variable
    -Wno-sign-compare -Wno-missing-field-initializers'
case $name in
cells | loop) ;; # here it is right to put a double in an int
*) warnings="$warnings -Wfloat-conversion" ;;
esac

# A wrong index traps at its own line, and a student may keep a main() of
# their own to try things with.
# shellcheck disable=SC2086 # a list of words
compile -g $warnings -Wfatal-errors -fno-common \
    -fsanitize=bounds -fsanitize-undefined-trap-on-error \
    -Dmain=check_students_main -I.. -c -o student.o "$name.c" 2>compiler ||
    exit 0

# A student's variable called `alarm` would take the place of the C library's
# function, which the checks call. So only the names in lab.h stay visible.
# macOS has no objcopy.
sed -n 's/^[A-Za-z]* \([a-z_]*\)(.*/\1/p' ../lab.h >visible
objcopy --keep-global-symbols=visible student.o 2>/dev/null || true

# Without -no-pie, the addresses of a crash would mean nothing to addr2line.
if compile -no-pie -o runner student.o "../$name.o" ../shared.o -lm \
    2>>compiler; then
    if [ ! -x runner ]; then
        echo "no program may run in $PWD; set TMPDIR to another folder" >&2
        exit 1
    fi
    ./runner "$name.c" "$@" >report </dev/null || true
    # To see most variables that have no value, clang needs an option that
    # gcc refuses, and gcc needs to optimise.
    if grep -q '^=fail' report; then
        set -- -I.. -S -o /dev/null "$name.c"
        compile -Wconditional-uninitialized "$@" 2>>compiler ||
            compile -O1 -Wuninitialized "$@" 2>>compiler || true
    fi
fi
