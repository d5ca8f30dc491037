"""A link to a page of the app, with Copy and a QR code, and the truth about where it opens."""

import ipaddress
import os
import re
from functools import lru_cache
from urllib.parse import urlsplit

from widgets.ui.host import Host
from widgets.ui.html import Markup, copy_button, remark, stack, tag

_LONGEST_IN_QR = 2953
_EASY_IN_QR = 1000
_ELSEWHERE = "To open it in another copy of the app, paste it into “Open a link” on its home page."


@lru_cache(maxsize=4)
def qr_code(link: str, title: str) -> Markup:
    import segno

    svg = segno.make_qr(link).svg_inline(omitsize=True, light="#fff", title=title)
    return Markup(svg)  # noqa: S704  (segno's drawing holds no text but the title, escaped)


def share_panel(host: Host, target: str) -> Markup:
    """`target` is from `html.address`. Offer it only where `host.has_pages`."""
    site, is_on_binder = host.site, "BINDER_REPO_URL" in os.environ
    if "JUPYTERHUB_USER" in os.environ and not is_on_binder:  # each user has a server
        site = re.sub("/user/[^/]+/", "/hub/user-redirect/", site, count=1)
    link = site + target
    box = tag("input", css="vk-input", value=link, readonly=True, aria_label="The link")
    copy = copy_button("Copy", link, "The link is copied.", "vk-btn is-main")
    line = tag("div", box, copy, css="vk-form", data_key=target[-40:])
    is_here, is_near = _reach(urlsplit(site).hostname or "localhost")
    if is_on_binder or is_here:
        where = "in your present visit to Binder" if is_on_binder else "on this computer"
        return stack(line, tag("p", f"This link opens only {where}. {_ELSEWHERE}"), css="vk-share")
    near = remark("It opens only on this network, while the app is being served.")
    return stack(line, near * is_near, *_qr(link), css="vk-share")


def _reach(name: str) -> tuple[bool, bool]:
    """Whether a host's name holds only on this computer, and whether only on this network."""
    try:
        ip = ipaddress.ip_address(name)
    except ValueError:
        return name.rpartition(".")[2] == "localhost", "." not in name or name.endswith(".local")
    return ip.is_loopback or ip.is_unspecified, not ip.is_global


def _qr(link: str) -> list[Markup]:
    length = len(link.encode())
    if length > _LONGEST_IN_QR:
        return [remark("This link is too long for a QR code. Copy it instead.")]
    is_dense = length > _EASY_IN_QR
    code = tag("div", qr_code(link, "QR code of the link"), css="vk-qr" + " is-dense" * is_dense)
    return [code, remark("This code is dense. If it will not scan, copy the link.") * is_dense]
