"""Rasa's command line, with every vendor's address pointed at the mock on the port that MOCK_VENDORS names.

`https://api.telegram.org/x` becomes `http://127.0.0.1:PORT/api.telegram.org/x` in both HTTP clients that the connectors
use, before Rasa is imported. Any other way out through Python's sockets raises.
"""

import os
import runpy
import sys
from urllib.parse import urlsplit

import aiohttp
from requests.adapters import HTTPAdapter

LOOPBACK = "127.0.0.1"


def local(url):
    if urlsplit(str(url)).hostname == LOOPBACK:
        return url
    return f"http://{LOOPBACK}:{int(os.environ['MOCK_VENDORS'])}/{str(url).partition('://')[2]}"


def stay_on_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != LOOPBACK:
        raise PermissionError(f"This test may not reach {host}.")


def main():
    aiohttp_request, requests_send = aiohttp.ClientSession._request, HTTPAdapter.send

    def request(session, method, url, **options):
        return aiohttp_request(session, method, local(url), **{**options, "proxy": None})

    def send(adapter, prepared, **options):
        prepared.url = local(prepared.url)
        return requests_send(adapter, prepared, **{**options, "proxies": {}})

    aiohttp.ClientSession._request, HTTPAdapter.send = request, send
    sys.addaudithook(stay_on_loopback)
    runpy.run_module("rasa_precedent.plugin.launcher", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
