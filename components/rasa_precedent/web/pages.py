"""The pages and their files. They hold no data, so they need no key."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from sanic import HTTPResponse, Request, response

from rasa_precedent.guards.limits import Limits
from rasa_precedent.lang import languages
from rasa_precedent.web.access import json_response
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.host import Host

PAGES = {"/": "chat", "/desk": "desk", "/review": "review", "/figures": "figures"}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {"Cache-Control": "no-cache", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}
_TYPES = {".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}
_templates = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)


def page(name: str, request: Request, host: Host, settings: ChannelSettings) -> HTTPResponse:
    """Its links are relative, so that a proxy can serve the channel under any path."""
    if name == "chat":
        root = "" if request.path.endswith("/") else f"{request.path.rpartition('/')[2]}/"
    else:
        root = "../" if request.path.endswith("/") else ""
    bot = host.bot()
    limits = bot.settings.limits if bot else Limits.parse_obj({})
    html = _templates.get_template(f"{name}.html").render(
        page=name, root=root, message_length=limits.message_characters, words=_words()
    )
    frames = " ".join(["'self'", *settings.embed_origins]) if name == "chat" else "'none'"
    return response.html(html, headers={**_HEADERS, "Content-Security-Policy": f"{_POLICY}; frame-ancestors {frames}"})


@cache
def _words() -> dict[str, Mapping[str, str]]:
    """The chat page's own words in every language, since it needs some before a key has named the seller."""
    return {language.code: language.data("page") for language in languages() if language.data("page")}


async def static_file(request: Request, name: str) -> HTTPResponse:
    if name not in _files():
        return json_response({"error": "There is no such file."}, 404)
    content, tag = _files()[name]
    headers = {**_HEADERS, "ETag": tag}
    if request.headers.get("If-None-Match") == tag:
        return response.empty(304, headers)
    return response.raw(content, headers=headers, content_type=_TYPES[Path(name).suffix])


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    """Each file's content and its tag. A name from a request is only ever looked up here, and never made a path."""
    paths = [path for path in Path(__file__).with_name("static").iterdir() if path.suffix in _TYPES]
    contents = {path.name: path.read_bytes() for path in paths}
    return {name: (content, f'"{hashlib.sha256(content).hexdigest()[:16]}"') for name, content in contents.items()}
