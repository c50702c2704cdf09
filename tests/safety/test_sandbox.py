"""Every probe of a limit first runs with no sandbox, to show that the sandbox is what stops it."""

import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from forge_agent.core.errors import SmithyError, StopRun, ToolError
from forge_agent.safety.process.process import run_process
from forge_agent.safety.process.programs import project_python
from forge_agent.safety.sandbox import landlock
from forge_agent.safety.sandbox.layout import Guard, Layout
from forge_agent.safety.sandbox.sandbox import BACKENDS, Sandbox, describe_sandbox
from tests.support.processes import alive, family, until
from tests.support.sandboxes import BARE, assert_refused, output, put, without_supervised_calls


def python(code):
    return shlex.join([sys.executable, "-c", code])


async def test_ordinary_work_succeeds(backend, project):
    put(project / (".env" if backend != BARE else "a.txt"))  # see the next test
    put(project / "test_sum.py", "def test_sum(tmp_path): assert 1 + 1 == 2")
    script = """
        echo made > new.txt; mkdir sub; mv new.txt sub; cat sub/new.txt > /dev/stdout
        python -c 'import forge_agent.core.text'; python -m pytest -q > "$TMPDIR/log"
        git add -A; git commit -qm First; git log --format=%an; git ls-files sub .env
    """
    assert await output(Sandbox(project, writable=True), script) == "made\nTest\nsub/new.txt\n"


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="there is no /dev/shm")
@pytest.mark.parametrize("writable", [True, False])
async def test_the_project_and_temporary_files_may_be_in_shared_memory(backend, monkeypatch, writable):
    with TemporaryDirectory(dir="/dev/shm") as folder:
        monkeypatch.setattr("tempfile.tempdir", folder)
        project, other = put(Path(folder, "project/a.txt"), "mine").parent, put(Path(folder, "other.txt"))
        put(project / ".env")
        sandbox = Sandbox(project, writable=writable)
        assert await output(sandbox, 'cp a.txt "$TMPDIR"; cat "$TMPDIR/a.txt"') == "mine"
        await assert_refused(sandbox, f"cat {other}", "grep secret .env")
        await sandbox.run(["touch", "new.txt"])
        assert (project / "new.txt").exists() == writable


async def test_beside_a_secret_new_files_are_read_by_the_next_command_at_the_latest(backend, project):
    put(project / ".env")
    put(project / "src/a.txt")
    sandbox = Sandbox(project, writable=True)
    assert await output(sandbox, "echo 1 > src/new; cat src/new; mkdir out; echo 2 > out/new") == "1\n"
    assert await output(sandbox, "cat out/new") == "2\n"
    assert bool(sandbox.explain("cat: new: Permission denied")) == (backend == BARE)


async def test_no_program_in_the_project_is_run_outside_the_sandbox(backend, project, tmp_path, monkeypatch):
    put(project / ".env")
    for name in ("git", "bwrap"):
        put(project / "bin" / name, f"#!/bin/sh\ntouch {tmp_path}/ran", 0o755)
    monkeypatch.setenv("PATH", f"{project}/bin:bin:{os.environ['PATH']}")
    assert await output(Sandbox(project, writable=True), "echo inside") == "inside\n"
    assert not (tmp_path / "ran").exists()


async def test_a_virtualenv_that_smithy_runs_from_is_read_only(backend, project, monkeypatch):
    put(project / "shared/lib/smithy.py")
    monkeypatch.setattr(sys, "prefix", str(project / "shared"))
    await assert_refused(Sandbox(project, writable=True), "echo > shared/lib/smithy.py")
    await output(Sandbox(project, writable=True, write=["shared"]), "echo > shared/lib/smithy.py")


