- id: lesson-run
  name: Validate lessons
  entry: lesson-run --validate --strict
  language: python
  # A shader or an image can break a lesson that has not changed.
  pass_filenames: false
  always_run: true
