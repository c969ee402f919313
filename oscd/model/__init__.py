"""OSCD-Net's layers, anchors and box coders."""
