"""The three networks in PyTorch, and their training. `hashi_tutor.vision.networks` runs them in NumPy."""

import itertools
import time

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from hashi_tutor.vision.networks import UNREADABLE
from tests.vision.training.samples import DECOY, IGNORED

CLASSES = UNREADABLE + 1
ORDERS = torch.tensor(list(itertools.permutations(range(3))))


def stack(*layers):
    """Convolutions, each given as (channels, size, stride), with batch normalisation and ReLU."""
    modules, before = [], 3
    for channels, size, stride in layers:
        convolution = nn.Conv2d(before, channels, size, stride, 1, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*modules)


def recoloured(pixels, groups=None):
    """Swaps channels and inverts at random, alike within a group. Pixels come out between -1 and 1."""
    groups = torch.arange(len(pixels)) if groups is None else groups
    count = int(groups.max()) + 1
    swaps = torch.eye(3)[ORDERS[torch.randint(6, (count,)) * (torch.rand(count) < 0.5)]]
    swaps = swaps * torch.where(torch.rand(count, 1, 1) < 0.25, -1, 1)
    return torch.bmm(pixels.flatten(1, 2) / 127.5 - 1, swaps[groups]).view(pixels.shape)


def planes(pixels):
    return pixels.permute(0, 3, 1, 2)


class Finder(nn.Module):
    fields = ("crops", "targets")

    def __init__(self):
        super().__init__()
        self.body = stack((16, 4, 2), (24, 4, 2), (24, 3, 1), (24, 3, 1), (24, 3, 1))
        self.head = nn.Linear(24, 4)
        self.head.bias.data[0] = -4

    def loss(self, data):
        chosen = torch.randint(len(data["crops"]), (16,))
        pixels, target = recoloured(data["crops"][chosen]), data["targets"][chosen].float()
        found = self.head(self.body(planes(pixels)).permute(0, 2, 3, 1))
        island, counted = target[..., 0] == 1, target[..., 0] != IGNORED
        presence = functional.binary_cross_entropy_with_logits(
            found[..., 0][counted], island[counted].float(), pos_weight=torch.tensor(2.0), reduction="sum"
        )
        errors = (found[island][:, 1:] - target[island][:, 1:]).abs() * torch.tensor([1, 1, 4])
        return (presence + errors.sum()) / 200, (found[..., 0][island] < 0).float().mean()


class Digits(nn.Module):
    fields = ("patches", "numbers")

    def __init__(self):
        super().__init__()
        self.body = stack((16, 4, 2), (32, 3, 2), (48, 3, 1), (64, 3, 2), (64, 3, 1), (96, 3, 2))
        self.hidden = nn.Linear(96 * 9, 96)
        self.head = nn.Linear(96, CLASSES + 4)

    def loss(self, data):
        chosen = torch.randint(len(data["patches"]), (96,))
        pixels, (number, kind) = recoloured(data["patches"][chosen]), data["numbers"][chosen].long().T
        flat = pixels.flatten(1, 2)
        flat = flat - flat.mean(1, keepdim=True)
        flat = flat / (flat.square().mean((1, 2), keepdim=True).sqrt() + 0.03)
        pixels = flat.view(pixels.shape).roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2))
        found = self.head(self.hidden(self.body(planes(pixels)).permute(0, 2, 3, 1).flatten(1)).relu())
        loss = (
            functional.cross_entropy(found[:, :CLASSES], number, label_smoothing=0.005)
            + functional.cross_entropy(found[:, CLASSES:], kind) / 2
        )
        return loss, (found[:, :CLASSES].argmax(1) != number).float().mean()


