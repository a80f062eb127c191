"""The Trace tab, which tells why a pixel has its colour."""
