from dataclasses import FrozenInstanceError

import pytest

from spades_teach import Game, Hand, Rules, SpadesError, Suit, Trick
from tests.strategies import after

HANDS = ["AS 2S KH 3D", "5S AH 4H 9D", "KS 3S 8C 7C", "QH 2H AD AC"]


def playing(*cards, rules="standard", hands=HANDS):
    return after(Game(rules, hands=hands), 1, 1, 1, 1, *cards)


@pytest.mark.parametrize(
    ("game", "legal"),
    [
        (playing(), "KH 3D"),
        (playing(rules="capped"), "AS 2S KH 3D"),
        (playing("KH"), "AH 4H"),
        (playing("KH", "AH"), "KS 3S 8C 7C"),
        (playing("KH", "AH", "3S", "2H"), "KS 8C 7C"),
        (playing("KH", "AH", "7C", "2H"), "4H 9D"),
        (playing(hands=["2S 3S", "2H 3H", "2D 3D", "2C 3C"]), "2S 3S"),
    ],
)
def test_legal_cards(game, legal):
    assert Hand(game.legal_actions()) == Hand(legal)


@pytest.mark.parametrize(
    ("cards", "winner", "reason"),
    [
        ("3H KH AC 2H", 1, "it is the highest heart, the suit led"),
        ("2D AH AC KC", 0, "it is the only diamond, the suit led"),
        ("AH 2S KH QH", 1, "it is the only spade, and spades are trumps"),
        ("AH 2S KH 3S", 3, "it is the highest spade, and spades are trumps"),
        ("4S 2S AH 3S", 0, "it is the highest spade, the suit led"),
    ],
)
def test_who_wins(cards, winner, reason):
    assert (Trick(0, cards).winner, Trick(0, cards).reason) == (winner, reason)


@pytest.mark.parametrize(
    ("game", "card", "says"),
    [
        (playing("KH"), "5S", "You hold a heart, so you must follow suit"),
        (playing(), "AS", "Spades are not broken"),
        (playing(), "AH", "You do not hold A♥"),
        (playing(), "ZZ", "neither a card nor a bid"),
    ],
)
def test_a_refused_card(game, card, says):
    with pytest.raises(SpadesError, match=says):
        game.play(card)


def test_out_of_turn():
    with pytest.raises(SpadesError, match="It is North's turn, so East must wait"):
        playing().play("AH", seat="east")
    assert playing().view("east").legal_actions() == ()


@pytest.mark.parametrize(
    ("start", "says"),
    [
        ({"hands": HANDS[:3]}, "list of 4"),
        ({"hands": "AS KS QS JS"}, "list of 4"),
        ({"hands": ["AS", "AS", "2C", "3C"]}, "North and East each hold A♠"),
        ({"hands": ["AS KS", "QS", "2C", "3C"]}, "North has 2 cards, East has 1 card"),
        ({"hands": [""] * 4}, "from 1 to 13"),
        ({"totals": [0, 0, 0]}, "North-South and East-West"),
        ({"bags": [10, 0]}, "from 0 to 9"),
        ({"dealer": 4}, "no seat"),
        ({"seed": "lucky"}, "A seed must be a whole number"),
        ({"rules": Rules(minimum_bid=4), "cards": 3}, "minimum bid of 4"),
    ],
)
def test_a_bad_start(start, says):
    with pytest.raises(SpadesError, match=says):
        Game(**start)


def test_a_game_is_a_value():
    game = playing()
    assert game.play("KH") == game.play("K♥") != game == playing()
    assert len({game, playing()}) == 1
    with pytest.raises(FrozenInstanceError):
        game.hands = ()


def test_rounds_follow_one_another():
    game = Game(hands=["AS", "2H", "3H", "4H"], totals=[10, 20])
    with pytest.raises(SpadesError, match="not over"):
        game.next_round()
    over = after(game, 1, 1, "AS", "2H", "3H", "4H")
    assert (over.round_over, over.to_move, over.totals) == (True, None, (20, 10))
    with pytest.raises(SpadesError, match="Deal the next round"):
        over.play("AS")
    second = over.next_round()
    assert (second.round_number, second.dealer, second.to_move) == (2, 0, 1)
    assert (second.totals, second.sheets) == ((20, 10), (over.sheet,))


def test_a_finished_game_deals_no_more():
    game = Game(Rules(max_rounds=1), hands=["AS", "2H", "3H", "4H"])
    with pytest.raises(SpadesError, match="game is over"):
        after(game, 1, 1, "AS", "2H", "3H", "4H").next_round()


def test_voids_are_shown_by_not_following_and_by_leading_spades_unbroken():
    assert playing("KH", "AH", "7C").voids("south") == {Suit.HEARTS}
    forced = playing("2S", hands=["2S 3S", "2H 3H", "2D 3D", "2C 3C"])
    assert forced.voids("north") == {Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS}
    assert playing("AS", rules="capped").voids("north") == set()


def test_a_seed_gives_the_same_deal_for_ever():
    assert str(Game(seed=7).hands[2]) == "Q♠ J♠ 10♠ 8♠ 3♠ A♥ 7♥ 2♥ 2♦ 10♣ 4♣ 3♣ 2♣"
    game = Game(seed=7)
    while not game.round_over:
        game = game.play(game.legal_actions()[game.bidding])
    assert str(game.next_round().hands[0]) == "Q♠ 9♠ 7♠ A♥ 10♥ A♦ J♦ 5♦ 4♦ 2♦ 10♣ 9♣ 6♣"
    assert Game().hands != Game().hands


def test_a_games_repr_shows_no_hand():
    assert repr(Game(seed=7)) == "<Game: round 1, North to bid, totals (0, 0)>"
    assert "sp-index" not in Game(seed=7)._repr_html_()
