from jare_engine import VARIANTS


def test_self_play_teaches_a_network_to_beat_the_plain_evaluation(tmp_path):
    from benchmarks.engine.players import Computer, play
    from jare_engine.ai.arena import Score
    from jare_engine.ai.encoding import WEIGHTS
    from jare_engine.ai.levels import Level
    from jare_engine.ai.searcher import Searcher
    from jare_engine.ai.tuning.__main__ import tune

    for shipped in WEIGHTS.glob("*.npz"):
        (tmp_path / shipped.name).write_bytes(shipped.read_bytes())
    output = tmp_path / "morris9.npz"
    output.unlink()
    settings = {"rounds": 4, "positions": 6_000, "nodes": 50, "seed": 1}
    tune(VARIANTS["morris9"], start=None, output=output, **settings)

    learned = Computer(Level(nodes=100), 1, Searcher(tmp_path))
    plain = Computer(Level(nodes=100, learned=False), 2)
    assert Score.of(play(learned, plain, "morris9", 100)).share > 0.55
