# shellcheck shell=sh
# Sourced by the scripts that measure a game on the screen.

# late_record GLACIS FILE
# A winning plan for the last map, some seconds into its last wave but one.
# Both are pinned copies, so that retuning the campaign can't lighten the scene.
late_record() {
    # shellcheck disable=SC2154 # the caller's own folder
    pins=$here/../release/1.0
    plan=$pins/plans/throne-hard.plan
    awk -v last="$(grep -c '^wave' "$plan")" '{ print }
        $1 == "wave" && ++waves == last - 1 { print "wait 340"; exit }' "$plan" |
        "$1" sim "$pins/maps/my-campaign/throne.cfg" --difficulty hard \
            --script - --record "$2" >/dev/null
}

# keep_playing STORE
# Nobody presses a key in a benchmark, and the game must not pause for that.
keep_playing() {
    mkdir -p "$1/players/ann/saves"
    printf 'format = 1;\nsafety_pause = false;\n' >"$1/players/ann/settings.cfg"
}
