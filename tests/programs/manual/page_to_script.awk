# Turns a Markdown page into a shell script. What a `console` block shows goes to the file `shown`,
# and what its commands print to `printed`.
/^```/ {
    block = substr($0, 4)
    print block == "sh" ? "set -e" : "set +e"
    next
}

# This build's program stands in for the first, and the tests are already running.
{
    sub(/scripts\/run/, "nqueens")
    sub(/scripts\/test/, "true")
}

block == "sh" { print }
block == "console" && /^[$] / { print "{ " substr($0, 3) "\n} >> printed 2>&1" }
block == "console" && !/^[$] / { print > "shown" }
