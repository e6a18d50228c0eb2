from numba.core.caching import CacheImpl

from spades_teach.sim.compiled import compiled


def doubled(number):
    return 2 * number


def test_it_compiles_where_no_cache_can_be_written(monkeypatch):
    monkeypatch.setattr(CacheImpl, "_locator_classes", [])
    assert compiled(doubled)(21) == 42 and compiled(doubled).signatures
