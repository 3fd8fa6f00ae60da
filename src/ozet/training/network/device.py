"""Where the network trains, and in what precision."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from ozet.errors import ModelError, OptionError
from ozet.training.network.attention import BY_HEAD
from ozet.training.network.model import Network
from ozet.training.settings import Settings

logger = logging.getLogger(__name__)


def find_device(settings: Settings, local_rank: int = 0) -> torch.device:
    present = {
        "cuda": torch.cuda.is_available(),
        "mps": torch.backends.mps.is_available(),
        "cpu": True,
    }
    name: str = settings.device
    if name == "auto":
        name = next(device for device, found in present.items() if found)
    if not present[name]:
        raise OptionError(f"device is {name}, but torch finds no such device here")
    if name == "cuda" and local_rank:
        if local_rank >= torch.cuda.device_count():
            raise OptionError("there are more processes on this machine than GPUs")
        torch.cuda.set_device(local_rank)
    return torch.device(name)


def warn_of_precision(device: torch.device, settings: Settings) -> None:
    if device.type == "cpu" and not _cpu_has(settings.precision):
        logger.warning("precision=%s is meant for a GPU; this CPU is slower", settings.precision)


def place(network: Network, device: torch.device, settings: Settings) -> Network:
    if network.reader and device.type == "cpu":
        encoder = network.reader.encoder
        # A dense gradient would clear and add the whole vocabulary's table for every article.
        encoder.get_input_embeddings().sparse = True  # type: ignore[assignment]
        if settings.precision != "float32":
            encoder.set_attn_implementation(BY_HEAD)
    if device.type == "cuda":
        # cuDNN plans its attention anew for each shape, and every batch has another.
        torch.backends.cuda.enable_cudnn_sdp(False)
    return network.to(device)


@contextmanager
def within_memory() -> Iterator[None]:
    try:
        yield
    except torch.OutOfMemoryError:
        raise ModelError(
            "the GPU ran out of memory; lower batch_size and raise accumulation, "
            "or lower window_tokens"
        ) from None


def mixed_precision(device: torch.device, settings: Settings) -> torch.autocast:
    precision = settings.precision
    return torch.autocast(device.type, getattr(torch, precision), precision != "float32")


def _cpu_has(precision: str) -> bool:
    if precision == "bfloat16":
        return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())
    return precision == "float32"
