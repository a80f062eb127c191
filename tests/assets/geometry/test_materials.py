"""How a model's file says that it looks."""

import numpy as np
import pytest
from PIL import Image, ImageCms

from tests.assets.geometry.test_gltf import SQUARE, Gltf
from tests.helpers import BLUE, GREEN, RED, WHITE, mesh_of, pixel

FLAT = "camera: none\nlit: false\ncanvas: {background: blue}\ngeometry: {file: a.%s}\n"
NORMALS = """uniforms: {map: normal_map}
shaders:
  fragment: uniform sampler2D map; varying highp vec2 v_uv; void main() { gl_FragColor = texture2D(map, v_uv); }
"""
QUAD = (
    "mtllib a.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl m\nf 1/1 2/2 3/3 4/4"
)


def near(colour, expected):
    return np.abs(np.subtract(colour, expected)).max() <= 1


def textured(write, material):
    gltf = Gltf(write)
    gltf.add(attributes={"TEXCOORD_0": gltf.accessor(SQUARE[:, :2] + np.float32(0.5))}, material=0)
    gltf.json |= {"materials": [material], "images": [{"uri": "a.png"}], "textures": [{"source": 0, "sampler": 0}]}
    gltf.json["samplers"] = [{"magFilter": 9728}]
    gltf.save()


@pytest.mark.parametrize(
    ("material", "alpha", "more", "colours"),
    [
        ({}, 1, "draw: {blend: alpha}", [RED, RED]),
        ({"alphaMode": "MASK"}, 1, "", [BLUE, RED]),
        ({"alphaMode": "MASK"}, 1, "draw: {blend: alpha}\ncolor: [1, 1, 1, 0.2]", [BLUE, (51, 0, 204)]),
        ({"alphaMode": "MASK"}, 0.5, "", [BLUE, BLUE]),
        ({"alphaMode": "MASK", "alphaCutoff": 0.1}, 1, "", [RED, RED]),
        ({"alphaMode": "BLEND"}, 1, "", [(51, 0, 204), (204, 0, 51)]),
        ({"alphaMode": "BLEND"}, 1, "draw: {blend: none}", [RED, RED]),
    ],
)
def test_gltf_says_what_alpha_means(write, play, tmp_path, material, alpha, more, colours):
    Image.fromarray(np.array([[[255, 0, 0, 51], [255, 0, 0, 204]]], np.uint8)).save(tmp_path / "a.png")
    shading = {"baseColorTexture": {"index": 0}, "baseColorFactor": [1, 1, 1, alpha]}
    textured(write, {**material, "pbrMetallicRoughness": shading})
    playback = play(FLAT % "gltf" + more)
    assert near([pixel(playback, x) for x in (15, 25)], colours)


def test_glass_is_drawn_after_what_is_behind_it(write, play):
    gltf = Gltf(write)
    gltf.add(gltf.accessor(SQUARE - np.float32([0, 0, 0.5])), material=0)
    gltf.add(material=1)
    gltf.json["materials"] = [
        {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 0.2]}},
        {"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 0]}},
    ]
    gltf.save()
    assert near(pixel(play(FLAT % "gltf")), (51, 204, 0))


