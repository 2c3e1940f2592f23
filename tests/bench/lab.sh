#!/bin/sh
# Measures the lab: from a save to its result on the screen, and marking.
#
#   lab.sh BUILD_DIR
set -eu

glacis=$(cd "$1" && pwd)/glacis
scratch=$(mktemp -d)
trap 'screen kill-server; rm -rf "$scratch"' EXIT
cd "$scratch"

screen() { tmux -S "$scratch/socket" "$@"; }
milliseconds() { echo $(($(date +%s%N) / 1000000)); }

await() {
    until screen capture-pane -p | grep -qF "$1"; do sleep 0.02; done
}

# save WHAT EXERCISE EDIT TEXT_TO_AWAIT
save() {
    start=$(milliseconds)
    sed "$3" "answers/$2.c" >"lab/$2.c"
    await "$4"
    echo "$1: $(($(milliseconds) - start)) ms"
}

"$glacis" lab new answers --solved >/dev/null
screen new-session -d -x 80 -y 24 "'$glacis' lab --dir ."
await 'Not begun'
save 'a right answer' mouse '' 'All 5 checks pass'
save 'a compile error' aim 's/;//' 'does not compile'
save 'a crash' nearest 's/i < count/i <= count/' 'It crashed at line'
save 'an endless loop' loop 's/time -= step;//' 'was stopped at line'

# Every file is begun, and one student in six has an endless loop.
mkdir class
for student in $(seq 30); do
    cp -R answers "class/$student"
    [ $((student % 6)) != 0 ] || cp lab/loop.c "class/$student"
done
start=$(milliseconds)
"$glacis" lab mark class --jobs 2 >/dev/null
echo "30 students: $(($(milliseconds) - start)) ms"
