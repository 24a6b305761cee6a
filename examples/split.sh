#!/bin/sh
# An at-most-one encoding of your own: split the inputs in two, and allow a true one on only one
# side. It prints DIMACS in which 1 to K are the inputs. See docs/tutorial-encodings.md.
#
#     nqueens count 8 --amo-command 'split=sh examples/split.sh'
awk -v k="$1" '
# Returns a variable that is true exactly when one of the inputs from `first` on is.
function any_of(first, count,    half, left, right, either) {
    if (count == 1)
        return first
    half = int(count / 2)
    left = any_of(first, half)
    right = any_of(first + half, count - half)
    either = ++variables
    print -left, -right, 0
    print -left, either, 0
    print -right, either, 0
    print -either, left, right, 0
    return either
}
BEGIN { variables = k; if (k > 1) any_of(1, k + 0) }'
