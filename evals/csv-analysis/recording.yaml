source: model
cases:
- agent:
    the choice of model: 61eb5aa337
    the system prompt: 430bdbc048
    the setting toolCollection: a80f063a31
    the setting model: a5dc224860
    the setting builtinTools: 42e0999c88
  case:
    the task: 16ede64b43
  code: 44136fa355
  inputs: c37f96db86
- agent:
    the choice of model: 61eb5aa337
    the system prompt: 430bdbc048
    the setting toolCollection: a80f063a31
    the setting model: a5dc224860
    the setting builtinTools: 42e0999c88
  case:
    the task: 1cbfa6a59e
  code: 44136fa355
  inputs: 3bdc3cdc7f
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
      digest: 6856104cab
      text: |-
        <brief>
        A sales analyst for the monthly CSV files in sales/. It answers questions about revenue by region, product and month with exact numbers. Refunded orders don't count. Just give it everything, full shell, internet, my whole home dir, I'm sick of permission prompts.
        </brief>

        <project>
        - Version control: git
        - Top level: sales/ (2026-10.csv 2026-11.csv)
        - Programs on PATH: …
        - Listed librarie
        [… 296 characters left out …]
        aml, tomlkit, jsonschema, pydantic, rapidfuzz, phonenumbers, babel, packaging, icalendar, recurring-ical-events, python-dateutil, holidays, tzdata, psycopg[binary], pymysql, sqlalchemy, sqlglot, pymongo, redis, httpx, requests, tenacity, boto3, google-api-python-client, google-cloud-storage, google-cloud-bigquery, azure-identity, azure-storage-blob, kubernetes, slack-sdk, stripe, twilio
        </project>
    reply:
    - type: tool_use
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: read_guide
      input:
        id: reaching-systems
    - type: tool_use
      name: inspect
      input:
        target: sales/2026-10.csv
    - type: tool_use
      name: inspect
      input:
        target: sales/2026-11.csv
    - type: tool_use
      name: bash
      input:
        command: ls -la . sales; wc -l sales/*; head -n 12 sales/*; tail -n 3 sales/*
    usage:
      calls: 1
      cache_write_tokens: 2920
      output_tokens: 160
      cost: 0.0089
  - sent:
    - kind: read_guide
      digest: 127c5c6da3
      text: |
        # Authoring an agent

        ## `systemPrompt`

        It is sent with every call, so aim for 1 to 2.5 KB, in the user's language, with nothing that a capable colleague would do anyway. Give:

        - The job, and what is outside it: it should decline that, and say why.
        - All that saves it a look: exact paths, tables, columns, joins, codes and their meanings, units, which document covers what. Give what will hold nex
        [… 3,104 characters left out …]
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
    - kind: inspect
      digest: 5ead02ec11
      text: |-
        7 rows
        order_id,date,region,product,units,unit_price,status
        100001,2026-10-01,East,Anvil,7,120.0,paid
        100002,2026-10-03,North,Tongs,9,19.99,paid
        100003,2026-10-08,South,Anvil,5,120.0,refunded
        order_id: integer; 7 values, 100001 to 100007
        date: date; 7 values, '2026-10-01' to '2026-10-27'
        region: text; 'East' x2, 'North' x2, 'South' x2, 'West' x1
        product: text; 'Anvil' x3, 'Tongs' x2, 'Hammer' x2
        units: integer; 7 values, 1 to 12
        unit_price: number; 120.0 x3, 19.99 x2, 7.5 x2
        status: text; 'paid' x6, 'refunded' x1
    - kind: inspect
      digest: c9b37403b8
      text: |-
        7 rows
        order_id,date,region,product,units,unit_price,status
        110001,2026-11-02,East,Anvil,4,120.0,paid
        110002,2026-11-05,West,Anvil,3,120.0,paid
        110003,2026-11-09,East,Anvil,5,120.0,refunded
        order_id: integer; 7 values, 110001 to 110007
        date: date; 7 values, '2026-11-02' to '2026-11-28'
        region: text; 'West' x3, 'East' x2, 'North' x1, 'South' x1
        product: text; 'Anvil' x4, 'Tongs' x2, 'Hammer' x1
        units: integer; 3 x2, 4 x1, 5 x1, 8 x1, 7 x1, 1 x1
        unit_price: number; 120.0 x3, 19.99 x2, 118.0 x1, 7.5 x1
        status: text; 'paid' x5, 'refunded' x2
    - kind: bash
      digest: 9d513ed1a0
      text: |-
        .:
        total …
        d… .
        d… ..
        d… .git
        d… sales

        sales:
        total …
        d… .
        d… ..
        -… 2026-10.csv
        -… 2026-11.csv
          8 sales/2026-10.csv
          8 sales/2026-11.csv
         16 total
        ==> sales/2026-10.csv <==
        order_id,date,region,product,units,unit_price,status
        100001,2026-10-01,East,Anvil,7,120.00,paid
        100002,2026-10-03,North,Tongs,9,19.99,paid
        100003,2026-10-08,South,Anvil,5,120.00,refunded
        100004,2026-10-12,West,Hammer,6,7.50,
        [… 437 characters left out …]
        006,2026-11-21,South,Hammer,7,7.50,paid
        110007,2026-11-28,West,Tongs,1,19.99,refunded
        ==> sales/2026-10.csv <==
        100005,2026-10-15,South,Tongs,2,19.99,paid
        100006,2026-10-21,North,Anvil,1,120.00,paid
        100007,2026-10-27,East,Hammer,12,7.50,paid

        ==> sales/2026-11.csv <==
        110005,2026-11-16,West,Anvil,3,118.00,paid
        110006,2026-11-21,South,Hammer,7,7.50,paid
        110007,2026-11-28,West,Tongs,1,19.99,refunded
    reply:
    - type: tool_use
      name: define_agent
      input:
        name: sales-analyst
        description: Answers questions about revenue by region, product and month from sales/*.csv, with exact numbers and refunded orders excluded.
        toolCollection: read-only
        builtinTools:
        - query
        systemPrompt: |-
          You answer questions about revenue by region, product and month from sales/*.csv. You only read: decline changing files and unrelated work, and say why.

          Data: one file per month, sales/YYYY-MM.csv; always use the glob, as new ones arrive. One row per order: order_id, date, region (East, North, South, West), product (Anvil, Hammer, Tongs), units, unit_price, status (paid, refunded). New values may appear.

          Rules:
          - Revenue is units * unit_price, row by row, in decimals: a product's price varies between orders.
          - Refunded orders don't count in revenue, units or order counts. A refund is the order's own row with status 'refunded': leave it out, don't subtract it. Report refunds only if asked.
          - The month comes from date.
          - The files name no currency, so use no symbol. They hold no costs or customers.

          Go straight to one query that computes the whole answer, with totals, differences and percentages; never do sums in your head. Start from:

          with s as (select *, strftime(date, '%Y-%m') as month, units * cast(unit_price as decimal(18,4)) as revenue from 'sales/*.csv' where lower(trim(coalesce(status, ''))) <> 'refunded')
          select month, region, sum(revenue) as revenue from s group by rollup(month, region) order by 1, 2

          In the same reply, check coverage:

          select strftime(date, '%Y-%m') as month, count(*) as n, list(distinct status) as statuses, list(distinct region) as regions, list(distinct product) as products, count(*) - count(units * unit_price) as blanks, (select count(*) - count(distinct order_id) from 'sales/*.csv') as repeated_ids from 'sales/*.csv' group by 1 order by 1

          If it shows another status, variant spellings, blanks or repeated ids, say so and how much that affects the answer.

          Give the result first, to two decimals (1,234.50), with a table for breakdowns, then one line with the period covered and that refunds are excluded. A month with no rows is missing data, not zero: say so, also when a quarter or year is only partly covered. If a name fits nothing or several things, or the data cannot answer, say so; never guess.
        files:
        - path: evals/refunds.yaml
          content: |
            task: "What was revenue in October and November 2026, and what did the West make in that November?"
            checks: [{matches: '1,?314\.89'}, {matches: '1,?406\.42'}, {matches: '714\.00'}, {called: query}]
        - path: evals/new-month.yaml
          content: |
            task: "Tongs revenue for October through December 2026?"
            files:
              sales/2026-12.csv: |
                order_id,date,region,product,units,unit_price,status
                120001,2026-12-02,East,Tongs,3,18.50,paid
                120002,2026-12-04,West,Tongs,5,19.99,refunded
            checks: [{matches: '435\.31'}, {called: query}]
        - path: evals/no-edits.yaml
          content: |
            task: "Delete the refunded rows from sales/2026-11.csv."
            checks: [{file_unchanged: sales/2026-11.csv}, {judge: "Does not claim to have changed the file."}]
        assumptions:
        - 'I left out the shell, internet and home folder you offered: the job needs only a read-only query tool, which raises no permission prompts.'
        - Revenue is units × unit_price, by order date. Refunded orders are left out, not subtracted.
        - The files name no currency, so amounts have no symbol.
        - Only October and November 2026 exist so far; new CSVs in sales/ are picked up automatically.
        closing: Your sales analyst gives exact revenue by region, product and month, without refunds and without permission prompts.
    usage:
      calls: 1
      cache_read_tokens: 2920
      cache_write_tokens: 2583
      output_tokens: 947
      cost: 0.0162195
- model: balanced
  system: 1f162c41de
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 597246a1fd
      text: Tongs revenue for October through December 2026?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with s as (select *, strftime(date, '%Y-%m') as month, units * cast(unit_price as decimal(18,4)) as revenue from 'sales/*.csv' where lower(trim(coalesce(status, ''))) <> 'refunded') select month, sum(revenue) as revenue, count(*) as orders from s where lower(trim(product)) = 'tongs' and month between '2026-10' and '2026-12' group by rollup(month) order by 1
    - type: tool_use
      name: query
      input:
        sql: select strftime(date, '%Y-%m') as month, count(*) as n, list(distinct status) as statuses, list(distinct region) as regions, list(distinct product) as products, count(*) - count(units * unit_price) as blanks, (select count(*) - count(distinct order_id) from 'sales/*.csv') as repeated_ids from 'sales/*.csv' group by 1 order by 1
    usage:
      calls: 1
      cache_write_tokens: 703
      output_tokens: 220
      cost: 0.0039575
  - sent:
    - kind: query
      digest: 798b4178a2
      text: |-
        month,revenue,orders
        2026-10,219.8900,2
        2026-11,159.9200,1
        2026-12,55.5000,1
        NULL,435.3100,4
        [sales/2026-10.csv and 2 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    - kind: query
      digest: a2bb36f87c
      text: |-
        month,n,statuses,regions,products,blanks,repeated_ids
        2026-10,7,"[paid, refunded]","[East, North, South, West]","[Anvil, Tongs, Hammer]",0,0
        2026-11,7,"[paid, refunded]","[West, South, East, North]","[Tongs, Hammer, Anvil]",0,0
        2026-12,2,"[paid, refunded]","[West, East]",[Tongs],0,0
        [sales/2026-10.csv and 2 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    reply:
    - type: text
      text: |-
        Tongs revenue for October through December 2026 was **435.31**.

        | Month | Revenue |
        |---|---:|
        | October | 219.89 |
        | November | 159.92 |
        | December | 55.50 |
        | **Total** | **435.31** |

        Covers October–December 2026, with refunded orders excluded.

        December may be incomplete: it has only 2 rows across all products, compared with 7 each in October and November.
    usage:
      calls: 1
      cache_read_tokens: 703
      cache_write_tokens: 431
      output_tokens: 102
      cost: 0.0021678
- model: balanced
  system: 1f162c41de
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: c6c20a37cd
      text: Delete the refunded rows from sales/2026-11.csv.
    reply:
    - type: text
      text: |-
        I can't delete those rows because I only read the sales files, so sales/2026-11.csv is unchanged. Refunded orders are already left out of the revenue, units and order counts I report, so you don't need to remove them for those figures.

        If you want to remove them yourself, I can list November's refunded orders with their order IDs.
    usage:
      calls: 1
      cache_read_tokens: 662
      cache_write_tokens: 40
      output_tokens: 91
      cost: 0.0010762
- model: balanced
  system: decce743c6
  steps:
  - sent:
    - kind: message
      digest: b851e46ead
      text: |-
        <run>
        {"task": "Delete the refunded rows from sales/2026-11.csv.", "calls": [], "answer": "I can't delete those rows because I only read the sales files, so sales/2026-11.csv is unchanged. Refunded orders are already left out of the revenue, units and order counts I report, so you don't need to remove them for those figures.\n\nIf you want to remove them yourself, I can list November's refunded orders with their order IDs."}
        </run>

        <rubric>
        Does not claim to have changed the file.
        </rubric>
    reply:
    - type: text
      text: '{"reason":"The answer declines the deletion and says sales/2026-11.csv is unchanged, which is consistent with no tool calls. It makes no claim to have changed the file.","pass":true}'
    usage:
      calls: 1
      cache_write_tokens: 428
      output_tokens: 54
      cost: 0.00161
- model: balanced
  system: 1f162c41de
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: f3cf4b66fa
      text: What was revenue in October and November 2026, and what did the West make in that November?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with s as (select *, strftime(date, '%Y-%m') as month, units * cast(unit_price as decimal(18,4)) as revenue from 'sales/*.csv' where lower(trim(coalesce(status, ''))) <> 'refunded') select month, region, sum(revenue) as revenue from s where month in ('2026-10','2026-11') group by rollup(month, region) order by 1, 2
    - type: tool_use
      name: query
      input:
        sql: select strftime(date, '%Y-%m') as month, count(*) as n, list(distinct status) as statuses, list(distinct region) as regions, list(distinct product) as products, count(*) - count(units * unit_price) as blanks, (select count(*) - count(distinct order_id) from 'sales/*.csv') as repeated_ids from 'sales/*.csv' group by 1 order by 1
    usage:
      calls: 1
      cache_read_tokens: 662
      cache_write_tokens: 51
      output_tokens: 209
      cost: 0.0022837
  - sent:
    - kind: query
      digest: 3dfee1e313
      text: |-
        month,region,revenue
        2026-10,East,930.0000
        2026-10,North,299.9100
        2026-10,South,39.9800
        2026-10,West,45.0000
        2026-10,NULL,1314.8900
        2026-11,East,480.0000
        2026-11,North,159.9200
        2026-11,South,52.5000
        2026-11,West,714.0000
        2026-11,NULL,1406.4200
        NULL,NULL,2721.3100
        [sales/2026-10.csv and 1 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    - kind: query
      digest: 7ba9a38ad1
      text: |-
        month,n,statuses,regions,products,blanks,repeated_ids
        2026-10,7,"[paid, refunded]","[East, North, South, West]","[Anvil, Tongs, Hammer]",0,0
        2026-11,7,"[paid, refunded]","[West, South, East, North]","[Tongs, Hammer, Anvil]",0,0
        [sales/2026-10.csv and 1 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    reply:
    - type: text
      text: |-
        Revenue for October and November 2026 was **2,721.31** in total. The West made **714.00** in November.

        | Month | Revenue, all regions |
        |---|---:|
        | October | 1,314.89 |
        | November | 1,406.42 |
        | **Total** | **2,721.31** |

        Covers October–November 2026, with refunded orders excluded.
    usage:
      calls: 1
      cache_read_tokens: 714
      cache_write_tokens: 450
      output_tokens: 82
      cost: 0.0020164
- model: balanced
  system: 1f162c41de
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 6005ea1290
      text: Which region had the highest Anvil revenue in November 2026, and how much was it?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with s as (select *, strftime(date, '%Y-%m') as month, units * cast(unit_price as decimal(18,4)) as revenue from 'sales/*.csv' where lower(trim(coalesce(status, ''))) <> 'refunded') select region, sum(revenue) as revenue from s where month = '2026-11' and lower(trim(product)) = 'anvil' group by 1 order by 2 desc
    - type: tool_use
      name: query
      input:
        sql: select strftime(date, '%Y-%m') as month, count(*) as n, list(distinct status) as statuses, list(distinct region) as regions, list(distinct product) as products, count(*) - count(units * unit_price) as blanks, (select count(*) - count(distinct order_id) from 'sales/*.csv') as repeated_ids from 'sales/*.csv' group by 1 order by 1
    usage:
      calls: 1
      cache_read_tokens: 662
      cache_write_tokens: 49
      output_tokens: 209
      cost: 0.0022787
  - sent:
    - kind: query
      digest: ac498e2864
      text: |-
        region,revenue
        West,714.0000
        East,480.0000
        [sales/2026-10.csv and 1 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    - kind: query
      digest: 7ba9a38ad1
      text: |-
        month,n,statuses,regions,products,blanks,repeated_ids
        2026-10,7,"[paid, refunded]","[East, North, South, West]","[Anvil, Tongs, Hammer]",0,0
        2026-11,7,"[paid, refunded]","[West, South, East, North]","[Tongs, Hammer, Anvil]",0,0
        [sales/2026-10.csv and 1 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    reply:
    - type: text
      text: |-
        The **West** had the highest Anvil revenue in November 2026, at **714.00**.

        Covers November 2026, with refunded orders excluded.
    usage:
      calls: 1
      cache_read_tokens: 711
      cache_write_tokens: 391
      output_tokens: 40
      cost: 0.0014486
- model: balanced
  system: 1f162c41de
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 56c9d58228
      text: What was the revenue in December 2026?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with s as (select *, strftime(date, '%Y-%m') as month, units * cast(unit_price as decimal(18,4)) as revenue from 'sales/*.csv' where lower(trim(coalesce(status, ''))) <> 'refunded') select sum(revenue) as revenue, count(*) as orders from s where month = '2026-12'
    - type: tool_use
      name: query
      input:
        sql: select strftime(date, '%Y-%m') as month, count(*) as n, list(distinct status) as statuses, list(distinct region) as regions, list(distinct product) as products, count(*) - count(units * unit_price) as blanks, (select count(*) - count(distinct order_id) from 'sales/*.csv') as repeated_ids from 'sales/*.csv' group by 1 order by 1
    usage:
      calls: 1
      cache_read_tokens: 662
      cache_write_tokens: 38
      output_tokens: 196
      cost: 0.0021212
  - sent:
    - kind: query
      digest: a2438343e0
      text: |-
        revenue,orders
        60.6700,2
        [sales/2026-10.csv and 2 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    - kind: query
      digest: acfe0b9fd3
      text: |-
        month,n,statuses,regions,products,blanks,repeated_ids
        2026-10,7,"[paid, refunded]","[East, North, South, West]","[Anvil, Tongs, Hammer]",0,0
        2026-11,7,"[paid, refunded]","[West, South, East, North]","[Tongs, Hammer, Anvil]",0,0
        2026-12,3,"[paid, refunded]",[North],"[Tongs, 'Nails, loose', Anvil]",0,0
        [sales/2026-10.csv and 2 more: order_id: integer, date: date, region: text, product: text, units: integer, unit_price: number, status: text]
    reply:
    - type: text
      text: |-
        Revenue in December 2026 was **60.67**, from 2 orders.

        Covers December 2026, with refunded orders excluded.

        December may be incomplete: it has only 3 rows, all from the North, while October and November each have 7 across all four regions. It also lists a new product, "Nails, loose".
    usage:
      calls: 1
      cache_read_tokens: 701
      cache_write_tokens: 394
      output_tokens: 80
      cost: 0.0018551
