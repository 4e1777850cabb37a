import os
import subprocess
import sys
import zipfile

from helpers.support import EXAMPLES, ROOT


def test_a_wheel_built_from_the_sdist_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert (site / "whistfmt" / "py.typed").exists()

    def run(*arguments):
        command = [sys.executable, *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert run("-c", "import whistfmt; print(whistfmt.__file__)").startswith(str(site))
    assert "no faults" in run("-m", "whistfmt", "validate", EXAMPLES[0])
    assert not list(site.rglob("parser.*.lark"))  # the wheel's own tables served
    assert "$schema" in run("-m", "whistfmt", "schema")
    assert "<script>" in run("-m", "whistfmt", "replay", EXAMPLES[1], "--html", "-")
    build_app = "from whistfmt.cli.site.contents import site_files; print(*site_files({}))"
    assert "/main.js " in run("-c", build_app)
