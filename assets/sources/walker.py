"""The traveller's sprite sheet, posed in 3D so that its eight facings agree.

The model faces +x, with +y to its left and +z up, in pixels. Each part is a mesh of small quads,
which are shaded flat and painted from far to near.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from canvas import Canvas
from curves import steps
from fields import Field
from palette import (APRICOT, CORAL, CREAM, GOLD, INK, NAVY, OCEAN, PLUM, ROSE, RUST, SAND, TEAL,
                     VIOLET, WHITE, mix)

# A grid of vertices, and the colour of the quad at (row, column).
Mesh = tuple[Field, Callable[[int, int], str]]
PITCH = math.radians(14)
SKIN, LEATHER = mix(APRICOT, CREAM, 0.45), mix(RUST, NAVY, 0.45)
SHIN, STRIDE = 33, 23


def _at(x: float, y: float, z: float) -> Field:
    return np.array([x, y, z], dtype=float)


def _tube(start: Field, end: Field, radii: list[float], colour: str, sides: int = 10) -> Mesh:
    axis = (end - start) / np.linalg.norm(end - start)
    u = np.cross(axis, _at(0.3, 0.5, 0.81))
    u /= np.linalg.norm(u)
    turn = np.linspace(0, math.tau, sides + 1)[:, None]
    ring = np.cos(turn) * u + np.sin(turn) * np.cross(axis, u)
    rows = [start + (end - start) * t + ring * r for t, r in zip(steps(len(radii)), radii)]
    return np.array([rows[0] * 0 + start, *rows, rows[0] * 0 + end]), lambda i, j: colour


def _ball(centre: Field, size: Field, colour: str, boxy: float = 1, sides: int = 10) -> Mesh:
    a, b = np.meshgrid(np.linspace(0, math.tau, sides + 1), np.linspace(0, math.pi, sides // 2 + 3))
    unit = np.stack([np.cos(a) * np.sin(b), np.sin(a) * np.sin(b), -np.cos(b)], -1)
    return centre + np.sign(unit) * np.abs(unit) ** boxy * size, lambda i, j: colour


def _leg(hip: Field, cycle: float, moving: float) -> Iterator[Mesh]:
    """The foot slides back along the ground for half a cycle, then swings forward."""
    cycle %= 1
    lift = max(-math.sin(cycle * math.tau), 0) * moving
    ahead = 1 - 4 * cycle if cycle < 0.5 else math.cos(cycle * math.tau)
    ankle = _at(STRIDE * ahead * moving, hip[1], 7 + 13 * lift)
    reach = ankle - hip
    length = float(np.linalg.norm(reach))
    forward = _at(-reach[2], 0, reach[0]) / length
    knee = hip + reach / 2 + forward * math.sqrt(max(SHIN**2 - length**2 / 4, 0))
    cuff = (knee + ankle) / 2
    yield _tube(hip, knee, [7.5, 7.5, 7, 6.2], NAVY)
    yield _ball(knee, _at(6.2, 6.2, 6.2), NAVY)
    yield _tube(knee, cuff, [6.2, 5.4], NAVY)
    yield _tube(cuff, cuff + (ankle - cuff) * 0.3, [7, 7], CREAM)
    yield _tube(cuff + (ankle - cuff) * 0.3, ankle, [6, 5.4], LEATHER)
    boot, colour = _ball(_at(4, 0, -1.5), _at(11, 6, 5.5), LEATHER, 0.75)
    boot[..., 2] -= boot[..., 0] * 0.6 * lift
    yield boot + ankle, colour


def _cloak(swing: float, moving: float) -> Mesh:
    a, t = np.meshgrid(np.linspace(0, math.tau, 33), np.linspace(1, 0, 17))
    radius = 8 + 11 * np.minimum(t * 5, 1) ** 0.6 + 15 * t + 1.6 * t * np.cos(a * 8)
    flutter = moving * t * t * (-5 + 2 * np.sin(2 * swing + a * 2))
    z = 146 - t * (79 - 9 * np.cos(a)) + moving * t * 3 * np.sin(a) * math.sin(swing)

    def weave(row: int, column: int) -> str:
        return {0: GOLD, 2: CREAM if column % 2 else TEAL, 3: CREAM}.get(row, CORAL)

    return np.stack([np.cos(a) * radius * 0.9 + flutter, np.sin(a) * radius, z], -1), weave


def _head() -> Iterator[Mesh]:
    yield _ball(_at(3, 0, 166), _at(19, 19.5, 19), SKIN, sides=20)
    yield _ball(_at(-4, 0, 168), _at(17.5, 21, 18), mix(LEATHER, INK, 0.4), sides=16)
    yield _ball(_at(22, 0, 163), _at(3, 2.6, 2.4), mix(SKIN, CORAL, 0.3))
    for side in (-1, 1):
        yield _ball(_at(20.2, side * 8, 167), _at(1.8, 2.3, 3.4), INK)
        yield _ball(_at(17, side * 12.4, 160.5), _at(2.4, 2.8, 2), mix(SKIN, ROSE, 0.55))
    profile = [(0, 0), (20, 0), (30, -1.5), (41, -4), (42, -3), (38, -1), (30, 2), (20, 5),
               (18.5, 11), (16, 19), (12, 28), (7, 37), (3, 43), (0, 46)]
    turn = np.linspace(0, math.tau, 25)
    hat = np.array([np.stack([np.cos(turn) * r - 0.008 * z * z, np.sin(turn) * r,
                              180 + z + np.cos(turn) * r * 0.2], -1) for r, z in profile])
    yield hat, lambda row, column: TEAL if row == 7 else mix(GOLD, CREAM, 0.35)
    yield _tube(_at(-4, -19, 188), _at(-28, -23, 216), [0.8, 2.6, 4, 4.2, 3, 0.3], WHITE, 6)


def _gear(swing: float, moving: float) -> Iterator[Mesh]:
    bounce = _at(0, 0, 1.5 * moving * math.sin(2 * swing))
    yield _ball(_at(-32, 0, 116) + bounce, _at(13, 18, 21), mix(RUST, SAND, 0.3), 0.5, 16)
    yield _ball(_at(-45, 0, 109) + bounce, _at(4, 11, 9), LEATHER, 0.5)
    yield _ball(_at(-49.5, 0, 112) + bounce, _at(1.5, 2.5, 2.5), GOLD)
    roll, _ = _tube(_at(-33, -24, 143) + bounce, _at(-33, 24, 143) + bounce, [8.5] * 13, CREAM, 12)
    yield roll, lambda row, column: LEATHER if row in (3, 10) else CREAM
    yield _tube(_at(1, 0, 138), _at(1, 0, 152), [15, 19, 19, 14], TEAL, 16)
    trail = [_at(-6 - t * (26 + 46 * moving), 17 + 15 * t**0.5,
                 147 - t * (44 - 46 * moving) + 6 * t * moving * math.sin(2 * swing - t * 7))
             for t in steps(15)]
    section = np.array([[0, -1.6, 0], [0, 0, -5.5], [0, 1.6, 0], [0, 0, 5.5], [0, -1.6, 0]])
    yield np.array([p + section[::-1] for p in trail]), lambda i, j: CREAM if i in (10,
                                                                                    12) else TEAL


def _arms(swing: float, moving: float) -> Iterator[Mesh]:
    for side in (-1, 1):
        ahead = -side * math.cos(swing) * moving
        shoulder, elbow = _at(0, side * 19, 132), _at(3 + 9 * ahead, side * 30, 112)
        hand = elbow + _at(15 + 6 * ahead, side * 3, -7 + 6 * ahead)
        yield _tube(shoulder, elbow, [6, 7, 7.5, 8], mix(CORAL, RUST, 0.3))
        yield _ball(elbow, _at(7.5, 7.5, 7.5), mix(CORAL, RUST, 0.3))
        yield _tube(elbow, hand, [6, 5, 4.5], OCEAN)
        yield _ball(hand, _at(5.6, 5.6, 5.6), SKIN)
        if side < 0:
            lean = _at(0.1 + 0.16 * ahead, 0, -1)
            yield _tube(hand - lean * 44, hand + lean * 87, [2.2] * 16, LEATHER, 6)
            yield _ball(hand - lean * 47, _at(4.5, 4.5, 5), GOLD)


def _pose(cycle: float, moving: float) -> Iterator[Mesh]:
    swing = cycle * math.tau
    bob = -moving * (2.2 + 2.2 * math.cos(2 * swing))
    for side in (-1, 1):
        yield from _leg(_at(0, side * 9, 72.5 + bob), cycle + (side < 0) / 2, moving)
    for vertices, colour in [_cloak(swing, moving), *_head(), *_gear(swing, moving),
                             *_arms(swing, moving)]:
        leaning = vertices + _at(0, 0, bob)
        leaning[..., 0] += (vertices[..., 2] - 72) * 0.06 * moving
        yield leaning, colour


def _draw(c: Canvas, meshes: list[Mesh], ground: complex, facing: float) -> None:
    cos, sin = math.cos(facing), math.sin(facing)
    right, away, up = _at(cos, -sin, 0), _at(sin, cos, 0), _at(0, 0, 1)
    view = np.array([right, up * math.cos(PITCH) + away * math.sin(PITCH),
                     up * math.sin(PITCH) - away * math.cos(PITCH)])
    quads = []
    for vertices, colour in meshes:
        v = vertices @ view.T
        corners = np.stack([v[:-1, :-1], v[:-1, 1:], v[1:, 1:], v[1:, :-1]], 2)
        normal = np.cross(v[1:, 1:] - v[:-1, :-1], v[1:, :-1] - v[:-1, 1:])
        light = normal @ _at(0.55, 0.6, 0.58) / (np.linalg.norm(normal, axis=2) + 1e-9)
        for i, j in zip(*np.nonzero(normal[..., 2] > 0)):
            paint = mix(colour(i, j), mix(VIOLET, PLUM, 0.5), min(0.3 - light[i, j] * 0.55, 0.42))
            paint = mix(paint, CREAM, (light[i, j] - 0.7) * 0.6)
            outline = [ground + complex(x, -y) for x, y, _ in corners[i, j]]
            quads.append((float(corners[i, j, :, 2].mean()), outline, paint))
    for _, outline, paint in sorted(quads, key=lambda quad: quad[0]):
        c.facet(outline, paint, paint, 0.7)


def walker() -> Canvas:
    c = Canvas(13 * 192, 8 * 256)
    for column in range(13):
        meshes = list(_pose((column - 1) / 12, min(column, 1)))
        for row in range(8):
            # The near foot is 2 px lower than the model's origin when seen from the side.
            _draw(c, meshes, complex(column * 192 + 96, row * 256 + 237.5), row * math.tau / 8)
    return c


PICTURES = [walker]
