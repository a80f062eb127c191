"""Expressions: text to a typed graph, and the graph to arrays that hold every copy at once."""
