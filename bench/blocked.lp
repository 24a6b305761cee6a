% clingo's fastest model for tight instances: exactly one queen among the free squares of each row
% and column, over precomputed diagonal numbers. It takes facts blocked(R, C).
square(R, C, R - C + n, R + C - 1) :- R = 1..n, C = 1..n, not blocked(R, C).

1 { queen(R, C) : square(R, C, _, _) } 1 :- R = 1..n.
1 { queen(R, C) : square(R, C, _, _) } 1 :- C = 1..n.
:- D = 1..2 * n - 1, 2 { queen(R, C) : square(R, C, D, _) }.
:- D = 1..2 * n - 1, 2 { queen(R, C) : square(R, C, _, D) }.
#show queen/2.
