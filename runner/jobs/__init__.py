"""What can be asked for with no window: pictures, pages, validation and marks."""
