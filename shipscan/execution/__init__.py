"""The executor of every job: local worker processes, or one Ray Data dataset."""
