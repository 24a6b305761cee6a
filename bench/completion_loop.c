/* The loop of bench/python_jobs.py, in C: completion_loop ENGINE N GIVENS INSTANCES.
 * Prints the microseconds to build and solve one instance, and how many had a solution. */
#include <nqueens/nqueens.h>

#include <stdlib.h>
#include <time.h>

typedef struct square {
    int row, column;
} square;

static nq_context *context;

static void require(nq_status status)
{
    if (status == NQ_OK)
        return;
    fprintf(stderr, "completion_loop: %s\n", nq_error_message(context));
    exit(2);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void generate(int n, size_t givens, size_t seed, square *queens)
{
    char text[32];
    nq_instance *instance = NULL;
    snprintf(text, sizeof text, "%zu", seed);
    require(nq_set_option(context, "seed", text));
    require(nq_generate(context, "completion", n, givens, &instance));
    for (size_t i = 0; i < givens; i++)
        nq_instance_queen_at(instance, i, &queens[i].row, &queens[i].column);
    nq_instance_free(instance);
}

static bool has_solution(int n, size_t givens, const square *queens)
{
    nq_instance *instance = NULL;
    nq_result *result = NULL;
    require(nq_instance_new(context, n, &instance));
    for (size_t i = 0; i < givens; i++)
        require(nq_instance_place(context, instance, queens[i].row, queens[i].column));
    require(nq_solve(context, instance, &result));
    bool is_solved = nq_result_board(result) != NULL;
    nq_result_free(result);
    nq_instance_free(instance);
    return is_solved;
}

int main(int count, char **words)
{
    if (count != 5) {
        fputs("usage: completion_loop ENGINE N GIVENS INSTANCES\n", stderr);
        return 2;
    }
    int n = (int)strtol(words[2], NULL, 10);
    size_t givens = strtoul(words[3], NULL, 10);
    size_t instances = strtoul(words[4], NULL, 10);
    context = nq_context_new();
    square *queens = context ? calloc(instances * givens, sizeof *queens) : NULL;
    if (!queens)
        return 2;
    for (size_t i = 0; i < instances; i++)
        generate(n, givens, i, queens + i * givens);
    require(nq_set_option(context, "seed", NULL));
    require(nq_set_option(context, "engine", words[1]));

    size_t solved = 0;
    double start = now();
    for (size_t i = 0; i < instances; i++)
        solved += has_solution(n, givens, queens + i * givens);
    printf("%.2f %zu\n", (now() - start) * 1e6 / (double)instances, solved);
    free(queens);
    nq_context_free(context);
    return 0;
}
