"""The input bands and the outputs of the candidate classifiers."""

from dataclasses import dataclass

# Output indices: two logits, a heading vector (x, y) in image axes, then one logit for each rejection reason.
VESSEL_OUTPUT, MOVING_OUTPUT, HEADING_OUTPUTS, FIRST_REASON_OUTPUT = 0, 1, slice(2, 4), 4


@dataclass(frozen=True)
class CandidateDesign:
    """The first `required_band_count` bands are the detector's image. Any later band may be absent."""

    bands: tuple[str, ...]
    required_band_count: int
    reasons: tuple[str, ...]


OPTICAL_DESIGN = CandidateDesign(
    bands=("red", "green", "blue", "nir", "swir"),
    required_band_count=3,
    reasons=("sea_clutter", "whitecap", "surf", "cloud", "debris", "wake", "land", "ice", "aircraft"),
)
RADAR_DESIGN = CandidateDesign(
    bands=("combined", "co_polarised", "cross_polarised"),
    required_band_count=1,
    reasons=("sea_clutter", "ghost", "land", "interference"),
)
