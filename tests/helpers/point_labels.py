"""Label files for tests."""


def write_point_labels(directory, image_name, positions):
    """Write boats.csv to `directory`, with one point label on `image_name` for each (x, y) in `positions`."""
    rows = "".join(f"{image_name},{x},{y}\n" for x, y in positions)
    (directory / "boats.csv").write_text(f"image,x,y\n{rows}")
