"""A program's images and targets on the GPU."""

import numpy as np
from vispy.gloo import gl

from runner.player.render.driver import Driver, function
from runner.player.render.surface import FORMATS, Layer, Size, Surface, new_texture, store_image
from runner.player.runtime.values import Values
from runner.program.graph import Array
from runner.program.picture import Pass, Target, Texture
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message

_KINDS = {"2d": gl.GL_TEXTURE_2D, "cube": gl.GL_TEXTURE_CUBE_MAP, "3d": 0x806F, "array": 0x8C1A}
_DEPTH_MODE, _RED = 0x884B, 0x1903
_PARAMETERS = {
    "min_filter": 0x2801, "mag_filter": 0x2800, "wrap_s": 0x2802, "wrap_t": 0x2803, "wrap_r": 0x8072,
    "compare_mode": 0x884C, "compare_func": 0x884D,
}  # fmt: skip


class Store:
    """One GL texture. Without images it starts as zero, or as the greatest depth."""

    def __init__(self, driver: Driver, texture: Texture, size: Size, images: Array | None) -> None:
        self._driver = driver
        self.texture = texture
        self.size = size
        self._kind = _KINDS[texture.kind]
        self._owned = new_texture(driver, self._kind)
        self._faces = (
            [gl.GL_TEXTURE_CUBE_MAP_POSITIVE_X + at for at in range(6)] if texture.kind == "cube" else [self._kind]
        )
        self._views: dict[tuple[int, int], Surface] = {}
        if images is not None and texture.kind in ("3d", "array"):
            stored, *given = FORMATS[texture.format]
            function("glTexImage3D")(self._kind, 0, stored, *size, len(images), 0, *given, images.tobytes())
        else:
            for at, face in enumerate(self._faces):
                store_image(face, texture.format, size, None if images is None else images[at])
        for name, value in texture.parameters.items():
            gl.glTexParameteri(self._kind, _PARAMETERS[name], value)
        if texture.format == "depth" and driver.greys_depths:
            gl.glTexParameteri(self._kind, _DEPTH_MODE, _RED)
        self.changed()  # First, as Mesa moves a texture that gains levels, and a framebuffer would keep the old one.
        if images is None:
            for view in self.views():
                view.bind()
                Surface.clear((0, 0, 0, 0), formats=view.formats)
        driver.check(Message('making room for "{name}"', name=texture.name))

    def bind(self) -> None:
        gl.glBindTexture(self._kind, self._owned.handle)

    def fill(self, texels: bytes) -> None:
        """It must be bound, and of floats. Texels that are not given become zero."""
        padded = np.frombuffer(texels.ljust(16 * self.size[0] * self.size[1], b"\0"), np.float32)
        gl.glTexSubImage2D(self._kind, 0, 0, 0, gl.GL_RGBA, gl.GL_FLOAT, padded.reshape(*self.size[::-1], 4))

    def changed(self) -> None:
        if self.texture.mipmaps:
            self.bind()
            gl.glGenerateMipmap(self._kind)

    def size_of(self, level: int) -> Size:
        return max(self.size[0] >> level, 1), max(self.size[1] >> level, 1)

    def layer(self, face: int, level: int) -> Layer:
        return Layer(self._owned, self.texture.format, self._faces[face], level)

    def views(self, levels: int | None = None) -> list[Surface]:
        """A surface for each face of each level, or of the first few."""
        levels = levels or (max(self.size).bit_length() if self.texture.mipmaps else 1)
        places = [(face, level) for level in range(levels) for face in range(len(self._faces))]
        for face, level in (place for place in places if place not in self._views):
            layer = self.layer(face, level)
            is_depth = self.texture.format == "depth"
            colours, depth = ([], layer) if is_depth else ([layer], None)
            self._views[face, level] = Surface(self._driver, self.size_of(level), colours, depth)
        return [self._views[place] for place in places]


