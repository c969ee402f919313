"""Random geometry, radiometry, band sets and no-data edges for batches of candidate crops, on the training device."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from argo_cls.rescoring.crops import CONTEXT_FACTOR, CROP_SIZE

STORED_CROP_SIZE = 68  # holds a CROP_SIZE crop at any rotation
_MAX_SHIFT_PX = 2
_RADAR_SEA_LEVEL = 32.0  # the grey level of the sea in a contrast image


def crop_centres(stored_crops: Tensor) -> Tensor:
    """Return what a scan would extract for the candidates of `stored_crops`."""
    margin = (STORED_CROP_SIZE - CROP_SIZE) // 2
    return stored_crops[:, :, margin:-margin, margin:-margin]


def _sample_flags(crops: Tensor, probability: float) -> Tensor:
    return torch.rand(len(crops), 1, 1, 1, 1, device=crops.device) < probability


def _sample_uniform(crops: Tensor, low: float, high: float) -> Tensor:
    return low + (high - low) * torch.rand(len(crops), 1, 1, 1, 1, device=crops.device)


def _sample_normal(crops: Tensor, deviation: float, band_count: int = 1) -> Tensor:
    return deviation * torch.randn(len(crops), 1, band_count, 1, 1, device=crops.device)


def _sample_linear_maps(count: int, is_radar: bool, device: torch.device) -> Tensor:
    """Return (count, 2, 2) maps from output to stored coordinates. Half of them need no interpolation.

    Radar crops mostly keep their axes, because ambiguities and sidelobes lie along range and azimuth.
    """
    draws = torch.rand(6, count, device=device)
    is_resampled = draws[0] < 0.5
    quarter_turns = (draws[1] < (0.2 if is_radar else 0.5)).float()
    angles = quarter_turns * math.pi / 2 + is_resampled * (draws[2] - 0.5) * (0.6 if is_radar else math.pi)
    scales = torch.exp(is_resampled * (draws[3] - 0.5) * (0.7 if is_radar else 0.5))
    rotations = torch.stack([angles.cos(), -angles.sin(), angles.sin(), angles.cos()], 1).view(count, 2, 2)
    flips = torch.where(draws[4:].T < 0.5, -1.0, 1.0)
    return rotations * flips[:, None] * scales[:, None, None]


def warp_crops(crops: Tensor, headings: Tensor, is_radar: bool) -> tuple[Tensor, Tensor]:
    """Turn stored uint8 crops into float (n, 2, bands, CROP_SIZE, CROP_SIZE) views, and turn `headings` with them."""
    count, band_count = len(crops), crops.shape[-1]
    linear = _sample_linear_maps(count, is_radar, crops.device)
    shifts = torch.randint(-_MAX_SHIFT_PX, _MAX_SHIFT_PX + 1, (count, 2, 1), device=crops.device)
    views = []
    for index, step in enumerate((1, CONTEXT_FACTOR)):
        matrices = torch.cat([linear * CROP_SIZE, 2 * (shifts / step).round()], 2) / STORED_CROP_SIZE
        grid = functional.affine_grid(matrices, [count, band_count, CROP_SIZE, CROP_SIZE], align_corners=False)
        stored = crops[:, index].permute(0, 3, 1, 2).float()
        views.append(functional.grid_sample(stored, grid, padding_mode="reflection", align_corners=False))
    turned = functional.normalize((headings[:, None] @ linear)[:, 0], dim=1)
    return torch.stack(views, 1), turned


def vary_optical_radiometry(crops: Tensor) -> Tensor:
    """Vary gain, path radiance, tone curve and noise, and remove the infrared bands from some crops."""
    band_count = crops.shape[2]
    has_data = crops > 0.5
    reflectance = (crops / 255).square()
    darkest = torch.where(has_data, reflectance, 1).amin((1, 3, 4), keepdim=True)
    corrected = darkest * _sample_uniform(crops, 0, 0.8) * _sample_flags(crops, 0.35)
    opacity = _sample_uniform(crops, 0, 0.8).square() * _sample_flags(crops, 0.35)
    path_radiance = opacity * _sample_uniform(crops, 0.1, 0.5) * torch.exp(_sample_normal(crops, 0.1, band_count))
    gain = torch.exp(_sample_normal(crops, 0.25) + _sample_normal(crops, 0.08, band_count))
    reflectance = (reflectance - corrected) * gain * (1 - opacity) + path_radiance
    grey = 255 * reflectance.clamp(1e-5, 1) ** (0.5 * torch.exp(_sample_normal(crops, 0.13)))
    noise = torch.randn_like(grey) * _sample_uniform(crops, 0, 1.5) * _sample_flags(crops, 0.3)
    noise[:, 1] /= CONTEXT_FACTOR
    grey = (grey + noise).round().clamp(1, 255) * has_data
    grey[:, :, 3:] *= _sample_flags(crops, 0.65)
    grey[:, :, 4:] *= _sample_flags(crops, 0.75)
    return grey


def vary_radar_radiometry(crops: Tensor) -> Tensor:
    """Vary the contrast, and reduce some dual-polarisation crops to one polarisation."""
    is_dual = crops[:, :, 1:2].amax((1, 3, 4), keepdim=True) > 0
    is_reduced = is_dual & _sample_flags(crops, 0.55)
    single = torch.where(_sample_flags(crops, 0.55), crops[:, :, 1:2], crops[:, :, 2:3])
    crops = torch.where(is_reduced, functional.pad(single, (0, 0, 0, 0, 0, 2)), crops)
    gain = torch.exp(_sample_normal(crops, 0.12) + _sample_normal(crops, 0.05, 3))
    varied = (crops - _RADAR_SEA_LEVEL) * gain + _RADAR_SEA_LEVEL + _sample_normal(crops, 2.0)
    return varied.round().clamp(1, 255) * (crops > 0.5)


def add_scene_edges(crops: Tensor) -> Tensor:
    """Blank what lies beyond random edges, as for a candidate near a scene's border or in a small chip."""
    offsets = torch.arange(CROP_SIZE, device=crops.device) - (CROP_SIZE - 1) / 2
    x = torch.stack([offsets, offsets * CONTEXT_FACTOR]).view(1, 2, 1, 1, CROP_SIZE)
    is_chip = _sample_flags(crops, 0.12)
    for distance in (x, -x, x.transpose(3, 4), -x.transpose(3, 4)):
        limit = torch.where(is_chip, _sample_uniform(crops, 12, 50), _sample_uniform(crops, 2, 90))
        has_edge = is_chip | _sample_flags(crops, 0.07)
        crops = crops * ~(has_edge & (distance > limit))
    return crops


def augment_crops(crops: Tensor, headings: Tensor, is_radar: bool) -> tuple[Tensor, Tensor]:
    """Return random views of stored `crops` in the network's input layout, and their heading vectors."""
    views, headings = warp_crops(crops, headings, is_radar)
    views = vary_radar_radiometry(views) if is_radar else vary_optical_radiometry(views)
    return add_scene_edges(views).permute(0, 1, 3, 4, 2), headings
