"""`whistfmt app`, with a few bytes in place of Pyodide. tests/app/browser/ has the real one."""

import io
import re
import subprocess
import sys
import tarfile
from hashlib import sha256
from zipfile import ZipFile

import pytest

from whistfmt.cli.site import contents, runtime

from helpers.support import invoke


@pytest.fixture
def pyodide(tmp_path, monkeypatch):
    folder = tmp_path / "package"
    folder.mkdir()
    for name in list(runtime._HASHES):
        (folder / name).write_text(name)
        monkeypatch.setitem(runtime._HASHES, name, sha256(name.encode()).hexdigest())
    monkeypatch.setenv("PATH", str(tmp_path / "programs"))
    return folder


def with_npm(tmp_path, script):
    npm = tmp_path / "programs" / "npm"
    npm.parent.mkdir()
    npm.write_text(f"#!{sys.executable}\nimport shutil, sys\n{script}\n")
    npm.chmod(0o755)


def with_npm_that_gives(tmp_path, folder):
    with tarfile.open(tmp_path / "made.tgz", "w:gz") as package:
        package.add(folder, "package")
    with_npm(
        tmp_path,
        f"shutil.copy({str(tmp_path / 'made.tgz')!r}, sys.argv[-1].replace('@', '-') + '.tgz')",
    )


def files_in(site):
    return {
        str(path.relative_to(site)): path.read_bytes() for path in site.rglob("*") if path.is_file()
    }


def test_with_no_npm_and_no_runtime_it_says_what_to_do(pyodide, tmp_path):
    result = invoke("app", tmp_path / "site")
    assert result.exit_code == 2 and not (tmp_path / "site").exists()
    assert "Install Node.js" in result.stderr and "--runtime" in result.stderr


def test_npm_and_a_folder_give_the_same_site(pyodide, tmp_path):
    with_npm_that_gives(tmp_path, pyodide)
    assert invoke("app", tmp_path / "one").exit_code == 0
    assert invoke("app", tmp_path / "other", "--runtime", pyodide).exit_code == 0
    assert files_in(tmp_path / "one") == files_in(tmp_path / "other")


def test_a_runtime_with_another_hash_is_refused(pyodide, tmp_path):
    (pyodide / "pyodide.asm.wasm").write_text("something else")
    with_npm_that_gives(tmp_path, pyodide)
    for options in ([], ["--runtime", pyodide]):
        result = invoke("app", tmp_path / "site", *options)
        assert result.exit_code == 2 and not (tmp_path / "site").exists()
        assert re.search("pyodide.asm.wasm in .* is not that of Pyodide", result.stderr)


def test_when_npm_fails_its_reason_is_given(pyodide, tmp_path):
    with_npm(tmp_path, "sys.exit('npm error network down')")
    result = invoke("app", tmp_path / "site")
    assert result.exit_code == 2 and "(npm error network down)" in result.stderr


def test_a_site_is_written_again_with_no_npm_and_only_its_own_files_go(
    pyodide, tmp_path, monkeypatch
):
    site = tmp_path / "site"
    invoke("app", site, "--runtime", pyodide)
    (old,) = site.glob("app-*")
    (site / "CNAME").write_text("mine")
    (site / "app-2024").mkdir()
    monkeypatch.setattr(contents, "packages_zip", lambda: b"newer")
    assert invoke("app", site).exit_code == 0
    assert not old.exists() and len(list(site.glob("app-*"))) == 2
    assert (site / "CNAME").read_text() == "mine"


def test_a_page_of_somebody_elses_is_left_alone(pyodide, tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    result = invoke("app", tmp_path, "--runtime", pyodide)
    assert result.exit_code == 2 and "index.html is left alone" in result.stderr
    assert (tmp_path / "index.html").read_text() == "Our club"
    assert invoke("app", tmp_path, "--runtime", pyodide, "--force").exit_code == 0


def test_a_file_in_place_of_the_folder(pyodide, tmp_path):
    (tmp_path / "site").write_text("")
    result = invoke("app", tmp_path / "site", "--runtime", pyodide)
    assert result.exit_code == 2 and "cannot write" in result.stderr


def test_the_site_has_the_licences_and_names_no_other_place(pyodide, tmp_path):
    invoke("app", tmp_path / "site", "--runtime", pyodide)
    files = files_in(tmp_path / "site")
    licences = files.pop("licences.txt").decode()
    assert all(
        name in licences for name in ("Mozilla Public License Version 2.0", "lark 1.", "PyYAML")
    )
    texts = b"".join(data for name, data in files.items() if not name.endswith((".zip", ".png")))
    assert not re.search(rb'https?://|(href|src)="/|\{\{\w', texts)


def test_the_packages_run_alone_from_their_zip_with_nothing_compiled(tmp_path):
    data = contents.packages_zip()
    assert {name.rpartition(".")[2] for name in ZipFile(io.BytesIO(data)).namelist()} <= {
        "py",
        "lark",
        "css",
        "js",
        "html",
    }
    (tmp_path / "packages.zip").write_bytes(data)
    script = """if True:
        import json, sys
        sys.path.insert(0, "packages.zip")
        from whistfmt.app.facade import call
        files = json.loads(call("openPasted", json.dumps(["Name,Total\\nZoë,3\\nBen,2"])))["result"]
        print(call("rank", json.dumps([files, {}])), call("workbook", json.dumps([files, {}])))
    """
    output = subprocess.check_output([sys.executable, "-I", "-S", "-c", script], cwd=tmp_path)
    assert b"Winner: Zo" in output and b'{"result": "UEsD' in output
