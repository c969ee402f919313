"""File and network input and output."""