class Links(nn.Module):
    """Reads each strip alone, then again beside the board's other links and its decoys."""

    fields = ("strips", "close_ups", "bridges", "sizes")

    def __init__(self):
        super().__init__()
        self.body = stack((16, (4, 5), (2, 1)), (32, 3, 2), (32, 3, 2), (48, 3, (1, 2)))
        self.hidden = nn.Linear(48 * 4 * 5, 64)
        self.close_up = stack((12, (3, 5), (2, 1)), (24, 3, 2), (24, 3, 2))
        self.gaps = nn.Linear(24, 64)
        self.compare = nn.Linear(64 * 6, 96)
        self.weigh = nn.Linear(96, 64)
        self.head = nn.Linear(64, 5)

    def loss(self, data):
        boards = torch.randint(len(data["sizes"]), (10,))
        boards = boards[data["sizes"][boards] > 0]
        starts, sizes = (data["sizes"].cumsum(0) - data["sizes"])[boards], data["sizes"][boards]
        chosen = torch.cat(
            [torch.arange(start, start + size) for start, size in zip(starts, sizes, strict=True)]
        )
        # One batch size throughout, since each new one costs PyTorch a new kernel.
        rows = torch.arange(96) % len(chosen)
        chosen, groups = chosen[rows], torch.repeat_interleave(sizes)[rows]
        views = data["strips"][chosen], data["close_ups"][chosen]
        both = recoloured(torch.cat([view.flatten(1, 2) for view in views], 1)[:, None], groups)[:, 0]
        flips = [axis for axis in (1, 2) if torch.rand(1) < 0.5]
        parts = both.split([view[0, ..., 0].numel() for view in views], 1)
        strips, close_ups = (
            (part - part.mean(1, keepdim=True)).view(view.shape).flip(flips)
            for part, view in zip(parts, views, strict=True)
        )
        bridges, partners = data["bridges"][chosen].long().T
        partners = partners + (sizes.cumsum(0) - sizes)[groups]
        crosses = ((partners != rows) & (partners < len(rows)))[:, None]
        same = (groups[:, None] == groups).float()
        scale = ((same @ strips.square().mean((1, 2, 3)) / same.sum(1)).sqrt() + 0.03)[:, None, None, None]
        own = self.hidden(self.body(planes(strips / scale)).permute(0, 2, 3, 1).flatten(1))
        own = (own + self.gaps(self.close_up(planes(close_ups / scale)).amax((2, 3)))).relu()
        decoy, crossing = bridges == DECOY, own[partners % len(rows)] * crosses
        links, decoys = same * ~decoy, same * decoy
        context = [
            crossing,
            same @ torch.minimum(own, crossing) / (same @ crosses.float()).clamp(min=1),
            links @ own / links.sum(1, keepdim=True).clamp(min=1),
            (links[:, :, None] * own).amax(1),
            decoys @ own / decoys.sum(1, keepdim=True).clamp(min=1),
        ]
        found = self.head(self.weigh(self.compare(torch.cat([own, *context], 1)).relu()).relu())[~decoy]
        return functional.cross_entropy(found, bridges[~decoy]), (
            found.argmax(1) != bridges[~decoy]
        ).float().mean()


NETWORKS = {"finder": Finder, "digits": Digits, "links": Links}


def stacks(name, network):
    """Each convolution with its normalisation, and its name among the weights."""
    for part, body in network.named_children():
        if isinstance(body, nn.Sequential):
            prefix = name if part == "body" else f"{name}.{part}"
            for index, pair in enumerate(zip(body[::3], body[1::3], strict=True)):
                yield f"{prefix}.{index}", *pair


def dense_layers(name, network):
    return (
        (f"{name}.{part}", layer) for part, layer in network.named_children() if isinstance(layer, nn.Linear)
    )


@torch.no_grad()
def restore(name, network, weights, data):
    """Undoes `exported`. A layer that the weights lack starts afresh."""
    stored = {key: torch.from_numpy(array).float() for key, array in weights.items()}
    for key, layer in dense_layers(name, network):
        if f"{key}.bias" in stored:
            layer.weight[:], layer.bias[:] = stored[f"{key}.weight"].T, stored[f"{key}.bias"]
    for key, convolution, normalisation in stacks(name, network):
        if f"{key}.bias" in stored:
            kernel = stored[f"{key}.weight"].permute(3, 2, 0, 1)
            size = kernel.flatten(1).norm(dim=1).clamp(min=1e-6)
            convolution.weight[:] = kernel / size[:, None, None, None]
            # Its scale and shift must give back what it takes out, which a few batches show.
            normalisation.momentum = None
            for _ in range(30):
                network.loss(data)
            normalisation.weight[:] = size * (normalisation.running_var + normalisation.eps).sqrt()
            normalisation.bias[:] = size * normalisation.running_mean + stored[f"{key}.bias"]
            normalisation.momentum = 0.02
        for _, _, later in stacks(name, network):
            later.num_batches_tracked.zero_()


def train(folder, name, steps, rate, path):
    """Goes on from the weights at `path`, if there are any, and writes this network's part back."""
    torch.manual_seed(steps)
    torch.set_num_threads(1)
    network = NETWORKS[name]().to(memory_format=torch.channels_last)
    files = [np.load(file) for file in sorted(folder.glob("*.npz"))]
    data = {
        field: torch.from_numpy(np.concatenate([file[field] for file in files])) for field in network.fields
    }
    restore(name, network, saved(path), data)
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    recent = []
    for step in range(1, steps + 1):
        loss, wrong = network.loss(data)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
        recent.append((loss.item(), wrong.item()))
        if step % (steps // 10) == 0:
            loss, wrong = np.nanmean(recent, 0)
            print(
                f"{name} {step}: loss {loss:.4f}, wrong {wrong:.2%}, {time.process_time():.0f} s", flush=True
            )
            recent.clear()
    np.savez_compressed(path, **saved(path) | exported(name, network.eval()))


def saved(path):
    return dict(np.load(path)) if path.exists() else {}


def exported(name, network):
    """Folds each normalisation into its convolution, and keeps half precision."""
    arrays = {}
    for key, convolution, normalisation in stacks(name, network):
        folded = nn.utils.fuse_conv_bn_eval(convolution, normalisation)
        arrays[f"{key}.weight"], arrays[f"{key}.bias"] = folded.weight.permute(2, 3, 1, 0), folded.bias
        arrays[f"{key}.stride"] = torch.tensor(convolution.stride)
    for key, layer in dense_layers(name, network):
        arrays[f"{key}.weight"], arrays[f"{key}.bias"] = layer.weight.T, layer.bias
    return {key: array.detach().half().contiguous().numpy() for key, array in arrays.items()}
