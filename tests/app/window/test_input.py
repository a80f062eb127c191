import numpy as np
import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QColorDialog, QFileDialog, QLabel, QPushButton, QRadioButton, QSlider

from tests.helpers import BLACK, BLUE, WHITE

CONTROLS = """
canvas: {size: [200, 200], background: tint}
state: {level: 0, pet: 0, on: false, tint: black, presses: 0}
controls:
  - {type: slider, bind: level, min: 0, max: 10, step: 0.5}
  - {type: choice, bind: pet, options: [Cat, Dog]}
  - {type: toggle, bind: on}
  - {type: color, bind: tint}
  - {type: button, label: All, set: {level: 99, pet: 0, on: true}}
  - {type: key, key: Left, label: Count, set: {presses: presses + 1}}
  - {type: key, key: p, set: {presses: presses + 10}}
  - {type: readout, text: "level {level}"}
"""


@pytest.mark.scaled
def test_a_drag_turns_the_cube(open_window):
    user = open_window("rotate")
    before = user.pixel(170, 240)
    user.drag(user.canvas, (100, 300), (220, 100))
    user.until(lambda: not user.value("mouse_down") and user.value("yaw"))
    assert (user.value("pitch"), user.value("yaw")) == pytest.approx((-50, 30), abs=0.2)
    assert user.pixel(170, 240) != before


@pytest.mark.scaled
def test_picks_land_on_the_pixel_and_two_quick_ones_both_count(open_window, write):
    user = open_window(write("""
        canvas: {size: [301, 203]}
        camera: pixels
        state: {hits: 0}
        geometry: {shape: quad, size: 6, center: [280, 180]}
        interaction: {mode: pick-object, set: {hits: hits + 1}, message: "<b>hit</b> {hits}"}
    """))  # fmt: skip
    assert (user.pixel(280, 180), user.pixel(280, 185)) == (WHITE, BLACK)
    user.click(user.canvas, 280, 185)
    user.point(user.canvas, 280, 180)
    user.do("click", "--repeat", 2, "--delay", 30, 1)
    user.until(lambda: user.window.stage.message.text() == "<b>hit</b> 2")


@pytest.mark.scaled
def test_a_face_number_in_alpha_survives_the_window(open_window):
    user = open_window("pick-face")
    user.do("key", "ctrl+p", "key", "ctrl+r")
    user.click(user.canvas, 200, 200)
    user.until(lambda: user.value("face") == 2)
    assert user.pixel(200, 200) == WHITE


def test_the_wheel_zooms(open_window):
    user = open_window("indexed-cube")
    user.point(user.canvas, 50, 50)
    user.do("click", 4)
    user.until(lambda: user.value("zoom") == pytest.approx(1.1))


