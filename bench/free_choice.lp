% clingo's fastest model for one solution of a large board, with --sign-def=pos.
% Diagonals get atoms of their own, because arithmetic inside a constraint grounds slowly.
{ queen(1..n, 1..n) }.
falling(R - C + n, R) :- queen(R, C).
rising(R + C - 1, R) :- queen(R, C).

:- R = 1..n, not 1 { queen(R, C) } 1.
:- C = 1..n, not 1 { queen(R, C) } 1.
:- D = 1..2 * n - 1, 2 { falling(D, R) }.
:- D = 1..2 * n - 1, 2 { rising(D, R) }.
#show queen/2.
