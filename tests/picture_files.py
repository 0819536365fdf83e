"""Pictures that carry a secret wherever their format has room for one."""

import base64
import io
import struct
import zlib

from PIL import Image, ImageCms, PngImagePlugin

SECRET = b"Ada at 12 Elm Road"
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">' + SECRET + b"</x:xmpmeta>"


def saved(picture, kind, **settings):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **settings)
    return buffer.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def scene(size=(60, 40), left="red"):
    picture = Image.new("RGB", size, "blue")
    picture.paste(left, (0, 0, size[0] // 2, size[1]))
    return picture


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x013B], tags[0x0112] = SECRET.decode(), orientation
    tags[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}
    return tags


def swapping_profile():
    """It shows red as blue, and its copyright is the secret."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    text, at = b"text\0\0\0\0" + SECRET + b"\0\0", profile.index(b"cprt") + 4
    body = profile[4:at] + struct.pack(">II", len(profile), len(text)) + profile[at + 8 :] + text
    return (len(body) + 4).to_bytes(4) + body


def _segment(marker, content):
    return struct.pack(">BBH", 0xFF, marker, len(content) + 2) + content


def _chunk(name, content):
    return len(content).to_bytes(4) + name + content + zlib.crc32(name + content).to_bytes(4)


def photo(kind="JPEG", size=(60, 40), orientation=1, moving=False, **settings):
    settings |= {"exif": exif(orientation).tobytes(), "xmp": XMP, "comment": SECRET}
    if kind == "PNG":
        settings["pnginfo"] = PngImagePlugin.PngInfo()
        settings["pnginfo"].add_text("Author", SECRET.decode())
        settings["pnginfo"].add_itxt("Place", SECRET.decode(), zip=True)
    if moving or kind == "MPO":
        more = [scene(size, "lime")]
        settings |= {"save_all": True, "append_images": more, "duration": [100, 300], "loop": 0}
    data = saved(scene(size), kind, **settings)
    if kind == "JPEG":
        iptc = _segment(0xED, b"Photoshop 3.0\0" + SECRET)
        thumbnail = _segment(0xE0, b"JFXX\0\x10" + photo("MPO", (8, 8)))
        data = data[:2] + iptc + thumbnail + data[2:-2] + _segment(0xFE, SECRET) + data[-2:]
    if kind == "PNG":
        data = data[:-12] + _chunk(b"prVt", SECRET) + data[-12:]
    return data if kind == "AVIF" else data + SECRET


def inline(data, kind="jpeg"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