def test_widgets_set_their_variables_and_follow_them(open_window, write):
    user = open_window(write(CONTROLS))
    (slider,), (cat, dog), (box,), (swatch, button) = map(
        user.controls, [QSlider, QRadioButton, QCheckBox, QPushButton]
    )
    user.drag(slider, (8, 10), (slider.width() // 2, 10))
    user.click(dog)
    user.until(lambda: (user.value("level"), user.value("pet")) == (5, 1))
    user.click(button)
    user.until(lambda: (slider.value(), cat.isChecked(), dog.isChecked(), box.isChecked()) == (20, True, False, True))
    assert "level 99" in [label.text() for label in user.controls(QLabel)]
    user.click(box)
    user.until(lambda: user.value("on") == 0)
    user.click(swatch)
    user.until(lambda: user.controls(QColorDialog))
    user.controls(QColorDialog)[0].setCurrentColor(QColor("blue"))
    user.controls(QColorDialog)[0].accept()
    assert user.pixel() == BLUE


def test_a_lessons_keys_work_with_a_slider_focused_and_are_listed(open_window, write):
    user = open_window(write(CONTROLS))
    (slider,) = user.controls(QSlider)
    user.drag(slider, (8, 10), (slider.width() // 2, 10))
    user.until(slider.hasFocus)
    user.do("key", "Left", "key", "p", "key", "shift+p")
    user.until(lambda: user.value("presses") == 21)
    assert (user.value("level"), user.opened.is_paused) == (5, False)
    assert {"Left", "Count"} <= {label.text() for label in user.controls(QLabel)}


def test_pause_step_and_reset(open_window):
    user = open_window("spin")
    user.until(lambda: user.value("angle") > 5)
    user.do("key", "ctrl+p")
    user.until(lambda: user.opened.is_paused)
    angle = user.value("angle")
    user.do("key", "ctrl+period")
    user.until(lambda: user.value("angle") == pytest.approx(angle + 45 / 60))
    user.do("key", "ctrl+r")
    user.until(lambda: (user.value("angle"), user.value("time")) == (0, 0))


def test_a_still_lesson_is_not_redrawn(open_window):
    user, paints = open_window("rotate"), []
    user.qtbot.wait(600)
    user.window.area.canvas.painted.connect(lambda: paints.append(1))
    user.point(user.canvas, 50, 50)
    user.qtbot.wait(400)
    assert paints == []
    user.drag(user.canvas, (50, 50), (60, 60))
    user.until(lambda: paints)


@pytest.mark.parametrize("camera", ["perspective", "none"])
def test_resizing_does_not_stretch_and_edges_are_smooth(open_window, write, camera):
    user = open_window(
        write(f"canvas: {{size: [300, 300]}}\ncamera: {camera}\ngeometry: {{shape: sphere, size: 1.5}}\nlit: false")
    )
    user.window.resize(1500, 700)
    user.until(lambda: user.canvas.height() > 500)
    image = user.canvas.grabFramebuffer()
    red = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[:, :, 1]
    assert red.any(axis=0).sum() == pytest.approx(red.any(axis=1).sum(), abs=2)
    assert len(np.unique(red)) > 2


def test_saving_a_screenshot(open_window, tmp_path, monkeypatch):
    from PIL import Image

    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: dialog.selectFile(str(tmp_path / "shot")) or 1)
    user = open_window("indexed-cube")
    user.do("key", "ctrl+shift+s")
    user.until((tmp_path / "shot.png").exists)
    assert Image.open(tmp_path / "shot.png").getpixel((160, 200)) == (102, 102, 255)


def test_keys_are_held_until_they_come_up_or_the_focus_goes(open_window, write):
    user = open_window(write("geometry: quad\ncolor: [held(W), held(Shift), 0]"))
    user.do("keydown", "w", "keydown", "Shift_L")
    user.until(lambda: user.pixel() == (255, 255, 0))
    user.do("keyup", "Shift_L")
    user.until(lambda: user.pixel() == (255, 0, 0))
    (other := QSlider()).show()
    other.activateWindow()
    user.until(lambda: user.pixel() == (0, 0, 0))
    user.do("keyup", "w")
    other.close()


def test_hover_ends_when_the_pointer_leaves_the_canvas(open_window, write):
    user = open_window(write("geometry: quad\ninteraction: hover\ncolor: [hovered, 0, 0]"))
    user.point(user.canvas, 30, 30)
    user.until(lambda: user.pixel() == (255, 0, 0))
    user.point(user.window.lesson, 30, 30)
    user.until(lambda: user.pixel() == (0, 0, 0))


def test_every_move_of_a_stroke_is_painted_even_with_no_frame_between(open_window):
    user = open_window("paint")
    for event, point in [("press", (50, 50)), ("move", (150, 50)), ("move", (150, 150)), ("release", (150, 150))]:
        user.opened.send(lambda player, event=event, point=point: getattr(player, event)(point))
    user.window.resize(user.window.width() - 40, user.window.height())
    user.until(lambda: user.window.area.canvas.scale < 1)
    scale = user.window.area.canvas.scale
    user.until(lambda: user.pixel(100 * scale, 50 * scale) == user.pixel(150 * scale, 100 * scale) == (255, 99, 71))


def test_text_follows_its_object_and_lets_the_pointer_through(open_window):
    user = open_window("bezier")
    user.drag(user.canvas, (240, 80), (260, 180))
    user.until(
        lambda: ("P1", 260, 156) in [(it.text, *map(round, it.centre)) for it in user.window.area.canvas.captions.shown]
    )
