"""Review: an offline page for voting on chips and detections, and the rule by which votes change labels."""

from argo_cls.review.items import MARK, ItemLocation, ReviewItem, render_review_page
from argo_cls.review.votes import Vote, count_votes, read_vote_rows, read_votes, resolve_label, summarize_votes

__all__ = [
    "MARK",
    "ItemLocation",
    "ReviewItem",
    "Vote",
    "count_votes",
    "read_vote_rows",
    "read_votes",
    "render_review_page",
    "resolve_label",
    "summarize_votes",
]
