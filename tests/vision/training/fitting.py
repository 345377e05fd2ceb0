"""The three networks in PyTorch, and their training. `hashi_tutor.vision.networks` runs them in NumPy."""

import itertools
import time

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from tests.vision.training.samples import DECOY, IGNORED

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
        with torch.autocast("cpu", torch.bfloat16):
            features = self.body(planes(pixels))
        found = self.head(features.permute(0, 2, 3, 1).float())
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
        self.head = nn.Linear(96, 18 + 3)

    def loss(self, data):
        chosen = torch.randint(len(data["patches"]), (96,))
        pixels, (number, kind) = recoloured(data["patches"][chosen]), data["numbers"][chosen].long().T
        flat = pixels.flatten(1, 2)
        flat = flat - flat.mean(1, keepdim=True)
        flat = flat / (flat.square().mean((1, 2), keepdim=True).sqrt() + 0.03)
        pixels = flat.view(pixels.shape).roll(torch.randint(-1, 2, (2,)).tolist(), (1, 2))
        with torch.autocast("cpu", torch.bfloat16):
            features = self.hidden(self.body(planes(pixels)).permute(0, 2, 3, 1).flatten(1)).relu()
        found = self.head(features.float())
        loss = (
            functional.cross_entropy(found[:, :18], number, label_smoothing=0.005)
            + functional.cross_entropy(found[:, 18:], kind) / 2
        )
        return loss, (found[:, :18].argmax(1) != number).float().mean()


class Links(nn.Module):
    """Reads each strip alone, then again beside the board's other links and its decoys."""

    fields = ("strips", "bridges", "sizes")

    def __init__(self):
        super().__init__()
        self.body = stack((16, (4, 5), (2, 1)), (32, 3, 2), (32, 3, 2), (48, 3, (1, 2)))
        self.hidden = nn.Linear(48 * 4 * 5, 64)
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
        pixels, (bridges, partners) = (
            recoloured(data["strips"][chosen], groups),
            data["bridges"][chosen].long().T,
        )
        partners = partners + (sizes.cumsum(0) - sizes)[groups]
        crosses = ((partners != rows) & (partners < len(rows)))[:, None]
        pixels = pixels.flip([axis for axis in (1, 2) if torch.rand(1) < 0.5])
        same = (groups[:, None] == groups).float()
        flat = pixels.flatten(1, 2)
        flat = flat - flat.mean(1, keepdim=True)
        scale = (same @ flat.square().mean((1, 2)) / same.sum(1)).sqrt() + 0.03
        with torch.autocast("cpu", torch.bfloat16):
            body = self.body(planes((flat / scale[:, None, None]).view(pixels.shape)))
            own = self.hidden(body.permute(0, 2, 3, 1).flatten(1)).relu().float()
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


def restored(folder, name):
    network = NETWORKS[name]().to(memory_format=torch.channels_last)
    if (folder / f"{name}.pt").exists():
        network.load_state_dict(torch.load(folder / f"{name}.pt"))
    return network


def train(folder, name, steps, rate):
    torch.manual_seed(steps)
    torch.set_num_threads(1)
    network = restored(folder, name)
    files = [np.load(path) for path in sorted(folder.glob("*.npz"))]
    data = {
        field: torch.from_numpy(np.concatenate([file[field] for file in files])) for field in network.fields
    }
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
            print(f"{name} {step}: loss {loss:.4f}, wrong {wrong:.2%}, {time.process_time():.0f} s")
            recent.clear()
    torch.save(network.state_dict(), folder / f"{name}.pt")


def export(folder, path):
    """Folds each normalisation into its convolution, and stores the weights at half precision."""
    arrays = {}
    for name in NETWORKS:
        network = restored(folder, name).eval()
        for index, (convolution, normalisation) in enumerate(
            zip(network.body[::3], network.body[1::3], strict=True)
        ):
            folded = nn.utils.fuse_conv_bn_eval(convolution, normalisation)
            arrays[f"{name}.{index}.weight"] = folded.weight.permute(2, 3, 1, 0)
            arrays[f"{name}.{index}.bias"] = folded.bias
            arrays[f"{name}.{index}.stride"] = torch.tensor(convolution.stride)
        for part, layer in network.named_children():
            if isinstance(layer, nn.Linear):
                arrays[f"{name}.{part}.weight"], arrays[f"{name}.{part}.bias"] = layer.weight.T, layer.bias
    np.savez_compressed(
        path, **{key: array.detach().half().contiguous().numpy() for key, array in arrays.items()}
    )
