source: model
conversations:
- model: balanced
  system: 63613476f1
  tools:
    read: d1edd91001
    ls: 05610fbe22
    grep: 0bdbbb1446
    find: facd55a181
    python: 6cec3881df
    query: 21f3c31f71
    read_guide: f6a7e2997a
    inspect: f12908c11a
    define_agent: 9ac1266a19
    validate_blueprint: 7f93e47037
    call_tool: beef59423c
    try_agent: 521f517ae2
    bash: e751dfbfd1
  steps:
  - sent:
    - kind: message
      digest: c4e512713e
      text: "<brief>\nWrap our flumectl CLI so I can ask which pipelines are stuck right now and restart them.\n</brief>\n\n<project>\n- Version control: git\n- Top level: README.md\n- Programs on PATH: …\n- Listed libraries: pandas, polars, duckdb, pyarrow, openpyxl, xlsxwriter, python-calamine, numpy, scipy, statsmodels, scikit-learn, sympy, networkx, pint, matplotlib, seaborn, pillow, pypdf, pdfplumber, pypdfium2, \n[… 98 characters left out …]\naml, tomlkit, jsonschema, pydantic, rapidfuzz, phonenumbers, babel, packaging, icalendar, recurring-ical-events, python-dateutil, holidays, tzdata, psycopg[binary], pymysql, sqlalchemy, sqlglot, pymongo, redis, httpx, requests, tenacity, boto3, google-api-python-client, google-cloud-storage, google-cloud-bigquery, azure-identity, azure-storage-blob, kubernetes, slack-sdk, stripe, twilio\n</project>"
    reply:
    - type: tool_use
      name: read
      input:
        path: README.md
    - type: tool_use
      name: bash
      input:
        command: ls -a; git log --all --oneline --stat | head -20; if command -v flumectl; then flumectl --help; else echo 'flumectl not on PATH'; compgen -c | grep -i flume; fi
    - type: tool_use
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: read_guide
      input:
        id: reaching-systems
    usage:
      calls: 1
      cache_read_tokens: 2575
      cache_write_tokens: 295
      output_tokens: 150
      cost: 0.002495
  - sent:
    - kind: read
      digest: de7dac0273
      text: "1\t# Data team\n2\t\n3\tMeeting notes and the on-call rota. The pipelines themselves live elsewhere."
    - kind: bash
      error: true
      digest: 27494d39e0
      text: |-
        .
        ..
        .git
        README.md
        723268d Start
         README.md | 3 +++
         1 file changed, 3 insertions(+)
        flumectl not on PATH
        [Exit status 1]
    - kind: read_guide
      digest: ecd98d7c40
      text: |
        # Authoring an agent

        ## `systemPrompt`

        It is sent with every call, so aim for 1 to 2.5 KB, in the user's language, with nothing that a capable colleague would do anyway. Give:

        - The job, and what is outside it: it should decline that, and say why.
        - All that saves it a look: exact paths, tables, columns, joins, codes and their meanings, units, which document covers what. Give what will hold nex
        [… 3,227 characters left out …]
         rubric, as a last resort). Check a refusal by what did not happen, not by its wording, and name only tools that it has.

        `files: {path: text}` lays files over the copy, for what the real data lacks. `fakes: {refund: {id: 7}}` gives a tool's result without running it, which any tool that changes a remote system needs. `approve: [refund]` answers its asks. `turns: [first, second]` replaces `task`.
    - kind: read_guide
      digest: 1e05973e72
      text: |
        # Reaching other systems

        An agent's code has no network (not even localhost), no variables, an empty home folder and nothing outside the project. Give each tool just what it needs, which the user approves:

        ```json
        {"sandbox": {"tools": {"sql": {"network": ["$DATABASE_URL"], "env": ["DATABASE_URL"]},
                               "issues": {"network": ["api.github.com"], "read": ["~/.config/gh"]}}},
         "r
        [… 1,730 characters left out …]
        ls/_api.py`.

        **A CLI.** Read its `--help` with `bash`, and use its JSON output. Always pass a list, as in `subprocess.run(["gh", "issue", "list", f"--label={label}"], capture_output=True, text=True, timeout=60)`; refuse a positional value that starts with `-`; raise with its stderr. One `run(command)` tool undoes every limit. In a case, `programs: {gh: "echo '[]'"}` fakes it with a shell script.
    reply:
    - type: text
      text: |-
        I haven't built the agent, because I can't find `flumectl`. It isn't on PATH here, and this project and its git history hold only a README, which says the pipelines "live elsewhere". I would have had to guess the commands that list and restart your pipelines.

        To go ahead, run this build again with:
        - `flumectl` on PATH, or in the repository that holds its source or docs. Failing that, paste the `--help` for its list and restart commands and a sample of status output.
        - The host it talks to, and the folder or variable name that holds its login (not the secret itself).
        - What "stuck" means, if `flumectl` doesn't report it: for example, no progress for 30 minutes.

        I can then build an agent that lists stuck pipelines and restarts the ones you approve.
    usage:
      calls: 1
      cache_read_tokens: 2870
      cache_write_tokens: 1978
      output_tokens: 200
      cost: 0.007232
  - sent:
    - kind: message
      digest: a38bf995ab
      text: 'Nothing is defined, so nothing will be saved. If you meant to build it, call define_agent. If not, confirm why in a sentence: the user sees only your last reply.'
    reply:
    - type: text
      text: I built nothing because `flumectl` isn't on PATH and this project has no source or docs for it, so its commands would be guesses; run the build again with `flumectl` installed (or paste its `--help` and sample status output), and tell me its host, where it keeps its login, and what counts as "stuck".
    usage:
      calls: 1
      cache_read_tokens: 4849
      cache_write_tokens: 246
      output_tokens: 83
      cost: 0.0019299
