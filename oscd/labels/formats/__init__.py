"""One reader per label format. A `parse_labels` function returns None for a document of another format."""
