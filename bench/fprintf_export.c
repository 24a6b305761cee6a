/* The baseline for exporting: the pairwise formula, with one fprintf for each clause. */
#include <stdio.h>
#include <stdlib.h>

static void write_line(int n, int first, int step)
{
    for (int i = 0; i < n; i++)
        fprintf(stdout, "%d ", first + i * step);
    fprintf(stdout, "0\n");
}

static void write_attacks(int n, int row, int column, int down, int right)
{
    for (int r = row + down, c = column + right; r < n && c >= 0 && c < n; r += down, c += right)
        fprintf(stdout, "-%d -%d 0\n", row * n + column + 1, r * n + c + 1);
}

int main(int argc, char **argv)
{
    long size = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (size < 1 || size > 10000) {
        fputs("usage: fprintf_export N\n", stderr);
        return 2;
    }
    int n = (int)size;
    fprintf(stdout, "p cnf %d %ld\n", n * n, 2 * size + size * (size - 1) * (5 * size - 1) / 3);
    for (int line = 0; line < n; line++) {
        write_line(n, line * n + 1, 1);
        write_line(n, line + 1, n);
    }
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            write_attacks(n, row, column, 0, 1);
            write_attacks(n, row, column, 1, 0);
            write_attacks(n, row, column, 1, 1);
            write_attacks(n, row, column, 1, -1);
        }
    }
    return 0;
}
