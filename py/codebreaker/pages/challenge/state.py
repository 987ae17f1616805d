"""Two players at a distance: breaking the code in a link, or setting one to send."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from codebreaker.pages.duel.duel import Duel
from codebreaker.pages.duel.link import ID_BYTES
from codebreaker.pages.duel.save import SavedDuels, address_of
from codebreaker.rules.board import Board, RuleError
from codebreaker.rules.challenge_link import SET, ChallengeLink
from codebreaker.rules.game import Game
from codebreaker.rules.notation import dump_board, load_board
from codebreaker.shell.address import first_word
from codebreaker.shell.device import Device
from codebreaker.shell.effects import ClearMessages
from codebreaker.shell.events import Confirmable, Event
from codebreaker.shell.shapes import Json, typed
from codebreaker.shell.store import Exported, Format, Holds, unchanged
from codebreaker.table.attempts import CHALLENGES, Attempt, Attempts
from codebreaker.table.deal import CountsFor, Deal, turn_key
from codebreaker.table.invitation import GameScore, SentLinks
from codebreaker.table.moves import ChangeBoard, Play
from codebreaker.table.state import TableMode

SLOT = "challenge"
OUTGOING_KEY = "outgoing"
READY = "ready"
"""Ends the address of the link that was last made here. On any other device, that address opens the challenge."""


@dataclass(frozen=True)
class Outgoing:
    board: Board = field(default_factory=Board)
    """The board on which a code is being set."""
    link: ChallengeLink | None = None

    @classmethod
    def load(cls, data: Json) -> "Outgoing":
        link = None if data["link"] is None else ChallengeLink.read(typed(data["link"], str))
        return cls(load_board(data["board"]), link)

    def dump(self) -> Json:
        return {"board": dump_board(self.board), "link": self.link.token if self.link else None}


OUTGOING: Format[Outgoing] = Format(
    Outgoing.load,
    Outgoing.dump,
    (unchanged,),
    keys=OUTGOING_KEY,
    export=Exported(Holds.CHALLENGES, lambda ours, theirs: ours if ours.link else theirs),
)


@dataclass(frozen=True)
class SendOneBack(Confirmable, kind="send_one_back"):
    pass


class LinkMade(NamedTuple):
    pass


class Finished(NamedTuple):
    game: Game
    to_beat: GameScore


News = LinkMade | Finished


class Challenge(TableMode):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._attempts = Attempts(device.store, CHALLENGES)
        self._sent = SentLinks(device.store)
        self.duels = SavedDuels(device.store)
        self.link: ChallengeLink | None = None
        """The friend's link that is open."""
        self.refusal: RuleError | None = None
        self._showing_made = False
        self._blank_codes = 0
        """How often the code that is being set has had to start again."""
        self._last_board = Board()

    @property
    def _outgoing(self) -> Outgoing:
        return self._store.read(OUTGOING_KEY, OUTGOING) or Outgoing()

    @property
    def board(self) -> Board:
        return self._outgoing.board

    @property
    def made(self) -> ChallengeLink | None:
        return self._outgoing.link if self._showing_made else None

    @property
    def setting_turn(self) -> str:
        return turn_key(SLOT, f"new{self._blank_codes}", "code")

    @property
    def to_beat(self) -> GameScore | None:
        """None if the link was made here."""
        link = self.link
        is_own = not link or link in self._sent or link == self._outgoing.link
        return GameScore(link.rows, link.helped) if link and not is_own else None

    @property
    def deal(self) -> Deal | None:
        if not (link := self.link):
            return None

        def keep(game: Game) -> None:
            self._attempts.write(link.token, Attempt(game), self.now.wall)
            if game.over and self.to_beat:
                self._outbox.announce(Finished(game, self.to_beat))

        saved = self._attempts.read(link.token)
        game = saved.game if saved else Game.new(link.board, link.code, link.row_limit)
        return Deal(SLOT, link.token, game, keep, CountsFor.OPPONENT)

    def show(self, argument: str) -> None:
        answered, self.link, self.refusal = self.link, None, None
        made, words = self._outgoing.link, argument.lower().split("-")[:2]
        self._showing_made = made is not None and list(map(first_word, words)) in (
            [READY],
            [made.token, READY],
        )
        if not argument and answered:
            self._set_board(answered.board)
        elif first_word(argument) == READY and not made:
            self.refusal = RuleError(
                "This address has no code in it. Ask your friend to tap Copy link, and to send you that."
            )
        elif argument and not self._showing_made:
            self._open(argument)

    def _open(self, argument: str) -> None:
        try:
            self.link = ChallengeLink.read(argument)
        except RuleError as refusal:
            self.refusal = refusal
            return
        # It is saved at once, so that the menu leads back to it even before its first row.
        if (deal := self.deal) and not self._attempts.peek(self.link.token):
            deal.keep(deal.game)
        self._attempts.fold(but=self.link.token)

    def _set_board(self, board: Board) -> None:
        if board != self.board:
            self._store.write(OUTGOING_KEY, OUTGOING, replace(self._outgoing, board=board))

    def handle(self, event: Event) -> None:
        match event:
            case Play() if not self.link and event.turn == self.setting_turn:
                self._make_link(event.pegs)
            case ChangeBoard() if not self.link:
                self._set_board(event.change.applied_to(self.board))
                event.close_chooser(self._dialogs)
            case SendOneBack():
                self._begin_duel(event)
            case _:
                super().handle(event)

    def _begin_duel(self, event: SendOneBack) -> None:
        """A challenge begins one duel on this device, however often it is answered."""
        link, deal = self.link, self.deal
        if not (link and deal and deal.game.over and self.to_beat):
            return
        if not (duel := self.duels.begun_by(link)):
            if not self.duels.make_room(event, self._dialogs):
                return
            duel = Duel.after(link, deal.game, self._rng.randbytes(ID_BYTES).hex())
            self.duels.write(duel, self.now.wall)
        self._navigation.go_to(address_of(duel.id))

    def _make_link(self, pegs: tuple[int, ...]) -> None:
        link = ChallengeLink(self.board, self.board.as_code(pegs), SET, False, self._rng.randbytes(2))
        self._store.write(OUTGOING_KEY, OUTGOING, Outgoing(self.board, link))
        self._sent.add(link)
        self._showing_made = True
        self._blank_codes += 1
        self._navigation.correct(f"#challenge={link.token}-{READY}")
        self._outbox.add(ClearMessages())
        self._outbox.announce(LinkMade())

    def update(self, on_screen: bool) -> None:
        if on_screen and not self.link and self.board != self._last_board:
            self._last_board = self.board
            self._blank_codes += 1
        super().update(on_screen)
