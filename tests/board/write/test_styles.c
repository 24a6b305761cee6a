/* Random solutions, printed as other languages print them among captions and comments, read back;
 * and with one of them damaged, the file never passes. */
#include "base/names.h"
#include "support/reading.h"

enum {
    ROUNDS = 4000,
    LARGEST = 12,
    MOST_BOARDS = 4,
    SIZE = 16000
};

/* In `entry`, R is the row and C the column, from `base`; S is the row drawn with `queen`, `empty`
 * and `between_squares`. */
typedef struct style {
    const char *start, *entry, *between, *end, *comment;
    int base;
    bool takes_caption; /* on its own line */
    const char *queen, *empty, *between_squares;
} style;

static const style styles[] = {
    {"", "C", " ", "", "# a remark", 1, true, NULL, NULL, NULL},
    {"", "C", ",", "", "% 1 1 1 1", 0, true, NULL, NULL, NULL},
    {"[", "C", ", ", "]", "# from Python", 0, true, NULL, NULL, NULL},
    {"(", "C", ", ", ")", "# a tuple", 0, true, NULL, NULL, NULL},
    {"[", "C.", " ", "]", "# from NumPy", 0, true, NULL, NULL, NULL},
    {"array([", "C", ", ", "])", "# from NumPy", 0, true, NULL, NULL, NULL},
    {"{", "R: C", ", ", "}", "# a dictionary", 0, true, NULL, NULL, NULL},
    {"[", "(R, C)", ", ", "]", "# pairs", 0, true, NULL, NULL, NULL},
    {"", "(R,C)", " ", "", "// pairs", 1, true, NULL, NULL, NULL},
    {"{", "C", ", ", "}", "/* [1, 1,\n1, 1] */", 0, true, NULL, NULL, NULL},
    {"(", "C", " ", ")", ";; from Lisp", 1, true, NULL, NULL, NULL},
    {"(", "(R . C)", " ", ")", ";; from Lisp", 1, true, NULL, NULL, NULL},
    {"Qs = [", "C", ", ", "] ;", "% from Prolog", 1, false, NULL, NULL, NULL},
    {"Places = [", "R-C", ",", "] ;", "/* from Prolog */", 1, false, NULL, NULL, NULL},
    {"q = [", "C", ", ", "];\n----------", "% time elapsed: 0.1 s", 1, false, NULL, NULL, NULL},
    {"cols = array1d(1..n, [", "C", ", ", "]);\n----------", "/* q = [1, 1]; */", 1, false, NULL,
     NULL, NULL},
    {"q = [", "R: C", ", ", "];\n----------", "%%%mzn-stat: nodes=4", 0, false, NULL, NULL, NULL},
    {"{\n  \"q\" : [", "C", ", ", "]\n}\n----------", "// from MiniZinc", 1, false, NULL, NULL,
     NULL},
    {"letting x = [", "C", ", ", ";int(1..)]", "$ Minion SolverNodes: 4", 1, false, NULL, NULL,
     NULL},
    {"letting f be function(", "R --> C", ", ", ")\n----------", "$ from Conjure", 1, false, NULL,
     NULL, NULL},
    {"Answer: 7\n", "row(R) queen(R,C)", " ", "", "%* queen(1,1)\n*%", 1, false, NULL, NULL, NULL},
    {"Answer: 7\n", "at(R,C)", " ", "", "% from clingo", 1, false, NULL, NULL, NULL},
    {"", "S", "\n", "\n", "# a drawing", 0, false, "Q", ".", " "},
    {"", "S", "\n", "\n", "// a drawing", 0, false, "1", "0", ","},
    {"", "[S]", "\n", "\n", "# from Python", 0, false, "'Q'", "'.'", ", "},
    {"[", "[S]", "\n ", "]", "# from NumPy", 0, true, "1.", "0.", " "},
    {"[", "[S]", ", ", "]", "# from Python", 0, true, "True", "False", ", "},
    {"[", "S", ", ", "]", "// from Java", 0, true, "Q", ".", ""},
    {"[", "\"S\"", ",\n", "]", "// rows", 0, true, "Q", ".", ""},
    {"b = \n[| ", "S", "\n | ", "\n |];\n----------", "% a matrix", 0, false, "1", "0", ", "},
};

static const char *const titles[] = {
    "", "", "Solution #:", "--- Board # ---", "=== # ===", "#", "Found one after 0.25 s (try #)"};
static const char *const captions[] = {"", "Solution #: ", "Solution # = ", "#) ", "Board # -> "};
static const char *const totals[] = {"", "#", "Found # solutions", "Total: #", "false."};

typedef enum damage {
    NO_DAMAGE,
    MOVED,
    OFF_THE_BOARD,
    NEGATIVE,
    WORD,
    LOST_ROW,
    DAMAGES
} damage;

typedef struct page {
    nq_random random;
    char text[SIZE];
    char expected[SIZE];
} page;