class Textures:
    def __init__(self, driver: Driver, textures: tuple[Texture, ...], report: Report) -> None:
        self._driver, self._textures = driver, textures
        for each in (each for each in textures if each.prefix and not driver.has_integers):
            hint = Message("lesson-run --doctor says what it has; an exported page still runs in a browser")
            raise fault("graphics", each.place, Message("this OpenGL is too old for textures of whole numbers"), hint)
        self._images = {number: self._fitting(each, report) for number, each in enumerate(textures)}
        self.stores = {
            number: Store(driver, textures[number], (images.shape[2], images.shape[1]), images)
            for number, images in self._images.items()
            if images is not None and textures[number].size is None
        }
        self._targets = {number: each.size for number, each in enumerate(textures) if each.size}
        self._earlier: dict[int, Store] = {}  # copies, for a pass that reads what it writes
        self._surfaces: dict[Target, Surface] = {}
        self._depths: dict[tuple[int, int, int], Layer] = {}
        self._being_drawn: tuple[int, ...] = ()

    def _fitting(self, texture: Texture, report: Report) -> Array | None:
        largest = self._driver.largest[texture.kind]
        if texture.images is None or max(texture.images.shape[1:3]) <= largest:
            return texture.images
        limit = Message("this driver takes {largest:,} pixels a side", largest=largest)
        if texture.prefix and not texture.size:  # Averaging would make other numbers of them.
            raise fault("limit", texture.place, limit, Message("save it smaller"))
        if texture.size:
            report.add(
                fault(
                    "limit",
                    texture.place,
                    Message('"{name}" is too large to draw into: {limit}', name=texture.name, limit=limit),
                ).diagnostics
            )
        message = Message('"{name}" is scaled down, as {limit}', name=texture.name, limit=limit)
        report.warn("image-scaled", texture.place, message, Message("save it smaller"))
        return _scaled_down(texture.images, largest)

    def bind(self, unit: int, number: int) -> None:
        gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
        (self._earlier if number in self._being_drawn else self.stores)[number].bind()

    def forget(self, only: tuple[int, ...] = ()) -> None:
        """Drops all targets, or `only` some, so that `size_targets` makes them as they first were."""
        for number in only or self._targets:
            self.stores.pop(number, None)

    def size_targets(self, values: Values) -> None:
        """Make the targets that are missing or whose size has changed."""
        for number, size in self._targets.items():
            width, height = (max(int(side), 1) for side in values.read(size))
            if number not in self.stores or self.stores[number].size != (width, height):
                self.stores[number] = Store(self._driver, self._textures[number], (width, height), self._images[number])
                self._earlier.pop(number, None)
                self._surfaces = {target: it for target, it in self._surfaces.items() if number not in target.textures}
                self._depths = {key: layer for key, layer in self._depths.items() if key[0] != number}

    def begin(self, each: Pass) -> Surface:
        """The surface that a pass draws into. Until `end`, its own textures are read as they were before it."""
        for number in each.rereads:
            store = self.stores[number]
            if number not in self._earlier:
                self._earlier[number] = Store(self._driver, store.texture, store.size, None)
            for view, copy in zip(store.views(), self._earlier[number].views(), strict=True):
                view.copy_to(copy)
        self._being_drawn = each.target.textures
        if each.target not in self._surfaces:
            self._surfaces[each.target] = self._surface(each.target)
        return self._surfaces[each.target]

    def end(self, each: Pass) -> None:
        self._being_drawn = ()
        for store in (self.stores[number] for number in each.target.colours if not each.target.level):
            if store.texture.kind != "cube" or each.target.face == 5:
                store.changed()

    def _surface(self, target: Target) -> Surface:
        colours, depth, face, level = target
        size = self.stores[target.textures[0]].size_of(level)
        key = (target.textures[0], face, level)
        if depth is None and key not in self._depths:
            self._depths[key] = Layer.buffer(self._driver, size, "depth")
            _cleared = Surface(self._driver, size, [], self._depths[key])
            Surface.clear((0, 0, 0, 0))
        own = self._depths[key] if depth is None else self.stores[depth].layer(face, level)
        return Surface(self._driver, size, [self.stores[number].layer(face, level) for number in colours], own)


def _scaled_down(images: Array, largest: int) -> Array:
    from PIL import Image

    size = min(images.shape[2], largest), min(images.shape[1], largest)

    def resized(plane: Array) -> Array:
        return np.asarray(Image.fromarray(plane).resize(size, Image.Resampling.BOX))

    return np.stack([np.dstack([resized(image[:, :, channel]) for channel in range(4)]) for image in images])
