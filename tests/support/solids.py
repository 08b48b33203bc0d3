"""Upright blocks, and whether they touch a mesh. A block is its lowest and highest corner."""

import numpy as np
from trimesh.intersections import slice_faces_plane


def block(x, y, width, depth, bottom, top):
    return np.array([(x - width / 2, y - depth / 2, bottom), (x + width / 2, y + depth / 2, top)])


def apart(one, other):
    """Returns the widest gap between two blocks along any axis. It is negative if they overlap."""
    return max(*(one[0] - other[1]), *(other[0] - one[1]))


def solid_at(mesh, point):
    """Returns whether the point is inside the mesh.

    Seen from inside, the faces' solid angles fill the whole view. From outside they cancel out.
    """
    rays = mesh.triangles - point
    a, b, c = (rays / np.linalg.norm(rays, axis=2, keepdims=True)).transpose(1, 0, 2)
    halves = np.arctan2((a * np.cross(b, c)).sum(axis=1), 1 + (a * b + b * c + c * a).sum(axis=1))
    return halves.sum() > np.pi


def clear(mesh, part, by=0):
    """Returns whether there is `by` of air all round the part. With 0, it may rest on the mesh."""
    low, high = part[0] - (by - 0.01), part[1] + (by - 0.01)
    corners, faces = mesh.vertices, mesh.faces
    for axis in np.eye(3):
        corners, faces = slice_faces_plane(corners, faces, axis, low)[:2]
        corners, faces = slice_faces_plane(corners, faces, -axis, high)[:2]
    return len(faces) == 0 and not solid_at(mesh, part.mean(axis=0))
