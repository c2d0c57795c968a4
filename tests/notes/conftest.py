import pytest


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files into a fresh folder, which is also the working one."""
    folder = tmp_path / "course"
    folder.mkdir()
    monkeypatch.chdir(folder)

    def write(files):
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder

    return write
