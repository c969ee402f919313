"""Training OSCD-Net: data, targets, losses, validation and export."""
