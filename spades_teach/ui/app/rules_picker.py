"""The part of a screen that chooses the rules: a mode, its options, and house rules."""

from typing import TYPE_CHECKING

from spades_teach.engine import SpadesError
from spades_teach.engine.errors import tidy
from spades_teach.records.names import read_name

from ..forms import Event, chips, pressed, text_box
from ..panels import button
from ..rulebook import summary
from ..rules_form import WORDING, rule_fields, with_option
from ..surface import alert
from .modes import LENGTHS, MODES, OTHER_PRESETS, Mode
from .screen import Screen, actions, bullets, confirmation, note, primary, section

if TYPE_CHECKING:
    from .shell import App


class RulesPicker(Screen):
    """A screen that starts something with the `rules` chosen on it."""

    start_label, footnote = "Deal", ""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.house = {name: Mode(rules) for name, rules in app.house_rules.read().items()}
        self.more = self.asking = False
        remembered = app.settings.read().mode
        self._choose(remembered if remembered in self.modes else "Classic")

    @property
    def modes(self) -> dict[str, Mode]:
        return self.house | MODES | OTHER_PRESETS

    def players(self) -> str:
        """The part that asks who is playing."""
        raise NotImplementedError

    def body(self) -> str:
        cards = "".join(
            button(
                f"<b>{name}</b> <small>{mode.about}</small>",
                f"mode {name}",
                kind="sp-mode",
                extra=pressed(name == self.mode),
            )
            for name, mode in MODES.items()
        )
        others = {name: name for name in (*OTHER_PRESETS, *self.house)}
        length = chips("Length", "rule max_rounds", LENGTHS, str(self.rules.max_rounds))
        brief = section("The rules in brief", bullets(summary(self.rules)))
        start = primary(self.start_label, "start") + (self.footnote and note(self.footnote))
        return (
            f'<div class="sp-modes" role="group" aria-label="Mode">{cards}</div>'
            f'<div class="sp-columns"><div>{chips("Other rules", "mode", others, self.mode)}'
            f"{length}{self.players()}<div>{self._options()}</div></div>"
            f'<div class="sp-brief">{brief}{start}</div></div>'
        )

    def _options(self) -> str:
        toggle = button(
            "Fewer options" if self.more else "More options",
            "more",
            extra=f'data-key="more" aria-expanded="{str(self.more).lower()}"',
        )
        forget = button("Forget these house rules", "ask forget") * (self.mode in self.house)
        if self.asking:
            forget = confirmation(f"Forget the rules kept as {self.mode}?", "Forget", "forget")
        shown = [option for option in WORDING if option != "sides"]
        fields = rule_fields(self.rules, shown, self.refusals) if self.more else ""
        offers = "".join(
            chips(
                WORDING[option].label,
                f"rule {option}",
                {str(value): text for value, text in choices.items()},
                str(getattr(self.rules, option)),
            )
            + alert(self.refusals.get(option, ""))
            for option, choices in self.modes[self.mode].offers.items()
        )
        name = text_box("house", placeholder="Name these rules", label="Name for these house rules")
        keep = f'<div class="sp-inline" data-enter="keep">{name}{button("Keep", "keep")}</div>'
        return (
            f"<div>{'' if self.more else offers}</div>{actions(toggle, forget)}"
            f"<div>{fields}</div>{keep if self.more or offers else ''}"
        )

    def _choose(self, mode: str) -> None:
        self.mode, self.rules, self.asking = mode, self.modes[mode].rules, False
        self.refusals: dict[str, str] = {}

    def on_mode(self, event: Event) -> None:
        length = self.rules.max_rounds if self.mode not in self.house else None
        self._choose(event.what)
        self.rules = self.rules.change(max_rounds=self.rules.max_rounds or length)

    def on_rule(self, event: Event) -> None:
        option, _, chip = event.what.partition(" ")
        try:
            self.rules, self.refusals = with_option(self.rules, option, chip or event.value), {}
        except SpadesError as refusal:
            self.refusals = {option: str(refusal)}

    def on_more(self, event: Event) -> None:
        self.more = not self.more

    def on_keep(self, event: Event) -> None:
        name = read_name(event.fields["house"])
        if tidy(name) in map(tidy, MODES | OTHER_PRESETS):
            raise SpadesError(f"{name} is already on the menu. Choose another name.")
        self.app.house_rules.keep(name, self.rules)
        self.house = {name: Mode(rules) for name, rules in self.app.house_rules.read().items()}
        self._choose(name)
        self.app.news = f"Kept as {name}, under Other rules."

    def on_ask(self, event: Event) -> None:
        self.asking = bool(event.what)

    def on_forget(self, event: Event) -> None:
        self.app.house_rules.forget(self.mode)
        self.house.pop(self.mode, None)
        self._choose("Classic")
