"""A lesson's words, as the window and the page both show them: Markdown, formulas, code and translations."""
