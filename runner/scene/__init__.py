"""The object tree, the names that expressions see in it, and what interaction modes build on."""
