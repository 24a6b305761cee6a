// gecode_queens N SEED: one solution by Gecode, as a list of columns. The model is the usual three
// `distinct` constraints; the search takes the smallest domain first, with random values.
#include <gecode/int.hh>
#include <gecode/search.hh>

#include <cstdio>
#include <cstdlib>
#include <memory>

using namespace Gecode;

struct Board : Space {
    IntVarArray columns;

    Board(int n, unsigned seed) : columns(*this, n, 1, n)
    {
        distinct(*this, columns);
        distinct(*this, IntArgs::create(n, 0, 1), columns);
        distinct(*this, IntArgs::create(n, 0, -1), columns);
        branch(*this, columns, INT_VAR_SIZE_MIN(), INT_VAL_RND(Rnd(seed)));
    }
    Board(Board &other) : Space(other) { columns.update(*this, other.columns); }
    Space *copy() override { return new Board(*this); }
};

int main(int argc, char **argv)
{
    if (argc != 3) {
        std::fputs("usage: gecode_queens N SEED\n", stderr);
        return 2;
    }
    Board empty(std::atoi(argv[1]), static_cast<unsigned>(std::atoi(argv[2])));
    Search::Options options;
    options.c_d = 64; // The search seldom goes back, so copies of the board are mostly wasted.
    std::unique_ptr<Board> board(DFS<Board>(&empty, options).next());
    for (int row = 0; board && row < board->columns.size(); row++)
        std::printf("%d%c", board->columns[row].val(), row + 1 < board->columns.size() ? ' ' : '\n');
    return board ? 0 : 1;
}
