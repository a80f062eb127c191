"""Runs the open lesson: loading, the clock, reloads, trials and verdicts. It has no widgets."""