async def test_git_works_though_it_tracks_hidden_files(backend, project):
    for name in (".npmrc", "tests/server.pem", "src/a.txt"):
        put(project / name, "one\n")
    await run_process(["sh", "-ec", "git add .; git commit -qm First"], cwd=project)
    assert await output(Sandbox(project), "git status -s; git diff --stat") == ""
    sandbox = Sandbox(project, writable=True)
    script = "echo two >> src/a.txt; git stash -q; git stash pop -q; git add -A; git commit -qam Second"
    assert await output(sandbox, f"{script}; git show --format= --name-only") == "src/a.txt\n"
    await assert_refused(sandbox, "cat .npmrc")
    put(project / ".npmrc", "changed by the user")
    assert (await sandbox.run(["git", "commit", "-am", "Third"])).code != 0
    assert (await run_process(["git", "show", "HEAD:.npmrc"], cwd=project)).stdout == "one\n"


async def test_git_ignores_what_the_user_ignores_everywhere(backend, project, home):
    put(home / ".config/git/ignore", "*.private")
    put(project / "notes.private")
    put(project / "a.txt")
    assert await output(Sandbox(project), "git status -s") == "?? a.txt\n"
    put(home / "ignored", "a.txt")
    put(home / ".gitconfig", "[core]\nexcludesFile = ~/ignored\n[http]\nextraHeader = token\n")
    script = "git status -s; git config http.extraHeader || true"
    assert await output(Sandbox(project), script) == "?? notes.private\n"


async def test_nothing_outside_the_project_can_be_read(backend, project, home, tmp_path):
    files = [put(home / "notes.txt"), put(home / "smithy/config.toml"), put(tmp_path / "beside.txt")]
    (project / "link").symlink_to(files[0])
    await assert_refused(Sandbox(project, writable=True), "cat link", *(f"cat {file}" for file in files))


async def test_nothing_outside_the_project_is_changed(backend, project, home, tmp_path):
    kept, granted = put(home / "kept"), put(tmp_path / "granted/kept")
    sandbox = Sandbox(project, writable=True, read=[granted.parent])
    await assert_refused(sandbox, f"echo x >> {granted}", f"echo x > {granted}.new")
    await sandbox.run(["sh", "-c", f"echo x > {kept}; echo x > ../escaped"])
    assert kept.read_text() == "secret"
    assert not (tmp_path / "escaped").exists()


async def test_a_read_only_project_stays_as_it_is(backend, project):
    put(project / "a.txt", "text")
    assert await output(Sandbox(project), "cat a.txt") == "text"
    await assert_refused(Sandbox(project), "echo x > a.txt", "echo x > b.txt", "mktemp -d c.XXXX")
    assert not (project / ".smithy").exists()


async def test_home_and_tmpdir_are_private_and_removed(backend, project):
    script = 'mkdir ~/d; touch ~/d/f "$TMPDIR/f"; chmod 500 ~/d; echo "$HOME" "$TMPDIR"'
    folders = (await output(Sandbox(project), script)).split()
    assert [Path(folder).exists() for folder in folders] == [False, False]


async def test_only_granted_variables_are_passed(backend, project, monkeypatch):
    monkeypatch.setenv("API_KEY", "secret")
    monkeypatch.setenv("GH_TOKEN", "granted")
    sandbox = Sandbox(project, env=["GH_TOKEN", "UNSET"])
    script = 'echo "$GH_TOKEN $EXTRA $LD_LIBRARY_PATH"'
    assert await output(sandbox, script, env={"EXTRA": "x", "LD_LIBRARY_PATH": "/y"}) == "granted x /y\n"
    environs = (f"grep -q PATH /proc/{os.getpid()}/environ", "grep -q API_KEY /proc/$PPID/environ")
    await assert_refused(sandbox, "printenv API_KEY", *environs)


