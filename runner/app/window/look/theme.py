"""The light and the dark look."""

import os
from functools import lru_cache
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

_TICK = Path(__file__).with_name("tick.svg").as_posix()
_ROLES = ["panel", "well", "field", "line", "text", "faint", "accent", "on_accent", "good", "bad", "warn"]
_THEMES = {
    "light": "#ffffff #e9ebef #f4f5f7 #d5d9e0 #1d2330 #636b7a #2463eb #ffffff #15803d #c0262d #9a5b00",
    "dark": "#1c1f26 #111318 #272b34 #363c48 #e4e7ed #98a1b2 #6ea0ff #0d1220 #5fd38a #ff8585 #f2be5c",
}
_STYLE = Template("""
QMenuBar, #bar { background: $panel; }
QMenuBar { border-bottom: 1px solid $line; }
QSplitter::handle { background: $line; }
#well { background: $well; }
#bar { border-top: 1px solid $line; }
#title { font-size: ${title}pt; font-weight: bold; }
#subtitle { font-size: ${subtitle}pt; font-weight: bold; }
#strong { font-weight: bold; }
#heading { color: $faint; font-weight: bold; }
#faint, #status { color: $faint; }
#status { padding-left: 6px; }
#edited { color: $warn; }
#value { background: $field; color: $accent; border-radius: 4px; padding: 1px 3px; }
#key { background: $field; border: 1px solid $line; border-radius: 4px; padding: 0 4px; }
#task { background: $field; border-bottom: 1px solid $line; }
#task QScrollArea, #task QScrollArea > QWidget > QWidget, QTextBrowser { background: transparent; }
#task QPushButton { background: $panel; padding: 4px 10px; }
#onward, #back { background: $accent; border-color: $accent; color: $on_accent; font-weight: bold; }
#onward:focus, #back:focus { border-color: $text; }
#back { padding: 3px 10px; }
QProgressBar { background: $line; border: none; border-radius: 2px; }
QProgressBar::chunk { background: $good; border-radius: 2px; }
#message { background: $field; border-left: 3px solid $accent; padding: 9px 12px; }
#verdict { background: $field; border-left: 3px solid $warn; padding: 9px 12px; }
#verdict[solved="true"] { border-color: $good; color: $good; font-weight: bold; }
#verdict[outdated="true"] { border-color: $line; color: $faint; }
#banner { background: $panel; color: $warn; border: none; border-top: 2px solid $warn; padding: 6px; }
#banner[failed="true"] { color: $bad; border-color: $bad; }
QPushButton { background: $field; border: 1px solid $line; border-radius: 6px; padding: 6px 14px; }
QPushButton:hover, QPushButton:focus { border-color: $accent; }
QPushButton:pressed { background: $line; }
QPushButton:disabled { color: $faint; }
QToolButton { border: none; border-radius: 5px; padding: 5px 9px; }
QToolButton:hover, QToolButton:focus { background: $field; }
QTabWidget::pane { border: none; border-top: 1px solid $line; }
QTabBar::tab { background: transparent; color: $faint; padding: 9px 12px; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: $text; border-color: $accent; }
#files::tab { padding: 5px 10px; border: none; border-radius: 5px; }
#files::tab:selected { background: $field; }
QTabBar { qproperty-drawBase: 0; }
QSlider { min-height: 20px; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: $line; }
QSlider::sub-page:horizontal { border-radius: 2px; background: $accent; }
QSlider::handle:horizontal { width: 16px; margin: -6px 0; border-radius: 8px; background: $accent; }
QSlider::handle:horizontal:focus { background: $text; }
QRadioButton::indicator, QCheckBox::indicator { width: 14px; height: 14px; border: 1px solid $faint; }
QCheckBox::indicator { border-radius: 3px; }
QRadioButton::indicator { border-radius: 8px; }
QRadioButton::indicator:checked { width: 6px; height: 6px; border: 5px solid $accent; }
QCheckBox::indicator:checked { background: $accent; border-color: $accent; image: url("$tick"); }
QLineEdit { border: 1px solid $line; border-radius: 5px; padding: 4px; }
QLineEdit[failed="true"] { border-color: $bad; }
QTreeWidget, QPlainTextEdit, QScrollArea { border: none; outline: none; }
#course { padding: 0 0 0 6px; }
#course::item { padding: 4px 2px; }
#course::item:has-children { padding: 7px 2px; }
#course::item:hover, #course::item:focus { background: $field; color: $text; }
#course::item:selected { background: $well; color: $accent; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")
_Role = QPalette.ColorRole
_PALETTE = {
    "panel": [_Role.Window, _Role.Base, _Role.ToolTipBase],
    "field": [_Role.Button, _Role.AlternateBase],
    "text": [_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText],
    "faint": [_Role.PlaceholderText],
    "accent": [_Role.Highlight, _Role.Link, _Role.Accent],
    "on_accent": [_Role.HighlightedText],
}
colours: dict[str, str] = {}


def is_dark_by_default() -> bool:
    asked = os.environ.get("LESSON_RUN_THEME")
    return asked == "dark" if asked else QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


@lru_cache(maxsize=1)  # Qt restyles every widget, even for the look that they have already.
def apply(is_dark: bool, zoom: int = 0) -> None:
    """`zoom` is how many points larger the text is."""
    colours.update(zip(_ROLES, _THEMES["dark" if is_dark else "light"].split(), strict=True))
    palette = QPalette(QColor(colours["field"]), QColor(colours["panel"]))
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, QColor(colours[name]))
            if name == "text":
                palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours["faint"]))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setPointSizeF(max(font.pointSizeF(), 10) + zoom)
    application.setFont(font)
    application.setPalette(palette)
    application.setStyleSheet(
        _STYLE.substitute(colours, tick=_TICK, title=font.pointSizeF() * 1.8, subtitle=font.pointSizeF() * 1.2)
    )


def reading_font() -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * 1.1)
    return font


def counterparts() -> dict[str, str]:
    """Maps each colour of the light theme to the one that the present theme has in its role."""
    return {light: colours[role] for role, light in zip(_ROLES, _THEMES["light"].split(), strict=True)}


def code_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(max(round(QFontInfo(QApplication.font()).pixelSize() * 0.92), 12))
    return font
