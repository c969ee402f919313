"""The append-only store of a scan's results. docs/storage.md has its rules and formats."""
