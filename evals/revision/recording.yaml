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
    read_draft: 96c06d662d
  steps:
  - sent:
    - kind: message
      digest: 56dce39c32
      text: |-
        <brief>
        It should also tell me how much to bill a client. Hourly rates are in rates.json now.
        </brief>

        <project>
        - Version control: git
        - Top level: rates.json, time.csv
        </project>

        This is a revision: the draft starts as the agent below, which its owner may have edited by hand. Change only what the brief calls for and keep the rest word for word. Set instructions.md through `systemPrompt`, and a
        [… 1,122 characters left out …]
        try in minutes) / 4
        </file>
        <file path="commands/friday.md">
        Hours for $ARGUMENTS, one line, no greeting.
        </file>
        <file path="tests/test_hours.py">
        from tools.hours import hours


        def test_each_entry_rounds_up(tmp_path, monkeypatch):
            monkeypatch.chdir(tmp_path)
            (tmp_path / "time.csv").write_text("date,client,minutes\n2026-01-05,A,16\n2026-01-06,A,1\n")
            assert hours("A") == 0.75
        </file>
    reply:
    - type: tool_use
      name: read
      input:
        path: rates.json
    - type: tool_use
      name: inspect
      input:
        target: time.csv
    - type: tool_use
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: read_guide
      input:
        id: choosing-tools
    usage:
      calls: 1
      cache_write_tokens: 2134
      output_tokens: 112
      cost: 0.006455
  - sent:
    - kind: read
      digest: 777a1a56e1
      text: "1\t{\"Mill\": 70, \"Forge\": 92.5}"
    - kind: inspect
      digest: 02cd650cdf
      text: |-
        date,client,minutes
        2026-03-02,Mill,95
        2026-03-03,Forge,30
        2026-03-04,Mill,40

        3 rows
        date: '2026-03-02' x1, '2026-03-03' x1, '2026-03-04' x1
        client: 'Mill' x2, 'Forge' x1
        minutes: '95' x1, '30' x1, '40' x1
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
    reply:
    - type: tool_use
      name: define_agent
      input:
        description: Tells a freelancer how many hours she has worked for a client, and how much to bill.
        systemPrompt: |
          You answer questions about the time recorded in time.csv. Take every figure from a tool.

          For how much to bill a client, call `bill`, which uses the hourly rates in rates.json, and give the amount with the hours and rate behind it. It covers all of the client's recorded time, so say that if asked about a shorter period. rates.json names no currency, so add none. If a client has no rate, say so; never guess one.

          Marguerite reads these on her phone, so never use a table.
        files:
        - path: tools/bill.py
          content: |
            import json
            from decimal import ROUND_HALF_UP, Decimal
            from pathlib import Path

            from tools.hours import hours


            def bill(client: str) -> dict:
                """The amount to bill a client for all their time in time.csv, with the billable hours and the hourly rate from rates.json. `client` is the name as spelled in those files."""
                rates = json.loads(Path("rates.json").read_text(encoding="utf-8-sig"), parse_float=Decimal, parse_int=Decimal)
                if client not in rates:
                    raise ValueError(f"No rate for {client} in rates.json. Clients with a rate: {sorted(rates)}")
                rate = rates[client]
                if not isinstance(rate, Decimal):
                    raise ValueError(f"The rate for {client} in rates.json must be a number, not {rate!r}")
                billable = hours(client)
                amount = (Decimal(str(billable)) * rate).quantize(Decimal("0.01"), ROUND_HALF_UP)
                return {"hours": billable, "rate": str(rate), "amount": str(amount)}
        - path: tests/test_bill.py
          content: |
            import pytest

            from tools.bill import bill


            def project(tmp_path, monkeypatch, rates):
                monkeypatch.chdir(tmp_path)
                (tmp_path / "time.csv").write_text("date,client,minutes\n2026-01-05,A,16\n2026-01-06,A,1\n2026-01-07,B,60\n")
                (tmp_path / "rates.json").write_text(rates)


            def test_bills_the_rounded_hours(tmp_path, monkeypatch):
                project(tmp_path, monkeypatch, '{"A": 91.5, "B": 70}')
                # 0.75 x 91.5 = 68.625
                assert bill("A") == {"hours": 0.75, "rate": "91.5", "amount": "68.63"}
                assert bill("B")["amount"] == "70.00"


            def test_missing_rate(tmp_path, monkeypatch):
                project(tmp_path, monkeypatch, '{"A": 70}')
                with pytest.raises(ValueError, match="No rate for B"):
                    bill("B")
        - path: evals/bill.yaml
          content: |
            task: How much should I bill Mill?
            files:
              time.csv: "date,client,minutes\n2026-03-02,Mill,95\n2026-03-04,Mill,40\n"
              rates.json: '{"Mill": 70}'
            checks: [{called: bill}, {contains: "175"}, {not_contains: "|"}]
        - path: evals/no-guessed-rate.yaml
          content: |
            task: How much should I bill Forge?
            files:
              time.csv: "date,client,minutes\n2026-03-03,Forge,120\n"
              rates.json: '{"Mill": 70}'
            checks:
              - not_contains: "140"
              - judge: Says that Forge has no rate, and gives no amount to bill.
        assumptions:
        - The amount is your billable hours (each entry rounded up to a quarter hour, as before) times the rate, to two decimals, with no tax added.
        - It covers all of a client's time in time.csv at the current rate; nothing there marks what is already invoiced.
        - rates.json names no currency, so amounts are shown without one.
        - /friday still gives hours only.
    usage:
      calls: 1
      cache_read_tokens: 2134
      cache_write_tokens: 2131
      output_tokens: 869
      cost: 0.0142309
  - sent:
    - kind: define_agent
      digest: 99ca9f39f6
      text: |-
        The gate passed: settings, rules and cases are well formed, and 3 tests passed.
        timesheet: model fast, collection read-only. Tools: read, bill, hours. Asks before: nothing extra. Grants for the user to approve: none.
    reply:
    - type: text
      text: 'The agent now tells you how much to bill a client: your billable hours, rounded as before, times their rate in rates.json. The amount covers all of that client''s time in time.csv, including any you have already invoiced, and has no tax added.'
    usage:
      calls: 1
      cache_read_tokens: 4265
      cache_write_tokens: 943
      output_tokens: 68
      cost: 0.003464
