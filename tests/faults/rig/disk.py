"""A disk of the tests' own, which they can fill."""

import errno
import resource
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


class Disk:
    """A small tmpfs, or a plain folder where mounting is not allowed."""

    def __enter__(self):
        # Under root PostgreSQL runs as its own user, who cannot enter pytest's folders.
        self.folder = Path(tempfile.mkdtemp(prefix="tableside-faults-"))
        mount = ["mount", "-t", "tmpfs", "-o", "size=192m", "tmpfs", self.folder]
        self.is_mounted = subprocess.run(mount, capture_output=True).returncode == 0
        self.folder.chmod(0o711)
        return self

    def __exit__(self, *error):
        if self.is_mounted:
            subprocess.run(["umount", "--lazy", self.folder], check=True)
        shutil.rmtree(self.folder)

    @contextmanager
    def full(self):
        assert self.is_mounted, "only the tests' own disk may be filled"
        filler = self.folder / "filler"
        try:
            with filler.open("wb", buffering=0) as file:
                while True:
                    file.write(bytes(1 << 20))
        except OSError as error:
            assert error.errno == errno.ENOSPC
        try:
            yield
        finally:
            filler.unlink()


@contextmanager
def unable_to_write_files(process):
    usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
