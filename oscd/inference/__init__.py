"""Running a trained OSCD-Net on images. Only the torch runtime imports torch."""