def test_gltf_images_are_read_without_their_profiles(write, play, tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    Image.new("RGB", (1, 1), RED).save(tmp_path / "a.png", icc_profile=swapped)
    textured(write, {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})
    assert (pixel(play(FLAT % "gltf")), near(pixel(play(FLAT % "gltf" + "texture: a.png")), BLUE)) == (RED, True)


@pytest.mark.parametrize(
    ("options", "corners"),
    [
        ("-s 2 3 1 -o 0.25 -5e-1 0", [[0.25, -0.5], [2.25, 2.5]]),
        ("-clamp on -s 4", [[0, 0], [4, 1]]),
        ("-imfchan r -o .5 .5", [[0.5, 0.5], [1.5, 1.5]]),
    ],
)
def test_mtl_scales_and_moves_a_map(write, options, corners):
    write(QUAD, "a.obj"), write(f"newmtl m\nmap_Kd {options} a 2.png", "a.mtl")
    mesh = mesh_of(write(FLAT % "obj"))
    assert (mesh.attributes["uv"][[0, 2]].tolist(), mesh.parts[0].material.maps["color"].image.name) == (
        corners,
        "a 2.png",
    )


@pytest.mark.parametrize(
    ("rise", "normal"), [((1, 0), (37, 128, 218)), ((0, -1), (128, 37, 218)), ((0, 0), (128, 128, 255))]
)
def test_a_grey_bump_map_holds_heights(write, play, tmp_path, rise, normal):
    """From black to white across the map, times 50, is a slope of 45 degrees. Rows run down, and v runs up."""
    y, x = np.mgrid[-128:128, -128:128]
    Image.fromarray(((x * rise[0] + y * rise[1] + 128).clip(0, 255) * 256).astype(np.uint16)).save(tmp_path / "a.png")
    write(QUAD, "a.obj"), write("newmtl m\nmap_bump -bm 50 a.png", "a.mtl")
    assert near(pixel(play(FLAT % "obj" + NORMALS)), normal)


def test_a_coloured_bump_map_is_a_normal_map_already(write, play, tmp_path):
    Image.new("RGB", (2, 2), (100, 150, 240)).save(tmp_path / "a.png")
    write(QUAD, "a.obj"), write("newmtl m\nmap_Bump -bm 1.0 a.png", "a.mtl")
    assert pixel(play(FLAT % "obj" + NORMALS)) == (100, 150, 240)


def ply(comments, vertex_colours, face_properties, faces):
    colours = "property uchar red\nproperty uchar green\nproperty uchar blue\n"
    vertices = zip(["-1 -1 0", "1 -1 0", "1 1 0", "-1 1 0"], vertex_colours, strict=True)
    return (
        f"ply\nformat ascii 1.0\n{comments}element vertex 4\nproperty float x\nproperty float y\n"
        f"property float z\n{colours}"
        f"element face 2\nproperty list uchar int vertex_indices\n{face_properties or colours}end_header\n"
        + "".join(f"{place} {colour}\n" for place, colour in vertices)
        + f"3 0 1 2 {faces[0]}\n3 0 2 3 {faces[1]}\n"
    )


@pytest.mark.parametrize(
    ("vertices", "faces", "colours"),
    [
        ("255 255 255", ["255 0 0", "0 255 0"], [RED, GREEN]),
        ("192 192 192", ["255 0 0", "0 255 0"], [RED, GREEN]),
        ("255 0 0", ["255 255 255"] * 2, [RED, RED]),
    ],
)
def test_a_ply_shows_the_colours_that_were_painted(write, play, vertices, faces, colours):
    write(ply("", [vertices] * 4, "", faces), "a.ply")
    playback = play(FLAT % "ply")
    assert [pixel(playback, 30, 30), pixel(playback, 10, 10)] == colours


def test_a_ply_names_its_textures_in_comments(write, play, tmp_path):
    for name, colour in (("first one", RED), ("second", GREEN)):
        Image.new("RGB", (1, 1), colour).save(tmp_path / f"{name}.png")
    comments = "comment TextureFile first one.png\ncomment TextureFile second.png\n"
    properties = "property list uchar float texcoord\nproperty int texnumber\n"
    write(ply(comments, ["255 255 255"] * 4, properties, ["6 0 0 1 0 1 1 1", "6 0 0 1 1 0 1 0"]), "a.ply")
    playback = play(FLAT % "ply")
    assert [pixel(playback, 30, 30), pixel(playback, 10, 10)] == [GREEN, RED]


@pytest.mark.parametrize("faces", ["f 1 2 3 4 5", "f 1 2 3\nf 1 3 4\nf 3 4 5"])
def test_a_last_triangle_with_no_area_takes_no_others_with_it(write, play, faces):
    write(f"v -.8 -.8 0\nv .8 -.8 0\nv .8 .8 0\nv -.8 .8 0\nv .1 .8 .5\n{faces}", "a.obj")
    assert pixel(play(FLAT % "obj"), 30, 25) == WHITE
