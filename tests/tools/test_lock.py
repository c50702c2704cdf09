from forge_agent.tools.python.lock import Lock, Pin, read_lock


def test_spaces_at_the_ends_of_lines_do_not_change_a_lock(tmp_path):
    lock = Lock(("six",), (3, 11), (Pin("six", "1.17.0", "", ("--hash=sha256:ab",)),))
    (path := tmp_path / "requirements.lock").write_text(str(lock).replace("\n", " \n"))

    assert read_lock(path) == lock