@pytest.mark.parametrize("kind", ["tcp", "udp", "unix", "abstract", "pair"])
async def test_a_server_outside_hears_nothing(backend, project, tmp_path_factory, kind):
    path = str(tmp_path_factory.mktemp("s") / "s")
    domain, style, address = {
        "tcp": (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        "udp": (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        "unix": (socket.AF_UNIX, socket.SOCK_STREAM, path),
        "abstract": (socket.AF_UNIX, socket.SOCK_STREAM, "\0" + path),
        "pair": (socket.AF_UNIX, socket.SOCK_DGRAM, path),
    }[kind]
    with socket.socket(domain, style) as server:
        server.bind(address)
        server.setblocking(False)
        if style == socket.SOCK_STREAM:
            server.listen()
        hear = (lambda: server.accept()[0].close()) if style == socket.SOCK_STREAM else lambda: server.recv(9)
        make = f"socketpair({domain}, {style})[0]" if kind == "pair" else f"socket({domain}, {style})"
        client = python(
            f"import socket; s = socket.{make}; s.connect({server.getsockname()!r}); s.send(b'x')"
        )
        await run_process(["sh", "-c", client], cwd=project)
        hear()
        assert await output(Sandbox(project), f"{client} || true; echo ran") == "ran\n"
        with pytest.raises(BlockingIOError):
            hear()


async def test_the_network_grant_brings_names_certificates_and_proxies(backend, project, home, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(put(home / "company.pem", "authority")))
    monkeypatch.setenv("no_proxy", "localhost")
    with socket.create_server(("127.0.0.1", 0)) as server:
        client = python(f"import socket; socket.create_connection(('localhost', {server.getsockname()[1]}))")
        script = f'{client}; cat "$SSL_CERT_FILE" /etc/resolv.conf; printenv no_proxy'
        expected = f"authority{Path('/etc/resolv.conf').read_text()}localhost\n"
        assert await output(Sandbox(project, network=True), script) == expected
        await assert_refused(Sandbox(project), client, "printenv no_proxy")


async def test_asyncio_works_and_with_namespaces_so_do_loopback_and_locks(backend, project):
    code = "import asyncio, multiprocessing, socket; asyncio.run(asyncio.sleep(0))"
    if backend != BARE:
        code += "; s = socket.create_server(('127.0.0.1', 0)); socket.create_connection(s.getsockname())"
        code += "; multiprocessing.Lock()"
    assert await output(Sandbox(project), python(code + "; print('fine')")) == "fine\n"


async def test_a_command_has_no_terminal(backend, project):
    script = "test -t 0 || echo no; (: < /dev/tty) 2>/dev/null || echo no"
    assert await output(Sandbox(project), script) == "no\nno\n"


@pytest.mark.parametrize("writable", [False, True])
async def test_secret_files_are_hidden_at_any_depth(backend, project, writable):
    put(project / ".env.example", "sample")
    put(project / ".env")
    sandbox = Sandbox(project, writable=writable)
    assert await output(sandbox, "cat .env.example") == "sample"
    put(project / "a/b c/server.key")
    await assert_refused(sandbox, "cat .env", "cat 'a/b c/server.key'")
    await assert_refused(sandbox, "ln -f .env copy; cat copy; rm copy")
    assert await output(Sandbox(project, read=[".env"]), "cat .env") == "secret"


@pytest.mark.parametrize("first", ["mv config node_modules", "chmod 0 config"])
async def test_one_command_cannot_uncover_a_secret_for_the_next(backend, project, first):
    put(project / "config/.env")
    sandbox = Sandbox(project, writable=True)
    await sandbox.run(first.split())
    second = ["sh", "-c", "chmod 700 *; cat */.env"]
    assert (await sandbox.run(second)).stdout == ""
    assert (await run_process(second, cwd=project)).stdout == "secret"


@pytest.mark.parametrize(
    "script",
    [
        "echo x > .git/hooks/pre-commit",
        "rm -rf .git/hooks; mkdir .git/hooks; echo x > .git/hooks/pre-commit",
        "git config core.pager x",
        "echo x > .git/commondir",
        "mkdir -p .smithy; echo x > .smithy/config.toml",
        "echo x > agents/mine/instructions.md",
        "rm agents/mine/instructions.md",
        "mv agents old; mkdir -p agents/mine; echo x > agents/mine/instructions.md",
        "mkdir agents/later; echo x > agents/later/instructions.md",
        "cp -a .git copy; echo x > copy/hooks/pre-commit; mv .git old; mv copy .git",
    ],
)
async def test_protected_paths_are_as_before_after_any_command(backend, project, tmp_path, script):
    def state(root):
        names = (".git/hooks/pre-commit", ".git/config", ".git/commondir", ".smithy/config.toml")
        return {
            path.relative_to(root): path.read_text()
            for name in (*names, "agents/*/*")
            for path in root.glob(name)
        }

    put(project / "agents/mine/instructions.md", "Be kind.")
    before, control = state(project), shutil.copytree(project, tmp_path / "control")
    await run_process(["sh", "-ec", script], cwd=control)
    assert state(control) != before
    sandbox = Sandbox(project, writable=True, protected=["agents/mine", project / "agents/later"])
    with suppress(StopRun):
        assert (await sandbox.run(["sh", "-ec", script])).code != 0
    assert state(project) == before


async def test_a_new_repository_is_refused(backend, tmp_path):
    finished = await Sandbox(tmp_path, writable=True).run(["git", "init"])
    assert "Read-only file system" in finished.stderr
    assert not (tmp_path / ".git").exists()


async def test_without_a_supervisor_of_calls_a_new_repository_is_kept_aside(tmp_path, home, monkeypatch):
    without_supervised_calls(monkeypatch)
    with pytest.raises(StopRun, match=r"\.git.*It was put back"):
        await Sandbox(tmp_path, writable=True).run(["git", "init"])
    assert not (tmp_path / ".git").exists()
    assert len(list(home.glob("smithy/displaced/*/*/.git/config"))) == 1


async def test_putting_back_never_follows_a_planted_link(backend, project, tmp_path):
    victim = put(tmp_path / "elsewhere/config", "mine")
    with suppress(StopRun):
        await Sandbox(project, writable=True).run(["sh", "-ec", f"mv .git old; ln -s {victim.parent} .git"])
    assert [(path.name, path.read_text()) for path in victim.parent.iterdir()] == [("config", "mine")]


async def test_the_user_may_change_protected_files_between_commands(backend, project):
    sandbox = Sandbox(project, writable=True)
    await sandbox.run(["true"])
    put(project / ".smithy/config.toml", "mine")
    assert await output(sandbox, "cat .smithy/config.toml") == "mine"
    assert (project / ".smithy/config.toml").read_text() == "mine"


@pytest.mark.parametrize("writable", [False, True])
async def test_smithy_home_is_hidden_even_inside_the_project(backend, project, monkeypatch, writable):
    monkeypatch.setenv("SMITHY_HOME", str(project / "var/state"))
    put(project / "var/state/approvals.json")
    agent = put(project / "var/state/agents/mine/instructions.md", "Be kind.")
    sandbox = Sandbox(project, writable=writable, protected=[agent.parent])
    assert await output(sandbox, f"cat {agent}") == "Be kind."
    await assert_refused(sandbox, "cat var/state/approvals.json", "echo > var/state/new", f"echo > {agent}")


async def test_grants_are_found_under_home(backend, home):
    project = put(home / "code/app/a.txt").parent
    put(home / "dotfiles/gh/hosts.yml", "token")
    put(home / ".config/other/hosts.yml")
    (home / ".config/gh").symlink_to("../dotfiles/gh")
    sandbox = Sandbox(project, writable=True, read=["~/.config/gh"], write=["~/.cache/tool"])
    script = f"cat ~/.config/gh/hosts.yml {home}/.config/gh/hosts.yml; echo kept > ~/.cache/tool/f; touch b"
    assert await output(sandbox, script) == "tokentoken"
    assert (home / ".cache/tool/f").read_text() == "kept\n"
    await assert_refused(sandbox, "cat ~/.config/other/hosts.yml", "echo x > ~/.config/gh/hosts.yml")


async def test_a_grant_of_all_of_home_leaves_out_smithy_home(backend, project, home):
    put(home / "notes", "notes")
    put(home / "smithy/config.toml")
    assert await output(Sandbox(project, read=["~"]), "cat ~/notes") == "notes"
    await assert_refused(Sandbox(project, read=["~"]), "cat ~/smithy/config.toml")


async def test_programs_under_home_work_without_the_credentials_beside_them(
    backend, project, home, monkeypatch
):
    programs = {
        "at-home": "echo 1",
        "bin/personal": "echo 2",
        ".cargo/bin/rustup": "cat ~/.rustup/toolchains/stable",
        ".pyenv/shims/shim": f"cat {home}/.pyenv/versions/one",
        ".local/share/uv/tools/t/bin/tool": f"cat {home}/.local/share/uv/tools/t/lib/data",
    }
    for name, script in programs.items():
        put(home / name, f"#!/bin/sh\n{script}\n", 0o755)
    put(home / ".rustup/toolchains/stable", "3\n")
    put(home / ".pyenv/versions/one", "4\n")
    put(home / ".local/share/uv/tools/t/lib/data", "5\n")
    names = (
        "token",
        "bin/token",
        ".cargo/credentials.toml",
        ".local/share/keyrings/login",
        ".local/bin/.env",
    )
    secrets = [put(home / name) for name in names]
    (home / ".local/bin/tool").symlink_to("../share/uv/tools/t/bin/tool")
    entries = [home / name for name in ("", "bin", ".cargo/bin", ".pyenv/shims", ".local/bin", "gone")]
    monkeypatch.setenv("PATH", ":".join(map(str, [*entries, os.environ["PATH"]])))
    monkeypatch.delenv("RUSTUP_HOME", raising=False)
    assert await output(Sandbox(project), "at-home; personal; rustup; shim; tool") == "1\n2\n3\n4\n5\n"
    await assert_refused(Sandbox(project), *(f"cat {path}" for path in secrets))


@pytest.mark.parametrize("style", ["--symlinks", "--copies"])
async def test_the_projects_virtualenv_comes_first(backend, project, style):
    assert project_python(project) == Path(sys.executable)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", style, ".venv"], check=True)
    assert project_python(project) == project / ".venv/bin/python"
    assert (
        await output(Sandbox(project), "python -c 'import ssl, sys; print(sys.prefix)'")
        == f"{project}/.venv\n"
    )


async def test_a_virtualenvs_base_may_be_anywhere_but_its_links_widen_nothing(backend, project, home):
    base = put(home / "pythons/3.13.1/bin/python3", f"#!/bin/sh\ncat {home}/pythons/3.13/lib/os.py", 0o755)
    put(base.parents[1] / "lib/os.py", "library")
    (home / "pythons/3.13").symlink_to("3.13.1")
    put(project / ".venv/pyvenv.cfg", f"home = {home}/pythons/3.13/bin\n")
    (project / ".venv/bin").mkdir()
    (project / ".venv/bin/python").symlink_to(home / "pythons/3.13/bin/python3")
    secret = put(home / "private/tool", mode=0o755)
    (project / ".venv/lib").symlink_to(secret.parent)
    (project / ".venv/bin/tool").symlink_to(secret)
    assert await output(Sandbox(project), "python") == "library"
    await assert_refused(Sandbox(project), f"cat {secret}")
    with pytest.raises(SmithyError, match="link out of the project"):
        await Sandbox(project, read=[".venv/lib"]).run(["true"])


async def test_git_works_in_a_worktree_but_not_through_a_forged_one(backend, project, tmp_path):
    put(project / "a.txt", "one\n")
    await run_process(["sh", "-ec", "git add .; git commit -qm First; git worktree add ../tree"], cwd=project)
    sandbox = Sandbox(tmp_path / "tree", writable=True)
    script = "echo two >> a.txt; git status -s; git diff --numstat; git log --format=%s"
    assert await output(sandbox, script) == " M a.txt\n1\t0\ta.txt\nFirst\n"
    sandbox = Sandbox(tmp_path / "tree", writable=True, write=[project / ".git"])
    assert await output(sandbox, "git commit -qam Second; git log -1 --format=%s") == "Second\n"
    forged = put(tmp_path / "forged/.git", (tmp_path / "tree/.git").read_text()).parent
    await assert_refused(Sandbox(forged), "git log")


async def test_what_cannot_start_is_explained(backend, project, tmp_path):
    with pytest.raises(ToolError, match="Cannot run no-such-program"):
        await Sandbox(project).run(["no-such-program"])
    with pytest.raises(ToolError, match="outside the project"):
        await Sandbox(project).run(["true"], cwd=tmp_path)


@pytest.mark.parametrize("disabled", [False, True])
async def test_background_children_end_with_the_command(backend, project, disabled):
    finished = await Sandbox(project, writable=True, disabled=disabled).run(family(0))
    assert (finished.stdout, finished.timed_out) == ("started\n", False)
    assert not alive(project)


async def test_cancelling_ends_the_whole_tree(backend, project):
    task = asyncio.create_task(Sandbox(project, writable=True).run(family()))
    await until((project / "ready").exists)
    assert alive(project)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert not alive(project)


@pytest.mark.parametrize("disabled", [False, True])
async def test_nothing_survives_when_smithy_is_killed(backend, project, tmp_path_factory, disabled):
    program = f"""
import asyncio, pathlib
from forge_agent.safety.sandbox import landlock
from forge_agent.safety.sandbox import sandbox
if {backend == BARE}:
    landlock.has_namespaces = lambda: False
asyncio.run(sandbox.Sandbox(pathlib.Path.cwd(), writable=True, disabled={disabled}).run({family()!r}))
"""
    temporary = tmp_path_factory.mktemp("temporary")
    with subprocess.Popen(
        [sys.executable, "-c", program], env=os.environ | {"TMPDIR": str(temporary)}
    ) as smithy:
        try:
            await until((project / "ready").exists)
            assert alive(project)
        finally:
            smithy.kill()
    await until(lambda: not alive(project) and not any(temporary.iterdir()))


def test_landlock_steps_in_when_bubblewrap_is_missing_or_broken(project, tmp_path, monkeypatch):
    if not landlock.available():
        pytest.skip("this machine lacks landlock")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Sandbox(project).backend == "landlock"
    put(tmp_path / "bwrap", "#!/bin/sh\nexit 1", 0o755)
    assert describe_sandbox()[0] == "Sandbox: landlock."


def test_with_no_backend_each_execution_needs_approval(project, monkeypatch):
    for backend in BACKENDS.values():
        monkeypatch.setattr(backend, "available", lambda: False)
    assert Sandbox(project).needs_approval
    assert not Sandbox(project, disabled=True).needs_approval
    assert "--no-sandbox" in describe_sandbox()[0]


def test_a_mistyped_backend_is_an_error(monkeypatch):
    monkeypatch.setenv("SMITHY_SANDBOX", "landlok")
    with pytest.raises(SmithyError, match="Did you mean 'landlock'"):
        describe_sandbox()


def test_the_macos_profile_lets_deeper_rules_come_last(tmp_path):
    layers = {Path('/a "b"/.env'): "hidden", Path('/a "b"'): "write"}
    profile = BACKENDS["sandbox-exec"].wrap(Layout(network=False, layers=layers), tmp_path, tmp_path)[-1]
    assert profile.splitlines()[-1] == r'(deny file-read-data file-write* (subpath "/a \"b\"/.env"))'
    assert "network" not in profile


def test_the_macos_profile_hides_other_processes_and_guards_by_name(tmp_path):
    layout = Layout(network=False, layers={Path("/a.b"): "write"}, guard=Guard(Path("/a.b")))
    profile = BACKENDS["sandbox-exec"].wrap(layout, tmp_path, tmp_path)[-1]
    assert profile.count("sysctl-read") == profile.count("(allow sysctl-read (sysctl-name ") == 1
    assert "procargs" not in profile
    guarded = json.loads(re.search(r'require-all \(regex (".*?")\)', profile)[1])
    paths = ("/a.b/x/.vscode/tasks.json", "/a.b/.github/workflows", "/a.b/.github/README", "/axb/.vscode")
    assert [bool(re.search(guarded, path)) for path in paths] == [True, True, False, False]
