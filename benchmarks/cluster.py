"""A local Dask cluster gives the same results as one process: python -m benchmarks.cluster

It needs `pip install distributed`.
"""

import numpy as np
from distributed import Client, LocalCluster

from spades_teach import match, simulate

if __name__ == "__main__":
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        rounds = simulate(200_000, seed=1, executor=client.get_executor())
        games = match("normal", "easy", games=10, executor=client.get_executor())
    np.testing.assert_equal(vars(rounds), vars(simulate(200_000, seed=1)))
    assert games == match("normal", "easy", games=10)
    print(f"The same on the cluster and in one process:\n{rounds}\n{games}")
