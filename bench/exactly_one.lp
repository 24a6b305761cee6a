% Exactly one queen in each row and column, over precomputed diagonal numbers.
square(R, C, R - C + n, R + C - 1) :- R = 1..n, C = 1..n.

1 { queen(R, 1..n) } 1 :- R = 1..n.
1 { queen(1..n, C) } 1 :- C = 1..n.
:- D = 1..2 * n - 1, 2 { queen(R, C) : square(R, C, D, _) }.
:- D = 1..2 * n - 1, 2 { queen(R, C) : square(R, C, _, D) }.
#show queen/2.
