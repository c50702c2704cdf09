"""What is known of common programs: which run others, and which flags run a program or write a file."""

from forge_agent.safety.permissions.shell import Command, Word

_SHELLS = "sh bash dash zsh ksh ash csh tcsh fish"
_WRAPPERS = """
    env xargs parallel sudo doas su nice ionice nohup setsid stdbuf timeout time watch flock chroot taskset
    strace script busybox command builtin exec eval source . coproc trap alias hash enable set shopt
    read mapfile readarray getopts let declare typeset local export readonly unset compgen complete bind fc
"""
# A row applies when the command has all of its words. An entry without a dash is a subcommand.
_RISKY = {
    "git": "--output --output-directory --exec --exec-path --ext-diff --upload-pack --receive-pack",
    "git archive": "-o",
    "git bisect": "run",
    "git clone": "-u -c --config --template",
    "git difftool": "-x -t --extcmd --tool",
    "git format-patch": "-o",
    "git grep": "-O --open-files-in-pager",
    "git rebase": "-x",
    "git submodule": "foreach",
    "find": "-exec -execdir -ok -okdir -delete -fprint -fprint0 -fprintf -fls",
    "fd": "-x -X --exec --exec-batch",
    "rg": "--pre --hostname-bin",
    "sed": "-i --in-place",
    "sort": "-o --output --compress-program",
    "tree": "-o",
    "tar": "-I -F --to-command --use-compress-program --checkpoint-action --info-script --rsh-command",
    "zip": "-T --unzip-command",
    "rsync": "-e --rsh --rsync-path",
    "ssh": "-o -F -E",
    "scp": "-o -F -S",
    "curl": "-o -O -K -D -c --output --remote-name --remote-name-all --config --dump-header --cookie-jar",
    "wget": "-O -o -e --output-document --output-file --execute --use-askpass",
    "make": "-f -E --file --makefile --eval",
    "man": "-P -H --pager --html",
    "go": "-exec -toolexec -vettool -o",
    "cargo": "--config",
    "npm": "--script-shell --node-options",
    "pytest": "--basetemp --junitxml --junit-xml --log-file",
    "printf": "-v",
    "test": "-v",
    "wait": "-p",
    "jobs": "-x",
}
# How many words say what a command does. For other programs, it takes them all.
_TELLING_WORDS = {"git": 2, "cargo": 2, "go": 2, "ruff": 2, "pytest": 1, "mypy": 1, "ls": 1}
_BUILTINS = ("printf", "test", "wait", "jobs")


def program_name(word: str) -> str:
    return word.rpartition("/")[2].lower()


def runs_another(command: Command) -> bool:
    """Say whether the command runs its arguments or input as a command, as `sudo` and `sh -c` do."""
    name = program_name(command[0].text)
    if name in _SHELLS.split():
        return len(command) == 1 or _may_be_flag(command[1]) or command[1].text.startswith(("+", "/dev/"))
    return name in _WRAPPERS.split()


def may_follow(named: Command, rest: Command) -> bool:
    """Say whether a rule that allows the words `named` also allows the arguments `rest` after them."""
    first = program_name(named[0].text)
    if runs_another(named):
        return not rest and first not in _SHELLS.split()
    # Before its subcommand, git takes settings that name programs to run.
    if rest and first == "git" and all(map(_may_be_flag, named[1:])):
        return not _may_be_flag(rest[0]) and not rest[0].globs and may_follow(named + rest[:1], rest[1:])
    # A later word may be the real program, as in `uv run pytest`, but never a builtin, as in `go test`.
    programs = {first} | {program_name(word.text) for word in named if word.text not in _BUILTINS}
    present = programs | {word.text for word in rest}
    rows = (key for key in _RISKY if key.split()[0] in programs and present.issuperset(key.split()))
    flags = [flag for key in rows for flag in _RISKY[key].split()]
    return not any(_may_be(word, flag) for word in rest for flag in flags)


def telling_words(command: Command) -> Command:
    """Return the words that say what a command does, such as `git status`, to suggest as a rule."""
    leading = command[: _TELLING_WORDS.get(command[0].text)]
    return command if any(map(_may_be_flag, leading)) else leading


def subcommand(command: Command) -> str | None:
    """Return the subcommand of a program such as git, or None if there is any doubt which word it is."""
    if len(command) > 1 and _TELLING_WORDS.get(command[0].text) == 2:
        return command[1].text if command[1] == Word(command[1].text) and command[1].text.isalpha() else None
    return None


def _may_be_flag(word: Word) -> bool:
    return bool(word.variables) or word.text.startswith(("-", "*", "?", "[") if word.globs else "-")


def _may_be(word: Word, flag: str) -> bool:
    name = word.text.partition("=")[0]
    if word.variables or word.globs:
        return _may_be_flag(word) or not flag.startswith("-")
    if flag.startswith("--"):  # long flags may be cut short
        return len(name) > 2 and flag.startswith(name)
    if len(flag) == 2:  # short ones may be run together
        return name.startswith("-") and not name.startswith("--") and flag[1] in name
    return name in (flag, f"-{flag}")
