import copy
import pickle
from pathlib import Path

import pytest

import pentad

DOUBLE_THREE = "h8 a1 i8 a3 j9 a5 j10 a7"


def test_a_foul_is_listed_and_refused() -> None:
    game = pentad.Game(DOUBLE_THREE, rule="renju")
    assert game.forbidden_moves == ["j8"]
    assert "j8" not in game.legal_moves
    assert len(game.legal_moves) == 225 - 8 - 1
    for move, cause in [("j8", "forbidden"), ("h8", "occupied"), ("p1", "off"), ("?", "not a")]:
        with pytest.raises(pentad.Error, match=cause):
            game.play(move)
    assert game.moves == DOUBLE_THREE.split()
    assert pentad.Game(DOUBLE_THREE).forbidden_moves == []


def test_a_game_is_played_to_its_end_and_back() -> None:
    game = pentad.Game("h8 a1 i8 a2 j8 a3 k8 g8")
    game.play((11, 7))
    result = game.result
    assert result is not None
    assert (result.winner, game.is_over, game.legal_moves) == ("black", True, [])
    with pytest.raises(pentad.Error, match="over"):
        game.play("o15")
    assert game.undo() == "l8"
    assert (game.result, game.to_move) == (None, "black")


def test_the_board_is_seen_from_the_top_left() -> None:
    game = pentad.Game("b1", size="7x5", rows="bottom")
    assert game.point("b1") == (1, 4)
    assert game.board[4] == [None, "black", None, None, None, None, None]


def test_an_opening_rule_limits_the_stones() -> None:
    assert pentad.Game(opening_rule="rif").legal_moves == ["h8"]
    assert len(pentad.Game("h8", opening_rule="rif").legal_moves) == 8
    with pytest.raises(pentad.Error, match="does not follow rif"):
        pentad.Game("h8 a1", opening_rule="rif")


def test_copies_are_games_of_their_own() -> None:
    game = pentad.Game("c3", rule="caro", size=9, black="a1", white="b2")
    twins = [copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for twin in [*twins, eval(repr(game), {"Game": pentad.Game})]:
        assert repr(twin) == repr(game)
        twin.play("d4")
    assert game.moves == ["c3"]


@pytest.mark.filterwarnings("ignore::pentad.InputWarning")
@pytest.mark.parametrize("extension", ["sgf", "lib", "pos", "psq", "txt"])
def test_each_format_reads_back(tmp_path: Path, extension: str) -> None:
    game, path = pentad.Game(DOUBLE_THREE, rule="renju"), tmp_path / f"game.{extension}"
    pentad.write(path, game)
    assert pentad.read(str(path)).board == game.board
    assert pentad.read(path.read_bytes(), name=path.name).board == game.board


def test_a_file_keeps_its_variations_and_comments() -> None:
    game = pentad.read("(;GM[4]DT[2020]RE[W+R];B[hh]C[五](;W[ii])(;W[ih]))".encode())
    assert (game.details, game.is_over) == ({"DT": "2020"}, False)
    game.players = ("Ann", "Bo]")
    written = pentad.to_bytes("game.sgf", game)
    assert all(part.encode() in written for part in ["C[五]", "W[ih]", "RE[W+"])
    assert pentad.read(written).players == ("Ann", "Bo]")


def test_a_damaged_game_is_an_error_unless_it_is_to_be_skipped() -> None:
    collection = b"(;GM[4];B[aa])(;GM[4];B[bb];W[bb])(;GM[4];B[cc])"
    with pytest.raises(pentad.Error, match=r"game 2.*occupied"):
        pentad.read_all(collection)
    with pytest.warns(pentad.InputWarning, match="game 2") as heard:
        games = pentad.read_all(collection, skip_damaged=True)
    assert heard[0].filename == __file__
    assert [game.moves for game in games] == [["a1"], ["c3"]]
    assert pentad.read(collection, game=3).moves == ["c3"]


def test_a_refusal_to_write_leaves_the_file_as_it_was(tmp_path: Path) -> None:
    path = tmp_path / "game.pos"
    with pytest.warns(pentad.InputWarning, match="cannot hold the rule"):
        pentad.write(path, pentad.Game("h8", rule="caro"))
    before = path.read_bytes()
    with pytest.raises(pentad.Error, match="several games"):
        pentad.write(path, [pentad.Game("a1"), pentad.Game("b2")])
    with pytest.raises(pentad.Error, match="only 15x15"):
        pentad.write(path, pentad.Game("a1", size=19))
    assert path.read_bytes() == before
