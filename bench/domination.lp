% The fewest independent queens that dominate the board. It counts the lines of each direction that
% hold a queen, which is clingo's fastest model of those tried; -c symmetry=1 also orders the lines.
#const symmetry = 0.
on(R, C, row, R; R, C, column, C; R, C, falling, R - C + n; R, C, rising, R + C - 1) :- R = 1..n, C = 1..n.
line(D, L) :- on(_, _, D, L).

{ queen(1..n, 1..n) }.
:- line(D, L), 2 { queen(R, C) : on(R, C, D, L) }.
holds(D, L) :- queen(R, C), on(R, C, D, L).
:- R = 1..n, C = 1..n, not holds(D, L) : on(R, C, D, L).

{ allowed(1..n) }.
:- allowed(K), K > 1, not allowed(K - 1).
:- line(D, 1), K = 1..n, not allowed(K), K { holds(D, L) }.
#minimize { 1, K : allowed(K) }.

% As in src/solve/encode/breaking.c: lines from the edges inward, an empty one first.
step(4 * I, row, I + 1; 4 * I + 1, column, I + 1; 4 * I + 2, row, n - I; 4 * I + 3, column, n - I) :-
    I = 0..n / 2 - 1, symmetry = 1.
other(row, column; column, row).
turned(S, D, D) :- S = 1..3, other(D, _).
turned(S, D, E) :- S = 4..7, other(D, E).
mirrored(S, row) :- S = (2; 3; 6; 7).
mirrored(S, column) :- S = (1; 3; 5; 7).
image(S, P) :- step(P, D, L), turned(S, D, E), not mirrored(S, E), holds(E, L).
image(S, P) :- step(P, D, L), turned(S, D, E), mirrored(S, E), holds(E, n + 1 - L).
own(P) :- step(P, D, L), holds(D, L).
same(1..7, 0).
same(S, P + 1) :- same(S, P), own(P), image(S, P).
same(S, P + 1) :- same(S, P), step(P, _, _), not own(P), not image(S, P).
:- same(S, P), own(P), not image(S, P).
#show queen/2.
