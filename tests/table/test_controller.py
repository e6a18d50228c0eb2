import random

import pytest
from hypothesis import given, settings

from spades_teach import Game, Rules, Seat, SpadesError
from spades_teach.table import Controller
from spades_teach.table.claim import can_claim
from spades_teach.table.names import named, seat_names
from tests.strategies import after, rounds


def first(view):
    return view.legal_actions()[-1 if view.face_down else view.bidding]


def seated(game, people=("south",)):
    controller = Controller(game, people, first)
    catch_up(controller)
    return controller


def catch_up(controller):
    while controller.bot_to_move:
        controller.move_bot()


def move(controller, action=None):
    seat = controller.game.to_move
    controller.play(first(controller.game.view(seat)) if action is None else action, seat)
    catch_up(controller)


def test_undo_takes_back_one_move_and_the_bots_replies():
    controller, seen = seated(Game(seed=1)), []
    while not controller.game.round_over:
        seen.append(controller.game)
        move(controller)
    controller = Controller(controller.game, ["south"])  # As after loading a saved game.
    for game in reversed(seen):
        controller.undo()
        assert controller.game == game
    with pytest.raises(SpadesError, match="nothing to undo"):
        controller.undo()


@pytest.mark.parametrize("choice", ["look", "blind nil"])
def test_undo_never_hides_cards_that_were_seen(choice):
    controller = seated(Game(Rules(blind_nil="always"), seed=1))
    move(controller, choice)
    assert not controller.can_undo
    move(controller)
    controller.undo()
    assert controller.game.view("south").hand
    assert not controller.can_undo


def test_undo_never_crosses_another_persons_turn():
    controller = seated(Game(seed=1), ["north", "south"])
    move(controller)
    move(controller)
    controller.undo()
    assert (controller.game.to_move, controller.can_undo) == (Seat.SOUTH, False)


def test_a_new_deal_keeps_the_score_and_can_be_undone():
    controller = seated(Game(seed=1, totals=[120, 80]))
    before = controller.game
    controller.new_deal()
    assert controller.game.totals == (120, 80)
    assert controller.game.hands != before.hands
    controller.undo()
    assert controller.game == before


def test_replay_deals_the_same_cards():
    controller = seated(Game(seed=1))
    move(controller)
    controller.replay()
    assert controller.game == Game(seed=1)


def test_a_cheating_bot_is_named_but_its_cards_are_not():
    controller = Controller(after(Game(seed=7), 1, 1, 1, 1), ["south"], lambda view: view.hand[0])
    with pytest.raises(SpadesError, match=r"^North's bot made an illegal move\.$"):
        controller.move_bot()


@settings(max_examples=300)
@given(rounds())
def test_a_claim_cannot_be_beaten(positions):
    luck = random.Random(0)
    for start in positions[:-1]:
        seat = start.to_move
        if can_claim(start.view(seat)):
            game = start
            while not game.round_over:
                legal = game.legal_actions()
                game = game.play(legal[0] if game.to_move == seat else luck.choice(legal))
            assert game.tricks_won[seat] == start.tricks_won[seat] + start.tricks_left


def test_claiming():
    def controller(south):
        hands = ["2H 3H", "4H 5H", south, "6H 7H"]
        return Controller(after(Game(hands=hands, dealer="east"), 1, 1, 0, 0), ["south"])

    sure = controller("AS KS")
    sure.claim(Seat.SOUTH)
    assert sure.game.tricks_won == (0, 0, 2, 0)
    with pytest.raises(SpadesError, match="every card you hold must win"):
        controller("AS QS").claim(Seat.SOUTH)


def test_names_stand_in_for_seats():
    names = seat_names({"north": " Zoë  K ", 2: r"\1 East"})
    assert names == ("Zoë K", "East", r"\1 East", "West")
    assert named("North-South won. North's trick.", names) == r"Zoë K & \1 East won. Zoë K's trick."
    with pytest.raises(SpadesError, match="up to 40"):
        seat_names(["x" * 41, "", "", ""])
