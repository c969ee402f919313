"""OSCD-Net, the oriented ship detector."""
