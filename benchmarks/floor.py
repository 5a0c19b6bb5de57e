"""Times one counting pass over all rows and columns: python -m benchmarks.floor URL"""

import json
import sys
import time

import sqltree
from benchmarks.table import TABLE, TARGET
from sqltree.db.snapshot import Snapshot, with_snapshot
from sqltree.kinds.training import Trainer
from sqltree.options.training import Training

workspace = sqltree.connect(sys.argv[1])
trainer = Trainer.checked(workspace.database, Training(TABLE, TARGET))


def one_pass(snapshot: Snapshot) -> float:
    target = trainer.target(snapshot)
    counter = trainer.profiled(snapshot, target).counter
    start = time.perf_counter()
    counter.count_by([()], target.n, None, 1)
    return time.perf_counter() - start


print(json.dumps({"seconds": with_snapshot(workspace.database, one_pass)}))
