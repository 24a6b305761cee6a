#include "logic/proof/account.h"

#include <string.h>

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
    bool is_new = *capacity == 0;
    if (!charge(account, (uint64_t)(wanted - *capacity) * size) ||
        !NQ_RESERVE(&account->owned, 1, account->error) ||
        !nq_resize(items_address, capacity, wanted, size, account->error))
        return false;
    if (is_new)
        account->owned.items[account->owned.count++] = items_address;
    return true;
}

void nq_account_alloc(nq_account *account, void *items_address, size_t count, size_t size)
{
    if (!charge(account, (uint64_t)count * size) ||
        !NQ_PUSH(&account->owned, items_address, account->error))
        return;
    void *items = nq_alloc(count, size, account->error);
    memcpy(items_address, &items, sizeof items);
}

/* The newest go first, since their pointers may lie in an older array. */
void nq_account_close(nq_account *account)
{
    while (account->owned.count > 0) {
        void *items = NULL;
        memcpy(&items, account->owned.items[--account->owned.count], sizeof items);
        free(items);
    }
    free(account->owned.items);
    nq_budget_give_back(account->budget, account->bytes);
}
