# Fails on an include that goes the wrong way between the folders of src/.
BEGIN {
    may["base"] = "base"
    may["sim"] = "sim " may["base"]
    may["content"] = "content libconfig.h " may["sim"]
    may["session"] = "session " may["sim"]
    may["bot"] = "bot " may["session"]
    may["store"] = "store content libconfig.h " may["session"]
    may["match"] = "match bot " may["store"]
    # The tables of keys give it each number's name and unit, and the plan of
    # Siege gives it the cards.
    may["words"] = "words content " may["session"]
    may["render"] = "render " may["sim"]
    may["ui"] = "ui store/settings.h " may["render"]
    may["lab"] = "lab content/embedded.h content/prose.h " may["base"]
    may["screens"] = "screens words lab " may["ui"] " " may["match"]
    may["lines"] = "lines words " may["match"]
    may["host"] = "host " may["screens"]
    may["term"] = "term render/canvas.h curses.h term.h " may["base"]
    # It is a second terminal for the same loop.
    may["web"] = "web app/app.h app/loop.h term/terminal.h " may["screens"]
    may["app"] = may["main.c"] = "app term lines " may["host"]
}

function refuse(why) {
    print FILENAME ":" FNR ": " why
    failed = 1
}

function allows(what) {
    return index(" " may[folder] " ", " " what " ")
}

FNR == 1 {
    split(FILENAME, path, "/")
    folder = path[2]
}

/^#include/ {
    header = substr($2, 2, length($2) - 2)
    split(header, parts, "/")
    # These two headers bring libconfig with them.
    if (header ~ /^content\/(syntax|read)\.h$/)
        header = parts[1] = "libconfig.h"
    ours = $2 ~ /^"/ || header ~ /curses|^term\.h$|libconfig/
    if (ours && !allows(parts[1]) && !allows(header))
        refuse(folder " may not include " header)
    # The waiting room has a table and no Match yet.
    if (folder == "screens" && header ~ /^match\/table\// &&
        header !~ /(roster|news)\.h$/ &&
        FILENAME !~ /together\/waiting\.[ch]$/)
        refuse("a game's screen talks to its Match, and never to the table")
    if (folder == "sim" && header ~ /^(stdio|time|math|unistd)\.h$/)
        refuse("the rules have no I/O, clock or floating point")
}

folder == "sim" && /(^|[ (])(float|double)[ )]/ && !/^ *(\/\*|\*)/ {
    refuse("the rules have no floating point")
}

END { exit failed }
