from fractions import Fraction

from runner.assets.images.comparing import Target
from runner.source import bundled


def test_the_target_and_the_picture_are_of_one_moment(open_window, cli, tmp_path):
    assert cli(bundled.EXERCISES / "transform-order.yaml", "--handout", "out")[0] == 0
    user = open_window(own := tmp_path / "out/transform-order.yaml")
    opened, moments = user.opened, user.window.area.moments

    def agrees():
        opened.live.make_current()
        picture = opened.live.graphics.renderer.picture(opened.live.player.state)
        return not Target(opened.live.target_picture(), is_stored=True).compare(picture).complaint

    user.until(lambda: "Nothing has changed" in user.window.verdict.text.text())
    assert (opened.live.player.time, opened.is_paused, moments.back.isVisible()) == (Fraction("0.7"), True, False)
    assert not agrees()
    spin, out = "rotate(60 * time, 0, 0, 1)", "translate(0.6, 0, 0)"
    own.write_text(own.read_text(encoding="utf-8").replace(f"{out} * {spin}", f"{spin} * {out}"), encoding="utf-8")
    user.until(lambda: "Solved" in user.window.verdict.text.text())
    assert agrees()

    user.do("key", "ctrl+p")
    user.until(moments.back.isVisible)
    user.click(moments.list)
    user.do("key", "Down", "Return")
    user.until(lambda: opened.live.player.time == Fraction("1.9"))
    assert (agrees(), opened.is_paused, moments.back.isVisible()) == (True, True, False)
    assert user.window.commands["Pause"].text() == "Play"
