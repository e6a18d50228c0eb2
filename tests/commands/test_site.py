import pytest

from spades_teach.cli import main


def test_without_npm_the_site_says_so_before_it_builds_anything(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"needs npm.*Install Node\.js"):
        main(["site", "--output", str(tmp_path)])
    assert list(tmp_path.iterdir()) == []
