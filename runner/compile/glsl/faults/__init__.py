"""What is wrong with a shader: a driver's log on the author's own lines, with advice, in the reader's language."""
