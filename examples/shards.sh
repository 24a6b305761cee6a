#!/bin/sh
# One comparison as a Slurm array. Submit it with `sbatch shards.sh`; when all tasks are done,
#     nqueens report shard-*.jsonl --plot phase -o phase.svg
# Submit it again after a task was cut short: each goes on from its own file.
#SBATCH --array=1-16
#SBATCH --cpus-per-task=1
#SBATCH --mem=3G
#SBATCH --time=01:00:00

exec nqueens compare 14 --generate diagonals --count 6..16 --samples 100 --min-free 4 \
    --engine sat,mrv --seeds 1 --timeout 60 --memory 2G \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" -o "shard-$SLURM_ARRAY_TASK_ID.jsonl"
