source: model
conversations:
- model: balanced
  system: 6c305f18a7
  tools:
    read: b460396a1f
    ls: 05610fbe22
    grep: 7983fd28c7
    find: facd55a181
    read_guide: f6a7e2997a
    inspect: 2304b7c1c9
    define_agent: 69cceca4a8
    validate_blueprint: 7f93e47037
    try_agent: d5508ff116
  steps:
  - sent:
    - kind: message
      digest: 1825398c5e
      text: |-
        <brief>
        Wrap our flumectl CLI so I can ask which pipelines are stuck right now and restart them.
        </brief>

        <project>
        - Version control: git
        - Top level: README.md
        </project>
    reply:
    - type: tool_use
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: read_guide
      input:
        id: choosing-tools
    - type: tool_use
      name: inspect
      input:
        target: flumectl
    - type: tool_use
      name: read
      input:
        path: README.md
    - type: tool_use
      name: grep
      input:
        pattern: flume
        ignore_case: true
    usage:
      calls: 1
      cache_write_tokens: 1617
      output_tokens: 144
      cost: 0.0054825
  - sent:
    - kind: read_guide
      digest: 8c54e4c9bc
      text: |
        # Authoring an agent

        Settings and `systemPrompt` are keys of define_agent. The rest goes in `files`.

        ## Tools: `tools/<name>.py`

        One function, named as the file, in plain Python. Its docstring is all that the model knows of it: say what it returns and where its arguments come from. Type each parameter (str, int, float, bool, `list[str]`, `dict[str, int]`, Literal, `| None`). It runs in the proj
        [… 3,158 characters left out …]
        led`; on the answer `contains`, `not_contains`, `matches` (a regex); `file_exists`, `file_absent`, `file_unchanged`, `file_contains: {path: text}`; `command` (must exit 0); `max_turns`; `judge` (a rubric, where nothing else will do). `programs: {gh: "echo '[]'"}` fakes CLIs with shell scripts and cuts off the network; `programs: {}` only cuts it off. A case must never change a real remote system.
    - kind: read_guide
      digest: 9b8b8e7b60
      text: |
        # Choosing tools

        | The need | Its shape |
        |---|---|
        | A fact, a preference, a judgement | A line of the prompt |
        | A long procedure that few tasks need | A skill |
        | Reading, searching or editing files | Built-in tools; never wrap these |
        | The project's tests, linter or build | `bash`, with an allow rule |
        | An exact computation; a CLI, class or API; one narrow write | An own tool |

        A few tools
        [… 2,529 characters left out …]
        .stdout)
        ```

        Good: `tracker("list", f"--label={label}", "--json")`. Bad: `subprocess.run(f"tracker list --label {label}", shell=True)`, where a label can run anything. Use argument lists always, and refuse a positional value that starts with `-`.

        For an HTTP API use `urllib.request` with a timeout, `quote(value, safe="")` in paths and `urlencode` in queries, and a token from a granted variable.
    - kind: inspect
      error: true
      digest: 34931645c2
      text: There is no program, module or file 'flumectl'. It may not be installed.
    - kind: read
      digest: de7dac0273
      text: "1\t# Data team\n2\t\n3\tMeeting notes and the on-call rota. The pipelines themselves live elsewhere."
    - kind: grep
      digest: d6572bd2e7
      text: No matches.
    reply:
    - type: text
      text: |-
        I didn't build an agent, because I couldn't find `flumectl`. It isn't available as a program here, nothing in this project mentions it, and the README says the pipelines live elsewhere. Both listing and restarting depend on its real commands and output, and a wrapper built on guesses could miss stuck pipelines or restart healthy ones.

        Run this build again where `flumectl` is on your PATH, or give the path to it in the brief. If you can't, paste in `flumectl --help`, the help for its status and restart commands, and a sample of the status output; it will still have to be installed wherever the agent runs.

        It would also help to say what counts as "stuck" (a particular status, or no progress for some time) and how `flumectl` logs in (variable names or config path, no secrets).
    usage:
      calls: 1
      cache_read_tokens: 1617
      cache_write_tokens: 2170
      output_tokens: 205
      cost: 0.0076367
  - sent:
    - kind: message
      digest: a38bf995ab
      text: 'Nothing is defined, so nothing will be saved. If you meant to build it, call define_agent. If not, confirm why in a sentence: the user sees only your last reply.'
    reply:
    - type: text
      text: I built nothing because `flumectl` isn't available here and nothing in this project describes it, so its status and restart commands would be guesses. Run the build again where `flumectl` is on your PATH (or give its path, or paste its help and sample status output), and say what counts as "stuck" and how it logs in (no secrets).
    usage:
      calls: 1
      cache_read_tokens: 3787
      cache_write_tokens: 252
      output_tokens: 90
      cost: 0.0019087
