from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from spades_teach import Rules, SpadesError, score, simulate
from spades_teach.engine import PRESETS
from spades_teach.sim import rounds, tables
from spades_teach.sim.compiled import compiled

BLINDS = Rules(blind_nil="always", blind_six=True, minimum_bid=4, failed_nil_tricks="ignore")


@pytest.mark.parametrize("rules", [*map(Rules.preset, PRESETS), BLINDS], ids=repr)
def test_compiled_and_plain_rounds_agree_and_the_engine_scores_them_the_same(rules):
    given = 150, len(rules.teams), not rules.break_spades
    given += (*tables.auction_tree(rules), tables.score_table(rules), 7)
    plain = rounds.random_rounds(*given)
    np.testing.assert_equal(compiled(rounds.random_rounds)(*given), plain)
    for points, codes, tricks in zip(*(part.tolist() for part in plain), strict=True):
        sheet = score([tables.CODED[code] for code in codes], tricks, rules)
        assert list(sheet.points) == points


def test_a_seed_gives_the_same_rounds_on_any_executor():
    alone = simulate(25_000, seed=1)
    with ThreadPoolExecutor(2) as pool:
        np.testing.assert_equal(vars(simulate(25_000, seed=1, executor=pool)), vars(alone))
    assert (alone.scores != simulate(25_000, seed=2).scores).any()
    assert (alone.scores[:10_000] != alone.scores[10_000:20_000]).any()


def test_the_rounds_are_fair():
    run = simulate(100_000, seed=1)
    assert run.scores.shape == (100_000, 2) and (run.tricks.sum(axis=1) == 13).all()
    assert run.tricks.mean(axis=0) == pytest.approx([3.25] * 4, abs=0.05)
    assert np.bincount(run.bids[:, 0]) / 100_000 == pytest.approx([1 / 14] * 14, abs=0.004)


def test_every_card_is_as_likely_to_go_to_every_seat():
    hands, luck, counts = [0] * 4, 1, np.zeros((4, 52))
    for _ in range(4_000):
        luck = rounds.deal(list(range(52)), hands, luck)
        counts += np.array(hands)[:, None] >> np.arange(52) & 1
    assert counts / 4_000 == pytest.approx(np.full((4, 52), 0.25), abs=0.03)


@pytest.mark.parametrize(
    "given", [{"rounds": 0}, {"rounds": 10**12}, {"rules": "clasic"}, {"executor": 4}]
)
def test_bad_input_is_refused(given):
    with pytest.raises(SpadesError):
        simulate(**given)
