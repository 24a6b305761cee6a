#include "logic/proof/account.h"

static bool charge(nq_account *account, uint64_t bytes)
{
    if (!nq_reader_afford(account->proof, account->budget->memory_used + bytes) ||
        !nq_budget_take(account->budget, bytes, account->error))
        return false;
    account->bytes += bytes;
    return true;
}

bool nq_account_grow(nq_account *account, void *items_address, size_t *capacity, size_t needed,
                     size_t size)
{
    size_t wanted = NQ_MAX(needed, *capacity + *capacity / 4 + 4);
    return charge(account, (uint64_t)(wanted - *capacity) * size) &&
           nq_resize(items_address, capacity, wanted, size, account->error);
}

void *nq_account_alloc(nq_account *account, size_t count, size_t size)
{
    return charge(account, (uint64_t)count * size) ? nq_alloc(count, size, account->error) : NULL;
}

void nq_account_close(nq_account *account)
{
    nq_budget_give_back(account->budget, account->bytes);
    account->bytes = 0;
}
