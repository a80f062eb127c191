"""The object tree, what names mean in it, and how it hears the pointer."""
