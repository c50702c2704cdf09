"""`smithy completion`: a script for each shell, generated from the command tables.

Each script looks its words up by a key: "" for the commands, "runs" for what may follow one, "run -" for
its flags, and "export --to" for a flag's choices. Where none fits, the shell completes a path.
"""

import shlex
from collections import defaultdict

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.specs.table import COMMANDS
from forge_agent.core.errors import UsageError, suggestion
from forge_agent.core.paths import smithy_home

# Run as Tab is pressed. A repository names its own folders and bash expands what it is offered, so only
# plain names pass.
_LIST_AGENTS = (
    'ls "$(git rev-parse --show-toplevel || pwd)/.smithy/agents" "$0"'
    ' | grep -Ex "[[:alnum:]_][[:alnum:]_.-]*"'
)
_LOOKUP = """\
_smithy_words() {
    case $1 in
%s
    esac
}

# Given the words so far, the last of them unfinished.
_smithy_offer() {
    local word=${*: -1} before=${*: -2:1} name=$2
    if (($# > 3)) && [[ -n $(_smithy_words "$2 $3 -") ]]; then name="$2 $3"; fi
    if (($# == 2)); then _smithy_words ""
    elif [[ $word == -* ]]; then _smithy_words "$name -"
    elif [[ $before == "${name##* }" ]]; then _smithy_words "$name"
    else _smithy_words "$name $before"
    fi
}
"""
_BASH = f"""{_LOOKUP}
_smithy() {{
    local offered=$(_smithy_offer "${{COMP_WORDS[@]:0:COMP_CWORD+1}}")
    COMPREPLY=($(compgen -W "$offered" -- "${{COMP_WORDS[COMP_CWORD]}}"))
}}
complete -o default -F _smithy smithy"""
_ZSH = f"""#compdef smithy
{_LOOKUP}
_smithy() {{
    compadd -- $(_smithy_offer "${{(@)words[1,CURRENT]}}") || _files
}}
if [[ $funcstack[1] == _smithy ]]; then _smithy; else compdef _smithy smithy; fi"""
_FISH = """\
function __smithy_words
    switch $argv[1]
%s
    end
end

function __smithy_offer
    set -l words (commandline -opc)
    set -l name "$words[2]"
    if count (__smithy_words "$words[2] $words[3] -") >/dev/null
        set name "$words[2] $words[3]"
    end
    if string match -q -- '-*' (commandline -ct)
        __smithy_words "$name -"
    else if test "$words[2..-1]" = "$name"
        __smithy_words "$name"
    else
        __smithy_words "$name $words[-1]"
    end
end

complete -c smithy -f -n 'count (__smithy_offer) >/dev/null' -a '(__smithy_offer)'"""

# The script, its line for each key, and how that line gives words and agents.
_SHELLS = {
    "bash": (_BASH, "        {}) {} ;;", "echo {}", "{}"),
    "zsh": (_ZSH, "        {}) {} ;;", "echo {}", "{}"),
    "fish": (
        _FISH,
        "        case {}; {}",
        "string split -- ' ' {}",
        "{} | string match -- (commandline -ct)'*'",
    ),
}


def main(flags: Flags) -> Outcome:
    if (shell := flags.positionals[0]) not in _SHELLS:
        raise UsageError(f"There is no completion for '{shell}'. {suggestion(shell, _SHELLS)}")
    script, row, give_words, give_agents = _SHELLS[shell]
    lister = shlex.join(("sh", "-c", _LIST_AGENTS, str(smithy_home() / "agents")))
    answers = {
        **{c.name: give_agents.format(f"{lister} 2>/dev/null") for c in COMMANDS if "AGENT" in c.arguments},
        **{key: give_words.format(shlex.quote(" ".join(words))) for key, words in _words().items()},
    }
    rows = (row.format(shlex.quote(key), answer) for key, answer in answers.items())
    return Outcome(show=lambda: print(script % "\n".join(rows)))


def _words() -> dict[str, list[str]]:
    words: dict[str, list[str]] = defaultdict(list)
    for command in COMMANDS:
        first, _, action = command.name.partition(" ")
        words[""] += [first]
        words[first] += action.split()
        if "|" in (argument := command.arguments.partition(" ")[0]):
            words[command.name] += [word for word in argument.strip("[]").split("|") if word.islower()]
        for flag in command.table:
            words[f"{command.name} -"] += flag.spellings
            for spelling in flag.spellings:
                words[f"{command.name} {spelling}"] += flag.choices
    return {key: list(dict.fromkeys(found)) for key, found in words.items() if found}
