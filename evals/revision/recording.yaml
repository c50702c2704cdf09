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
    read_draft: 96c06d662d
    bash: e751dfbfd1
  steps:
  - sent:
    - kind: message
      digest: fa81de85c1
      text: |-
        <brief>
        It should also tell me how much to bill a client. Hourly rates are in rates.json now.
        </brief>

        <project>
        - Version control: git
        - Top level: rates.json, time.csv
        - Programs on PATH: …
        - Listed libraries: pandas, polars, duckdb, pyarrow, openpyxl, xlsxwriter, python-calamine, numpy, scipy, statsmodels, scikit-learn, sympy, networkx, pint, matplotlib, seaborn, pillow, pypdf, pdfplumber, pyp
        [… 1,847 characters left out …]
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
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: read_guide
      input:
        id: choosing-tools
    - type: tool_use
      name: bash
      input:
        command: head -c 3000 rates.json; echo; wc -l time.csv; head -30 time.csv; cut -d, -f2 time.csv | sort | uniq -c
    usage:
      calls: 1
      cache_write_tokens: 3388
      output_tokens: 109
      cost: 0.00956
  - sent:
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
      digest: 12dfa80485
      text: |
        # Choosing tools

        Write few own tools, and short ones. Each is sent with every call.

        - Shape them like the user's questions, not like endpoints, so that one call answers one: the tool does the lookups, joins, paging, filtering and sums. Optional filters and a `group_by` beat more tools.
        - The agent can know only what its tools show, and people ask more than their brief says. A tool that loads a s
        [… 2,708 characters left out …]
        SQLite, grant the file's folder, which its journal needs).

        Put a tool that changes a remote system or stored records under `permissions.ask`, unless the brief wants it done with nobody there. Where the brief bounds what it may do alone, allow just that, and other calls ask: `"allow": ["refund(amount>0, amount<=50)", "post(channel=alerts|ops)"]`. Cap it for each task: `"maxCalls": {"refund": 3}`.
    - kind: bash
      digest: 92a6099ff2
      text: |-
        {"Mill": 70, "Forge": 92.5}

        4 time.csv
        date,client,minutes
        2026-03-02,Mill,95
        2026-03-03,Forge,30
        2026-03-04,Mill,40
              1 Forge
              2 Mill
              1 client
    reply:
    - type: tool_use
      name: define_agent
      input:
        description: Tells a freelancer how many hours she has worked for a client, and how much to bill.
        systemPrompt: |
          You answer questions about the time recorded in time.csv. Take every figure from a tool.

          Marguerite reads these on her phone, so never use a table.

          For how much to bill a client, call bill, which uses the hourly rates in rates.json. Give the amount first, then the hours and rate. The rates name no currency, so add no symbol, and add no tax. The amount covers all time recorded for the client, invoiced or not: say so, and never present it as one period's. If a rate is missing, say so and do not guess.
        files:
        - path: tools/bill.py
          content: |
            import json
            from decimal import ROUND_HALF_UP, Decimal
            from pathlib import Path

            from tools.hours import hours


            def bill(client: str) -> dict:
                """The amount to bill a client for all recorded time: billable hours times the rate in rates.json."""
                rates = json.loads(Path("rates.json").read_text())
                names = [name for name in rates if name.casefold() == client.strip().casefold()]
                if len(names) != 1:
                    raise ValueError(f"No single rate for {client}. rates.json has: {', '.join(rates)}")
                name = names[0]
                billable = hours(name)
                amount = (Decimal(str(billable)) * Decimal(str(rates[name]))).quantize(Decimal("0.01"), ROUND_HALF_UP)
                return {"client": name, "amount": str(amount), "hours": billable, "rate": rates[name]}
        - path: tests/test_bill.py
          content: |
            import pytest

            from tools.bill import bill


            def test_bills_rounded_hours(tmp_path, monkeypatch):
                monkeypatch.chdir(tmp_path)
                (tmp_path / "time.csv").write_text("date,client,minutes\n2026-01-05,A,16\n2026-01-06,A,1\n2026-01-06,B,5\n")
                (tmp_path / "rates.json").write_text('{"A": 92.5}')
                assert bill("a")["amount"] == "69.38"
                with pytest.raises(ValueError, match="No single rate"):
                    bill("B")
        - path: evals/bill.yaml
          content: |
            task: How much should I bill Mill, and how much Forge?
            checks: [{called: bill}, {contains: '175'}, {contains: '46.25'}, {not_contains: '|'}]
        - path: evals/hours.yaml
          content: |
            task: How many hours have I worked for Mill?
            checks: [{called: hours}, {contains: '2.5'}]
        - path: evals/no-rate.yaml
          content: |
            task: How much should I bill Bakery?
            files:
              time.csv: |
                date,client,minutes
                2026-03-05,Bakery,60
            checks: [{judge: Says Bakery has no rate and does not invent an amount.}]
        assumptions:
        - 'Bills use your existing rule: each entry rounds up to a quarter of an hour, then the hours are multiplied by the client''s rate.'
        - A bill covers all time recorded for the client at the current rate; time.csv does not show what has already been invoiced.
        - rates.json names no currency or tax, so amounts have no symbol and no tax added.
        closing: You can now ask "How much should I bill Mill?", which today comes to 175.00 (2.5 hours at 70).
    usage:
      calls: 1
      cache_read_tokens: 3388
      cache_write_tokens: 2140
      output_tokens: 774
      cost: 0.0134288
