"""Generated colour scenes with small boats. None comes from the generator that trains the models."""

import cv2
import numpy as np
import rasterio

from shipscan.synthetic import scenes

SCENE_SIZE, SEA_COLOUR = 480, (52, 68, 88)


def make_sea(colour=SEA_COLOUR, seed=0, side=SCENE_SIZE, grain=1.5):
    noise = np.random.default_rng(seed).normal(0, grain, (side, side, 3))
    return (colour + cv2.GaussianBlur(noise, (0, 0), 0.7)).astype(np.float32)


def add_blobs(image, positions, contrasts, blur=1.2):
    points = np.zeros(image.shape[:2], np.float32)
    points[tuple(np.array(positions).T[::-1])] = np.multiply(contrasts, 2 * np.pi * blur**2)
    return image + cv2.GaussianBlur(points, (0, 0), blur)[..., None]


def add_fast_boat(image, x, y, heading_deg):
    foam = np.zeros(image.shape[:2], np.float32)
    for behind in range(45):
        position = x - behind * np.sin(np.radians(heading_deg)), y + behind * np.cos(np.radians(heading_deg))
        foam[round(position[1]), round(position[0])] = 330 * np.exp(-behind / 16)
    return add_blobs(image + cv2.GaussianBlur(foam, (0, 0), 1.3)[..., None], [(x, y)], 60)


def write_rgb_scene(path, image, metres=3, transform=None, crs=scenes.CRS, **profile):
    transform = transform or scenes.make_transform() * rasterio.Affine.scale(metres / scenes.PIXEL_M)
    pixels = image.round().clip(0, 255).astype(np.uint8)
    return scenes.write_geotiff(path, pixels, transform, crs, photometric="RGB", **profile)
