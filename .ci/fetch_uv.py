"""Puts uv at the given path. Runs on any Python 3, with or without pip."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

INSTALLER = "https://astral.sh/uv/install.sh"


def main(target):
    if subprocess.call([sys.executable, "-m", "pip", "install", "--quiet", "--target", str(target.parents[1]), "uv"]):
        print("pip could not install uv, so its own installer will.", file=sys.stderr)
        script = urlopen(Request(INSTALLER, headers={"User-Agent": "curl"})).read()
        subprocess.run(["sh"], input=script, env=dict(os.environ, UV_UNMANAGED_INSTALL=str(target.parent)), check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
