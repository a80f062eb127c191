"""Under Wine 8, Qt crashes while it asks for the desktop's theme."""

from PySide6.QtGui import QGuiApplication

QGuiApplication.setDesktopSettingsAware(False)
