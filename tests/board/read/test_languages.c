/* Boards and instances as other programs print them, and as people annotate them. */
#include "support/reading.h"

#define GRID ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
#define OTHER ". . Q .\nQ . . .\n. . . Q\n. Q . .\n"

static void assert_reads_as(const char *text, const char *boards)
{
    if (strcmp(boards_of(text, ""), boards) != 0)
        fail_msg("%s\nreads as %s", text, boards_of(text, ""));
}

/* Texts are joined from parts on purpose. NOLINTBEGIN(bugprone-suspicious-missing-comma) */
TEST(one_board_reads_the_same_in_every_language)
{
    static const char *const spellings[] = {
        "Solution 1: 2;4;1;3 # found first",
        "Solution 1 = [2, 4, 1, 3]",
        "Solution #1: [1, 3, 0, 2]",
        "Solution 1 - 2 4 1 3",
        "Solution 2 4 1 3",
        "Found [2, 4, 1, 3] in 3 ms",
        "1. 2 4 1 3",
        "1) 2 4 1 3",
        "1: 2 4 1 3",
        "(1) 2 4 1 3",
        "[1] 2 4 1 3",
        "#1: 2 4 1 3",
        "- [2, 4, 1, 3]",
        "* 2 4 1 3",
        "1,\"[2, 4, 1, 3]\"",
        "=> (2 4 1 3)",
        "'(2 4 1 3)",
        "#(2 4 1 3)",
        "((1 . 2) (2 . 4) (3 . 1) (4 . 3))",
        "((1 2) (2 4) (3 1) (4 3))",
        "[2; 4; 1; 3]",
        "[1-2, 2-4, 3-1, 4-3]",
        "[1/2,2/4,3/1,4/3]",
        "[q(1,2),q(2,4),q(3,1),q(4,3)]",
        "queens(4,[2,4,1,3]).",
        "?- queens(4, Qs).\nQs = [2, 4, 1, 3] .",
        "N = 4,\nQs = [2,4,1,3].",
        "array([1, 3, 0, 2])",
        "array([1, 3, 0, 2], dtype=int32)",
        "np.array([[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]])",
        "[1. 3. 0. 2.]",
        "(Bob's board)\n[Ann's too]\n2 4 1 3",
        "1,2\n2,4\n3,1\n4,3\n,\n,\n",
        "1E+00,3E+00,0E+00,2E+00",
        "1.0 3.0 0.0 2.0",
        "1. 3. 0. 2.",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "{\"0\": 1, \"1\": 3, \"2\": 0, \"3\": 2}",
        "{1=2, 2=4, 3=1, 4=3}",
        "{(0, 1), (1, 3), (2, 0), (3, 2)}",
        "letting q be function(1 --> 2, 2 --> 4, 3 --> 1, 4 --> 3)",
        "language Essence 1.3\n\nletting queens be\n  function(1 --> 2,\n 2 --> 4, 3 --> 1, 4 --> "
        "3)",
        "letting x be "
        "[[false,true,false,false;int(1..4)],[false,false,false,true;int(1..4)],[true,false,false,"
        "false;int(1..4)],[false,false,true,false;int(1..4)];int(1..4)]",
        "[[False, True, False, False], [False, False, False, True], [True, False, False, False], "
        "[False, False, True, False]]",
        "[[False  True False False]\n [False False False  True]\n [ True False False False]\n "
        "[False False  True False]]",
        "False True False False\nFalse False False True\nTrue False False False\nFalse False True "
        "False",
        "FALSE,TRUE,FALSE,FALSE\nFALSE,FALSE,FALSE,TRUE\nTRUE,FALSE,FALSE,FALSE\nFALSE,FALSE,TRUE,"
        "FALSE",
        "[False, True, False, False]\n[False, False, False, True]\n[True, False, False, "
        "False]\n[False, False, True, False]",
        "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
        "(0, 1, 0, 0)\n(0, 0, 0, 1)\n(1, 0, 0, 0)\n(0, 0, 1, 0)",
        "[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
        "[., Q, ., .]\n[., ., ., Q]\n[Q, ., ., .]\n[., ., Q, .]",
        "[[., Q, ., .], [., ., ., Q], [Q, ., ., .], [., ., Q, .]]",
        "[.Q.., ...Q, Q..., ..Q.]",
        "[0100, 0001, 1000, 0010]",
        "0. 1. 0. 0.\n0. 0. 0. 1.\n1. 0. 0. 0.\n0. 0. 1. 0.",
        "board = array2d(1..4, 1..4, [0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]);",
        "b = \n[|    1: 2: 3: 4: \n | 1: 0, 1, 0, 0\n | 2: 0, 0, 0, 1\n | 3: 1, 0, 0, 0\n | 4: 0, "
        "0, 1, 0\n |];",
        "q = [2,4,1,3];\nobjective = 3;\ndiag = [3,6,4,7];\n----------",
        "rows = [1,2,3,4];\nq = [2,4,1,3];",
        "n = 4;\nplacement = [2,4,1,3];",
        "{\"solution\": [2,4,1,3], \"time\": 0.3}",
        "{\"cols\": [2,4,1,3], \"stats\": {\"time\": 0.3}}",
        "{'n': 4, 'board': ['.Q..', '...Q', 'Q...', '..Q.']}",
        "{n: 4, q: [2,4,1,3]}",
        "int[] q = {2, 4, 1, 3};",
        "q[4] = {1, 3, 0, 2}",
        "queens: [2, 4, 1, 3]",
        "queens: 2 4 1 3",
        "queens = (1,2) (2,4) (3,1) (4,3)",
        "q = (2, 4, 1, 3)",
        "{\"queens\": [[1,2],[2,4],[3,1],[4,3]]}",
        "Answer: 1\nat(1,2) at(2,4) at(3,1) at(4,3)\nSATISFIABLE",
        "Answer: 1 (Time: 0.001s)\nok cell(1,1) cell(1,2) d(f(a),\"x\") q(1,2) q(2,4) q(3,1) "
        "q(4,3) n(4)\nSATISFIABLE\n\nModels       : 1+\nCalls        : 1\nTime         : 0.003s "
        "(Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)\nCPU Time     : 0.003s",
        "queen(1,2).\nqueen(2,4).\nqueen(3,1).\nqueen(4,3).",
        "queen(1,2)\nqueen(2,4)\nqueen(3,1)\nqueen(4,3)",
        "{queen(1,2), queen(2,4), queen(3,1), queen(4,3)}",
        "Model: queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
        "queen(1,2;2,4;3,1;4,3).",
        "1,2 2,4 3,1 4,3",
        "1 2; 2 4; 3 1; 4 3",
        "1:2 2:4 3:1 4:3",
        "1 -> 2\n2 -> 4\n3 -> 1\n4 -> 3",
        "1: 2\n2: 4\n3: 1\n4: 3",
        "(1, 2)\n(2, 4)\n(3, 1)\n(4, 3)",
        "[1, 2]\n[2, 4]\n[3, 1]\n[4, 3]",
        "(col, row)\n(2,1) (4,2) (1,3) (3,4)",
        "% column row\n2 1\n4 2\n1 3\n3 4",
        "4\n1 2\n2 4\n3 1\n4 3",
        "4\n" GRID,
        "N = 4\n" GRID,
        "n=4, time=0.1\n" GRID,
        "4x4\n" GRID,
        "4 x 4 board\n" GRID,
        "=== Board 1 ===\n" GRID "=========",
        "*** Solution 1 ***\n" GRID,
        "## Solution\n" GRID,
        "#1\n" GRID,
        "1.\n" GRID,
        "1:\n" GRID,
        "(1)\n" GRID,
        "-- first --\n-Q--\n---Q\nQ---\n--Q-\n-- end --",
        "Решение 1\n" GRID,
        "2024-01-05 12:30:45 run\n" GRID,
        "[INFO] solved in 0.3 s (12 nodes)\n" GRID,
        "########\n# 4 queens #\n########\n\n" GRID,
        GRID "2",
        GRID "Total: 2680",
        GRID "N = 4",
        "/* a\n1 1 1 1 */ 2 4 1 3",
        "2 4 /* x */ 1 3",
        "%* 1 2 3 4\n %* nested *% 1 1 *%\n2 4 1 3",
        "%****\n2 4 1 3",
        "# 1 2 3 4\n2 4 1 3",
        "[2, 4, # first\n 1, 3]",
        "; a comment\n(2 4 1 3) ; done",
        ". Q . . // first\n. . . Q\nQ . . . # third\n. . Q .",
        "Row 1: . Q . .\nRow 2: . . . Q\nRow 3: Q . . .\nRow 4: . . Q .",
        ". Q . . | 1\n. . . Q | 2\nQ . . . | 3\n. . Q . | 4",
        "0 1 0 0 4\n0 0 0 1 3\n1 0 0 0 2\n0 0 1 0 1",
        "q1,q2,q3,q4\n2,4,1,3",
        "Solution: b4 d3 a2 c1",
        "FEN: 1Q2/3Q/Q3/2Q1 w - - 0 1",
        "Solution 1: 2413",
        "N = 4\n2413",
        "[b4, d3, a2, c1]",
        "{\"note\": \"50% // # done\", \"q\": [2,4,1,3]}",
        "Solution 1: [[0,1,0,0],\n[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
        "Solutions: [\n[2,4,1,3]\n]",
        "[\"2\",\"4\",\"1\",\"3\"]",
        "2,4,1,3,\n",
        "2\t4\t1\t3",
        "tensor([1, 3, 0, 2])",
        "List(2, 4, 1, 3)",
        "Vector(1, 3, 0, 2)",
        "Some([1, 3, 0, 2])",
        "c(2, 4, 1, 3)",
        ";; tried 1 2 3 first\n(2 4 1 3)",
        "Population size: 100\nStep size 1\nBest: [1, 3, 0, 2]",
        "Solution 1: 1:2 2:4 3:1 4:3",
        "Solution 1 (found in 3 ms): 2 4 1 3",
        "Board 1 of 2 (4x4): 2 4 1 3",
        "Solution 1 [t=0.01]:\n2 4 1 3",
        "Solution 1: 2026-12-01 10:00\n2 4 1 3",
        "Queens(4):\n2 4 1 3",
        "1Q2/3Q/Q3/2Q1 w - - id \"a\"; 1/2",
        "q = [0: 1, 1: 3, 2: 0, 3: 2];",
        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
        "[[\".Q..\", // top\n\"...Q\", \"Q...\", \"..Q.\"]]",
        ". Q . . 3\n. . . Q 2\nQ . . . 1\n. . Q . 0\n0 1 2 3",
        "q = [2,4,1,3]; used = [true,true,true,true];",
        "[Point(1,2), Point(2,4), Point(3,1), Point(4,3)]",
        "q = [2,4,1,3]; times = [[10, 20], [30, 40]]; stats = {nodes: [17, 9, 30, 12]};",
        "4-element Vector{Int64}:\n 2\n 4\n 1\n 3",
        "2 4 1 3\n1 solution",
        "1.0e+00\n3.0e+00\n0.0e+00\n2.0e+00",
        "0.0e+00 1.0e+00 0.0e+00 0.0e+00\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    };
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        assert_reads_as(spellings[i], "2 4 1 3\n");
}

TEST(two_boards_stay_two)
{
    static const char *const spellings[] = {
        "[2 4 1 3] [3 1 4 2]",
        "(2,4,1,3),(3,1,4,2)",
        "((2 4 1 3) (3 1 4 2))",
        "[[2 4 1 3]\n [3 1 4 2]]",
        "{{2,4,1,3},{3,1,4,2}}",
        "[(1, 3, 0, 2), (2, 0, 3, 1)]",
        "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
        "[array([1, 3, 0, 2]), array([2, 0, 3, 1])]",
        "[[(1,2),(2,4),(3,1),(4,3)],[(1,3),(2,1),(3,4),(4,2)]]",
        "2\n2 4 1 3\n3 1 4 2",
        "4\n2\n2 4 1 3\n3 1 4 2",
        "2413\n3142\n2",
        "1\n" GRID "2\n" OTHER,
        "7\n" GRID "8\n" OTHER,
        "1 2\n2 4\n3 1\n4 3\n\n1 3\n2 1\n3 4\n4 2",
        "2\n4\n1\n3\n\n3\n1\n4\n2",
        "sol1 = [2,4,1,3]\nsol2 = [3,1,4,2]",
        "X = [2,4,1,3] ? ;\nX = [3,1,4,2] ? ;\nno",
        "{\"solutions\": [[2,4,1,3],[3,1,4,2]], \"count\": 2}",
        "{\"q\":[2,4,1,3]}\n----------\n{\"q\":[3,1,4,2]}\n----------\n==========",
        "[2,4,1,3]\n" OTHER,
        "[[2,4,1,3]]\nTotal: 1\n3 1 4 2",
        "Solution 1: [2,4,1,3], solution 2: [3,1,4,2]",
        "N = 2\nN = 3\nN = 4\n" GRID "\n" OTHER,
        "[| 2, 4, 1, 3 | 3, 1, 4, 2 |]",
        "id,board\n1,2 4 1 3\n2,3 1 4 2",
        "id,board\n1,\"2,4,1,3\"\n2,\"3,1,4,2\"",
        "| id | board |\n|---|---|\n| 1 | 2 4 1 3 |\n| 2 | 3 1 4 2 |",
        "1\t2 4 1 3\n2\t3 1 4 2",
        "1Q2/3Q/Q3/2Q1 w - - 0 1, 2Q1/Q3/3Q/1Q2 w - - 0 1",
        "{\"q\": [2,4,1,3], \"mirror\": {\"q\": [3,1,4,2]}}",
        "[[[0 1 0 0]\n  [0 0 0 1]\n  [1 0 0 0]\n  [0 0 1 0]]\n\n [[0 0 1 0]\n  [1 0 0 0]\n  [0 0 0 "
        "1]\n  [0 1 0 0]]]",
    };
    for (size_t i = 0; i < NQ_LENGTH(spellings); i++)
        assert_reads_as(spellings[i], "2 4 1 3\n3 1 4 2\n");
}

TEST(what_could_be_a_board_is_no_caption)
{
    static const char *const lines[] = {
        "Solution 2: 2 4 1",
        "Solution 2: x 4 1 3",
        "Solution 2: 2 4 ? 3",
        "x 4 1 3",
        "2 x 1 3",
        "Solution 2: [2, 4, 1",
        "Solution 2 = [2, x, 1, 3]",
        "Solution 2: 1234",
        "Solution 2: a1 b2 c3 d4",
        "a1 b2 ?\? d4",
        "Solution 2: Q3/Q3/Q3/Q3",
        "Solution 2: .Q.. .Q.. Q... ..Q.",
        "ooXo\nXooo\noooX\noXoo",
        "[ooXo, Xooo, oooX, oXoo]",
        "1234",
        "Also (1,1) (2,2) (3,3) (4,4)",
        "second 1 2 3 4",
        "```1 2 3 4```",
        "[Point(1,1), Point(2,2), Point(3,3), Point(4,4)]",
        "Solution 2: [2, 0, 3, None]",
        "Solution 2: 2, 4, 1, -3",
        "Solution 2: 2 4 1 3.5",
        "2 4 1 3 3",
        "2 4 1",
        "- 4 1 3",
        "None 4 1 3",
        "N = 5",
        "/* open\n2 4 1 3",
        "Solution 2 (bad): 1 2 3 4",
        "Solution 2: [10, 20, 30, 40]",
        "Solution 2: 2 4 1 9 (wrong)",
        "Solution 2: 1 2 3 4 in 3 ms",
        "1 2 3 4 is next",
        "Lösung → 1 2 3 4",
        "[1, 1]",
        "(the second one 1 2 3 4): bad",
        "[3,1,4,2]; then 1 2 3 4",
        "q = [3,1,4,2]; then 1 2 3 4",
        "c4 a3 d2 b1; then a1 b2 c3 d4",
        "3 1 4 2; then 1 2 3 4",
        "2Q1/Q3/3Q/1Q2; then 1 2 3 4",
        "q(1,3) q(2,1) q(3,4) q(4,2); then 1 2 3 4",
        "Solution 2: 1 1",
        "Solution 2: (1,1)",
        "Solution 2: a1",
        "Solution 2: a1 b2",
        "Solution 2: - - - -",
        "Solution 2: 1:1 2:2 3:3 4:4",
        "Solution 2: 1-2-3-4",
        "Solution: <1,2,3,4>",
        "Solution 2: ? 2 3 ?",
        "2413\nSolution 2: 1234 (3 ms)",
        "2413\n4321 ok",
    };
    for (size_t i = 0; i < NQ_LENGTH(lines); i++)
        if (passes_check(text_of("2 4 1 3\n%s", lines[i])))
            fail_msg("passed over: %s", lines[i]);
}

TEST(a_stated_size_binds_and_brackets_keep_their_structure)
{
    static const char *const texts[] = {
        "8\n2 4 1 3",
        "N = 5\n2 4 1 3",
        "8 queens\n(1,2) (2,4) (3,1) (4,3)",
        "Board size: 5\n" GRID,
        "5x5\n" GRID,
        "Solutions for n=8:\n[2,4,1,3]",
        "{\"n\": 5, \"queens\": [2,4,1,3]}",
        "n = 5; q = [2,4,1,3];",
        "row(1..4) col(1..3) queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
        "q = [2,4,1,3]; n = 5;",
        "letting x = [2,4,1,3;int(1..5)]",
        "row(1..5) queen(1,2) queen(2,4) queen(3,1) queen(4,3)",
        "q = [2,4,1,3]; p = [1,2,3,4];",
        "q1 = [2,4,1,3]; q2 = [1,2,3,9];",
        "q = [2,4,1,3]; p = [1,2,3,-1];",
        "q = [2,4,1,3]; p = [[1,0,0,0],[1,0,0,0],[1,0,0,0],[1,0,0,0]];",
        "q = [2,4,1,3]; p = [(1,1),(2,2),(3,3),(4,4)];",
        "q = [2,4,1,3]; p = [\"Q...\",\"Q...\",\"Q...\",\"Q...\"];",
        "q = [2,4,1,3]; p = [| true,false,false,false | true,false,false,false | "
        "true,false,false,false | true,false,false,false |];",
        "[2 4; 1 3]",
        "[[2,4],[1,3]]",
        "(2,4) (1,3)",
        "241\n3142",
        "2413\n314",
        "3142\n24x3",
        "[2,4,1,3)",
        "N = 8\nb4 d3 a2 c1",
        "q = array1d(1..5, [2,4,1,3]);",
    };
    for (size_t i = 0; i < NQ_LENGTH(texts); i++)
        if (passes_check(texts[i]))
            fail_msg("taken for valid: %s", texts[i]);
}

/* Of the 10 solutions for N=5, two use any one square. Nauck's puzzle has two. */
TEST(an_instance_has_its_count_in_every_language)
{
    static const struct {
        const char *text;
        uint64_t count;
    } cases[] = {
        {"8\n", 92},
        {"N = 8", 92},
        {"n: 8", 92},
        {"size = 8", 92},
        {"#const n = 5.\nboard(n).", 10},
        {"#const n=5. num(1..n). block(1,1..2).", 6},
        {"#const n=5.", 10},
        {"board(5). block(1,1;1,2).", 6},
        {"board(5). block(1,(1;2)).", 6},
        {"#const n=5. row(1..n). col(1..n). block(n-4,1).", 8},
        {"board(5).\n#show.\n#show queen/2. % x\nblock(1,1).", 8},
        {"board(5). #show q(X) : X=1..3. #show \"a.b\". block(1,1).", 8},
        {"board(5). %* a *% block(1,1).", 8},
        {"n = 5; /* a */ blocks = array2d(1..2,1..2,[1,1,1,2]);", 6},
        {"n = 5; blocks = [||];", 10},
        {"n = 5; blocks = [| 1, 1 | 1, 2 |];", 6},
        {"#const n=5. #const k=2. block(n-k-k,1).", 8},
        {"letting n be 5\nletting init be function(0 --> 1)", 2},
        {"letting n be 5 letting blocks be {(1,1),(1,2)}", 6},
        {"letting n be 5 letting blocks be relation((1,1),(1,2))", 6},
        {"2 - - - -", 2},
        {"[0, None, None, None, None]", 2},
        {"0 -1 -1 -1 -1", 2},
        {"{\"queens\": [2,null,null,null,null]}", 2},
        {"q = [5,_,_,_,_];", 2},
        {"Qs = [5,_,_,_,_].", 2},
        {"- - - - -", 10},
        {"N = 8\nb4 d5", 2},
        {"8\nb4 d5", 2},
        {"N = 5\n(1,5)", 2},
        {"5\n1 5", 2},
        {"n: 5\nblocked: [[1,1]]", 8},
        {"b5 - - - -", 2},
        {"N = 5\nqueens: (1,5) (2,3)", 1},
        {"{\"n\":5,\"queens\":[2,null,null,null,null],\"blocked\":[[2,4]]}", 1},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++) {
        nq_instance *instance = instance_of(cases[i].text, "");
        if (count_of(instance, "engine=backtrack") != cases[i].count)
            fail_msg("miscounted: %s", cases[i].text);
        nq_instance_free(instance);
    }
}

TEST(an_instance_in_doubt_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"2 0 0 0 0", "repeats column 0"},
        {"0", "at least 1 row"},
        {"[2,-1,-1,-1,-1]", "give --base"},
        {"N = 8\nblocked: (1,8) (2,2)", "test:2:1: 'blocked' names a given"},
        {"N = 5\n(1,5)\nforbidden (3,5)", "test:3:1:"},
        {"{\"n\":5,\"block\":[[1,5]]}", "unknown key 'block'; expected some of: toroidal leaps"},
        {"n = 5; bloks = [[1,5]];", "unknown name 'bloks'"},
        {"board(5).\n:- queen(1,1).", "test:2:1: expected a fact"},
        {"board(n).", "a constant"},
        {"board(5).\n#include \"a.lp\".", "found '#include'"},
        {"8\nqueen on b4", "test:2:1: 'queen on b4' is no part"},
        {"n = 8; torus = true;", "unknown name 'torus'"},
        {"{\"n\":5,\"queens\":[2,null,null,null,null],\"block\":[[1,1]]}", "unknown key 'block'"},
        {"n = 5\ninit = []\nfoo", "expected a statement"},
        {"{1 2, 2 4, 3 1, 4 3}", "if these are pairs"},
        {"/* n = 8", "is never closed"},
        {"ooXo\nXooo\noooX\noXoo", "--glyphs"},
        {"[\"ooXo\", \"Xooo\", \"oooX\", \"oXoo\"]", "--glyphs"},
        {"N = 8\n2 4 1 3", "the size is stated as 8"},
    };
    for (size_t i = 0; i < NQ_LENGTH(cases); i++)
        assert_contains(refusal_of(cases[i][0], ""), cases[i][1]);
}

TEST(a_lone_number_is_a_board_only_where_boards_are_wanted)
{
    assert_reads_as("2413", "2 4 1 3\n");
    assert_reads_as("0\n", "1\n");
    assert_reads_as("[0]", "1\n");
    nq_instance *instance = instance_of("2413\n", "");
    assert_int_equal(nq_instance_size(instance), 2413);
    assert_int_equal(nq_instance_queens(instance), 0);
    nq_instance_free(instance);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */

RUN_TESTS(T(one_board_reads_the_same_in_every_language), T(two_boards_stay_two),
          T(what_could_be_a_board_is_no_caption),
          T(a_stated_size_binds_and_brackets_keep_their_structure),
          T(an_instance_has_its_count_in_every_language),
          T(an_instance_in_doubt_is_refused_with_the_cause),
          T(a_lone_number_is_a_board_only_where_boards_are_wanted))
