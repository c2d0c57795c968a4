"""The settings file."""

import pytest

from theorems.errors import InputError
from theorems.running.config import Config, find_config


def test_the_command_line_overrides_the_file(cli, claims, folder):
    (folder / "pyproject.toml").write_text('[tool.theorems]\nseed = 5\neffort = "quick"\nsharp = true\n')
    document = cli("check", claims(), "--seed", 0, "--no-sharp", "--json").document
    assert (document["seed"], document["effort"], document["claims"][0]["sharp"]) == (0, "quick", {})


def test_paths_are_relative_to_the_file(folder, monkeypatch):
    (folder / "theorems.toml").write_bytes(b'\xef\xbb\xbfpaths = ["notes"]\r\nbaseline = "known.json"\r\n')
    (folder / "inner").mkdir()
    (folder / "inner/pyproject.toml").write_text("[tool.other]\nx = 1\n")
    monkeypatch.chdir(folder / "inner")
    config = find_config(folder / "inner")
    assert (config.paths, config.baseline.resolve()) == (("../notes",), folder / "known.json")


def test_settings_above_the_repository_are_not_read(folder):
    (folder / "theorems.toml").write_text("seed = 5\n")
    (folder / "course/.git").mkdir(parents=True)
    assert find_config(folder / "course") == Config()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed = 1\nsede = 2\n", "theorems.toml:2: unknown setting 'sede'; did you mean seed"),
        ("tx = ['popen']\n", "unknown setting 'tx'"),
        ("seed = true\n", "theorems.toml:1: seed must be a whole number"),
        ("\nalpha = 2.0\n", "theorems.toml:2: alpha must lie"),
        ("paths = [1]\n", "a list of paths"),
        ("seed = \n", "line 1"),
    ],
)
def test_a_bad_setting_is_named(folder, text, message):
    (folder / "theorems.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        find_config(folder)


def test_two_files_of_settings_are_refused(folder):
    (folder / "theorems.toml").write_text("seed = 1\n")
    (folder / "pyproject.toml").write_text("[tool.theorems]\nseed = 2\n")
    with pytest.raises(InputError, match="keep one"):
        find_config(folder)
