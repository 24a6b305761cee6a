% Amazons: exactly_one.lp with the knight's leap.
#include "exactly_one.lp".
leap(1, (-2; 2); 2, (-1; 1)).
:- queen(R, C), leap(A, B), queen(R + A, C + B).