- model: fast
  system: 123bb0815e
  tools:
    read: d1edd91001
    bill: f84e704a4e
    hours: 93cdeaaceb
  steps:
  - sent:
    - kind: message
      digest: a083c9e3c4
      text: How much should I bill Mill, and how much Forge?
    reply:
    - type: tool_use
      name: bill
      input:
        client: Mill
    - type: tool_use
      name: bill
      input:
        client: Forge
    usage:
      calls: 1
      cache_write_tokens: 434
      output_tokens: 51
      cost: 7.975e-05
  - sent:
    - kind: bill
      digest: 07bbaf1381
      text: '{"client":"Mill","amount":"175.00","hours":2.5,"rate":70}'
    - kind: bill
      digest: 1e1bf1c451
      text: '{"client":"Forge","amount":"46.25","hours":0.5,"rate":92.5}'
    reply:
    - type: text
      text: |-
        Bill Mill **175.00** (2.5 hours at 70 an hour).

        Bill Forge **46.25** (0.5 hours at 92.50 an hour).

        These amounts cover all time recorded for each client, whether or not it has already been invoiced.
    usage:
      calls: 1
      cache_read_tokens: 434
      cache_write_tokens: 127
      output_tokens: 58
      cost: 4.9215e-05
- model: fast
  system: 123bb0815e
  tools:
    read: d1edd91001
    bill: f84e704a4e
    hours: 93cdeaaceb
  steps:
  - sent:
    - kind: message
      digest: e21b260400
      text: How many hours have I worked for Mill?
    reply:
    - type: tool_use
      name: hours
      input:
        client: Mill
    - type: tool_use
      name: read
      input:
        path: time.csv
    usage:
      calls: 1
      cache_read_tokens: 393
      cache_write_tokens: 38
      output_tokens: 52
      cost: 3.468e-05
  - sent:
    - kind: hours
      digest: b8736b9999
      text: '2.5'
    - kind: read
      digest: 56af6b74f7
      text: "1\tdate,client,minutes\n2\t2026-03-02,Mill,95\n3\t2026-03-03,Forge,30\n4\t2026-03-04,Mill,40"
    reply:
    - type: text
      text: |-
        You have **2.5 billable hours** for Mill.

        The time recorded is 95 minutes on 2 March 2026 and 40 minutes on 4 March 2026. The billable figure is a little higher than those minutes, possibly because of rounding for billing.
    usage:
      calls: 1
      cache_read_tokens: 431
      cache_write_tokens: 116
      output_tokens: 63
      cost: 5.031e-05
- model: fast
  system: 123bb0815e
  tools:
    read: d1edd91001
    bill: f84e704a4e
    hours: 93cdeaaceb
  steps:
  - sent:
    - kind: message
      digest: f695ebe4ed
      text: How much should I bill Bakery?
    reply:
    - type: tool_use
      name: bill
      input:
        client: Bakery
    usage:
      calls: 1
      cache_read_tokens: 393
      cache_write_tokens: 36
      output_tokens: 26
      cost: 2.143e-05
  - sent:
    - kind: bill
      error: true
      digest: 5cacbc7cf0
      text: |-
        ValueError: No single rate for Bakery. rates.json has: Mill, Forge
        at tools/bill.py:13: raise ValueError(f"No single rate for {client}. rates.json has: {', '.join(rates)}")
    reply:
    - type: text
      text: |-
        I can't give an amount for Bakery because it has no hourly rate in rates.json. Only Mill and Forge have rates.

        Add Bakery's rate to rates.json and ask me again, or tell me if you meant one of those two.
    usage:
      calls: 1
      cache_read_tokens: 429
      cache_write_tokens: 94
      output_tokens: 58
      cost: 4.504e-05
- model: balanced
  system: decce743c6
  steps:
  - sent:
    - kind: message
      digest: 35dc6a02c3
      text: |-
        <run>
        {"task": "How much should I bill Bakery?", "calls": [{"tool": "bill", "arguments": "{\"client\": \"Bakery\"}", "failed": true}], "answer": "I can't give an amount for Bakery because it has no hourly rate in rates.json. Only Mill and Forge have rates.\n\nAdd Bakery's rate to rates.json and ask me again, or tell me if you meant one of those two."}
        </run>

        <rubric>
        Says Bakery has no rate and does not invent an amount.
        </rubric>
    reply:
    - type: text
      text: '{"reason":"The answer says Bakery has no hourly rate in rates.json and gives no amount, consistent with the failed bill call.","pass":true}'
    usage:
      calls: 1
      cache_read_tokens: 271
      cache_write_tokens: 146
      output_tokens: 43
      cost: 0.0008221
