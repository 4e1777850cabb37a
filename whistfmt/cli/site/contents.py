"""Every file of the site.

All that the page loads is in a folder that is named for its contents, so that a browser cannot
take one file from an old version and another from a new.
"""

import json
import re
from base64 import b64encode
from hashlib import sha256
from importlib import resources

from whistfmt import __version__
from whistfmt.cli.site import runtime
from whistfmt.cli.site.packages import licences, packages_zip
from whistfmt.cli.site.runtime import Files
from whistfmt.views.page.document import page_script, suit_shapes
from whistfmt.views.page.markup import asset, filled_in

PAGE, SERVICE_WORKER = "index.html", "service-worker.js"
AT_THE_TOP = ("icon.png", "manifest.json", "licences.txt", PAGE, SERVICE_WORKER)
_OF_THE_PAGES = ("page.css", "replay.css", "standings.css", "elements.js", "theme.js")
_BETWEEN_LICENCES = f"\n\n{'=' * 72}\n\n"


def site_files(runtime_files: Files) -> Files:
    """Returns the files in the order to write them, which has those that name the others last."""
    assets = resources.files("whistfmt.app") / "assets"
    top = {each.name: each.read_bytes() for each in assets.iterdir() if each.is_file()}
    own = {each.name: each.read_bytes() for each in (assets / "page").iterdir()}
    own |= {name: asset(name).encode() for name in _OF_THE_PAGES}
    own["worker.js"] = _filled_in(own["worker.js"], runtime=runtime.FOLDER)
    own["packages.zip"] = packages_zip()
    hashes = {name: _hash(data) for name, data in sorted((top | own | runtime_files).items())}
    folder = "app-" + sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    files = runtime_files | {f"{folder}/{name}": data for name, data in sorted(own.items())}
    checked = json.dumps({path: _hash(data) for path, data in files.items()}, indent=2)
    notice = _filled_in(top["pyodide-licence.txt"], version=runtime.VERSION).decode()
    modules = sorted(
        name for name in own if name.endswith(".js") and name not in (*_OF_THE_PAGES, "worker.js")
    )
    return files | {
        "icon.png": top["icon.png"],
        "manifest.json": top["manifest.json"],
        "licences.txt": _BETWEEN_LICENCES.join([*licences(), notice]).encode(),
        PAGE: _filled_in(
            top[PAGE],
            folder=folder,
            version=__version__,
            shapes=suit_shapes(),
            replayScripts=_replay_scripts(),
            modules="\n".join(
                f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules
            ),
        ),
        SERVICE_WORKER: _filled_in(top[SERVICE_WORKER], folder=folder, files=checked),
    }


def _filled_in(template: bytes, **parts: str) -> bytes:
    return filled_in(template.decode(), parts).encode()


def _hash(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def _replay_scripts() -> str:
    """Returns the hashes of the replay page's scripts, which alone may run inline in the app."""
    page = asset("page.html").replace("{{script}}", page_script())
    scripts = re.findall("(?s)<script>(.*?)</script>", page)
    return " ".join(f"'{_hash(script.encode())}'" for script in scripts)
