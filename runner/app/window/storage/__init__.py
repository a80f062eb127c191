"""What outlives the window: drafts, own copies, preferences and progress."""
