"""Replaces a file whole or not at all."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_LOCK_NAME = ".whistfmt-lock"
_LOCK_WAIT = 10  # seconds; the lock is held only to compare and rename
_HARD_LINKED = (
    "It has several names (hard links), and the others would keep the old text; "
    "put a copy of it in its place, and try again"
)


class FileChangedError(OSError):
    """Something else wrote the file after it was read."""


def write_atomically(path: Path, chunks: Iterable[bytes]) -> None:
    """Replaces whatever the file holds, keeping its permissions, owner and symbolic links."""
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            device.writelines(chunks)
        return
    with _drafted(path, chunks) as draft:
        draft.replace(os.path.realpath(path))


class WatchedFile:
    """A file, which need not exist yet, that is replaced only if nothing else has changed it.

    Make this before reading the file. Every method may raise OSError.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))
        self._digest = self._current_digest()

    def _current_digest(self) -> bytes | None:
        import hashlib

        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").digest()
        except FileNotFoundError:
            return None

    def holds(self, chunks: Iterable[bytes]) -> bool:
        """Returns whether the file's contents are these very bytes."""
        import hashlib

        digest = hashlib.sha256()
        for chunk in chunks:
            digest.update(chunk)
        return digest.digest() == self._current_digest()

    def require_one_name(self) -> None:
        """Raises OSError for a hard-linked file, which no rename can replace under every name."""
        if self.path.exists() and self.path.stat().st_nlink > 1:
            raise OSError(errno.EMLINK, _HARD_LINKED)

    def replace(self, chunks: Iterable[bytes]) -> None:
        self.require_one_name()
        with _drafted(self.path, chunks) as draft, self._locked_and_unchanged():
            draft.replace(self._target)

    def remove(self) -> None:
        with self._locked_and_unchanged():
            self._target.unlink(missing_ok=True)

    @contextmanager
    def _locked_and_unchanged(self) -> Iterator[None]:
        """Keeps other runs of whistfmt from writing between the comparison and the change."""
        # This kind of lock works on a shared drive too, and leaves no file behind.
        from filelock import SoftFileLock, Timeout

        lock = self._target.with_name(_LOCK_NAME)
        try:
            with SoftFileLock(lock).acquire(timeout=_LOCK_WAIT, poll_interval=0.005):
                if self._current_digest() != self._digest:
                    problem = "Something else changed it after it was read, so it is left alone"
                    raise FileChangedError(errno.EBUSY, problem)
                yield
                self._digest = self._current_digest()
        except Timeout:
            problem = f"Its folder is locked; if no other whistfmt is running, delete {lock}"
            raise OSError(errno.EBUSY, problem) from None


@contextmanager
def _drafted(path: Path, chunks: Iterable[bytes]) -> Iterator[Path]:
    """Yields a finished draft beside the file, and then removes it unless it was renamed."""
    target = Path(os.path.realpath(path))
    old = target.stat() if os.path.lexists(target) else None
    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = target.with_name(f".whistfmt-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            if old:
                with suppress(PermissionError, AttributeError):
                    os.chown(draft, old.st_uid, old.st_gid)
                draft.chmod(stat.S_IMODE(old.st_mode))
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