static size_t pick(page *p, size_t choices)
{
    return (size_t)nq_random_below(&p->random, choices);
}

static void put_numbered(page *p, const char *text, int number, const char *end)
{
    for (; *text; text++)
        if (*text == '#')
            nq_append(p->text, SIZE, "%d", number);
        else
            nq_append(p->text, SIZE, "%c", *text);
    nq_append(p->text, SIZE, "%s", end);
}

static void put_entry(page *p, const style *s, int n, int row, int column, bool is_word)
{
    for (const char *c = s->entry; *c; c++) {
        if (*c == 'C' && is_word)
            nq_append(p->text, SIZE, "z");
        else if (*c == 'R' || *c == 'C')
            nq_append(p->text, SIZE, "%d", (*c == 'R' ? row : column) + s->base);
        else if (*c != 'S')
            nq_append(p->text, SIZE, "%c", *c);
        for (int i = 0; *c == 'S' && i < n; i++)
            nq_append(p->text, SIZE, "%s%s", i > 0 ? s->between_squares : "",
                      i != column ? s->empty
                      : is_word   ? "z"
                                  : s->queen);
    }
}

/* No row is lost whose queen is at the edge, since that may leave a smaller solution. */
static void put_board(page *p, const style *s, const nq_board *board, damage harm)
{
    int n = nq_board_size(board);
    int victim = (int)pick(p, (size_t)n);
    while (harm == LOST_ROW &&
           (nq_board_column(board, victim) == 0 || nq_board_column(board, victim) == n - 1))
        victim = (victim + 1) % n;
    bool is_first = true;
    nq_append(p->text, SIZE, "%s", s->start);
    for (int row = 0; row < n; row++) {
        int column = nq_board_column(board, row);
        const int columns[DAMAGES] = {column, (column + 1 + (int)pick(p, (size_t)n - 1)) % n,
                                      n + 2,  -1 - s->base,
                                      column, column};
        if (row != victim || harm != LOST_ROW) {
            nq_append(p->text, SIZE, "%s", is_first ? "" : s->between);
            put_entry(p, s, n, row, columns[row == victim ? harm : NO_DAMAGE],
                      row == victim && harm == WORD);
            is_first = false;
        }
        nq_append(p->expected, SIZE, "%d%c", column + 1, row + 1 < n ? ' ' : '\n');
    }
    nq_append(p->text, SIZE, "%s\n", s->end);
}

static void write_page(page *p, nq_result *solutions[MOST_BOARDS], bool is_damaged)
{
    const style *s = &styles[pick(p, NQ_LENGTH(styles))];
    const char *title = titles[pick(p, NQ_LENGTH(titles))];
    const char *caption = s->takes_caption ? captions[pick(p, NQ_LENGTH(captions))] : "";
    int boards = 1 + (int)pick(p, MOST_BOARDS);
    int victim = is_damaged ? (int)pick(p, (size_t)boards) : -1;
    *p->text = *p->expected = '\0';
    if (pick(p, 3) == 0)
        put_numbered(p, pick(p, 2) ? "N = #" : "The #-queens problem",
                     nq_board_size(nq_result_board(solutions[0])), "\nAll of them:\n");
    for (int i = 0; i < boards; i++) {
        put_numbered(p, title, i + 1, "\n");
        nq_append(p->text, SIZE, "%s\n", pick(p, 2) ? s->comment : "");
        put_numbered(p, caption, i + 1, "");
        put_board(p, s, nq_result_board(solutions[i]),
                  i == victim ? (damage)(1 + pick(p, DAMAGES - 1)) : NO_DAMAGE);
    }
    put_numbered(p, totals[pick(p, NQ_LENGTH(totals))], boards, "");
}

TEST(printed_boards_read_back_and_a_damaged_one_never_passes)
{
    nq_result *solutions[LARGEST + 1][MOST_BOARDS] = {{NULL}};
    for (int n = 4; n <= LARGEST; n++) {
        for (int i = 0; i < MOST_BOARDS; i++) {
            nq_context *context = context_with(text_of("engine=sat seed=%d", n * MOST_BOARDS + i));
            nq_instance *instance = empty_board(n);
            assert_ok(nq_solve(context, instance, &solutions[n][i]));
            nq_instance_free(instance);
            nq_context_free(context);
        }
    }
    static page p = {.random = {12}};
    for (int round = 0; round < ROUNDS; round++) {
        bool is_damaged = round % 2 == 1;
        write_page(&p, solutions[4 + pick(&p, LARGEST - 3)], is_damaged);
        if (is_damaged ? passes_check(p.text) : strcmp(boards_of(p.text, ""), p.expected) != 0)
            fail_msg("%s\nreads as\n%s", p.text, boards_of(p.text, ""));
    }
    for (int n = 4; n <= LARGEST; n++)
        for (int i = 0; i < MOST_BOARDS; i++)
            nq_result_free(solutions[n][i]);
}

RUN_TESTS(T(printed_boards_read_back_and_a_damaged_one_never_passes))
