"""Lessons inside other programs: a Jupyter notebook, or a site that MkDocs or Sphinx builds."""
