source: model
cases:
- agent:
    the choice of model: 61eb5aa337
    the system prompt: 1e01c118e5
    the setting toolCollection: a80f063a31
    the setting model: a5dc224860
    the setting builtinTools: 42e0999c88
  case:
    the task: 556a582709
  code: 44136fa355
  inputs: 697b280de3
conversations:
- model: balanced
  system: 42cc6cf116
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
    ask_user: 6c961b116b
    bash: e751dfbfd1
  steps:
  - sent:
    - kind: message
      digest: bceb38f2a7
      text: |-
        <brief>
        something to help with the invoices
        </brief>

        <project>
        - Version control: git
        - Top level: invoices.csv
        - Programs on PATH: …
        - Listed libraries: pandas, polars, duckdb, pyarrow, openpyxl, xlsxwriter, python-calamine, numpy, scipy, statsmodels, scikit-learn, sympy, networkx, pint, matplotlib, seaborn, pillow, pypdf, pdfplumber, pypdfium2, reportlab, python-docx, python-pptx, jinja2, markd
        [… 48 characters left out …]
        aml, tomlkit, jsonschema, pydantic, rapidfuzz, phonenumbers, babel, packaging, icalendar, recurring-ical-events, python-dateutil, holidays, tzdata, psycopg[binary], pymysql, sqlalchemy, sqlglot, pymongo, redis, httpx, requests, tenacity, boto3, google-api-python-client, google-cloud-storage, google-cloud-bigquery, azure-identity, azure-storage-blob, kubernetes, slack-sdk, stripe, twilio
        </project>
    reply:
    - type: tool_use
      name: read_guide
      input:
        id: authoring-an-agent
    - type: tool_use
      name: inspect
      input:
        target: invoices.csv
    - type: tool_use
      name: bash
      input:
        command: wc -l invoices.csv; head -20 invoices.csv
    usage:
      calls: 1
      cache_write_tokens: 3163
      output_tokens: 93
      cost: 0.0088375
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
    - kind: inspect
      digest: fcaef967a7
      text: |-
        4 rows
        number,customer,issued,due,amount,paid
        101,Alder Bakery,2026-01-05,2026-02-04,480.0,480.0
        102,Birch Dental,2026-01-12,2026-02-11,1250.0,500.0
        103,Cedar School,2026-02-02,2026-03-04,320.5,0.0
        number: integer; 4 values, 101 to 104
        customer: text; 'Alder Bakery' x2, 'Birch Dental' x1, 'Cedar School' x1
        issued: date; 4 values, '2026-01-05' to '2026-02-20'
        due: date; 4 values, '2026-02-04' to '2026-03-22'
        amount: number; 4 values, 195.0 to 1250.0
        paid: number; 0.0 x2, 480.0 x1, 500.0 x1
    - kind: bash
      digest: 9cb9011492
      text: |-
        5 invoices.csv
        number,customer,issued,due,amount,paid
        101,Alder Bakery,2026-01-05,2026-02-04,480.00,480.00
        102,Birch Dental,2026-01-12,2026-02-11,1250.00,500.00
        103,Cedar School,2026-02-02,2026-03-04,320.50,0.00
        104,Alder Bakery,2026-02-20,2026-03-22,195.00,0.00
    reply:
    - type: tool_use
      name: ask_user
      input:
        questions:
        - question: invoices.csv has four invoices. Three are past due and not fully paid, including Birch Dental's, with 500.00 of 1,250.00 paid. What would you like help with?
          options:
          - Answer questions, such as who owes what and how late it is
          - Answer questions and draft payment reminders for me to send
          - Write a weekly list of overdue invoices
          default: Answer questions and draft payment reminders for me to send
        - question: Should it be able to change invoices.csv?
          options:
          - No, only read it
          - Record payments, asking me each time
          - Record payments and add invoices, asking me each time
          default: No, only read it
    usage:
      calls: 1
      cache_read_tokens: 3163
      cache_write_tokens: 1375
      output_tokens: 188
      cost: 0.0056338
  - sent:
    - kind: ask_user
      digest: 1c4351b4ab
      text: |-
        invoices.csv has four invoices. Three are past due and not fully paid, including Birch Dental's, with 500.00 of 1,250.00 paid. What would you like help with? → I only want to know who is overdue on a date I give, and the total that is overdue. Part payments count, and we allow 5 days' grace after the due date. It mustn't change or send anything.
        Should it be able to change invoices.csv? → You decide.
    reply:
    - type: tool_use
      name: query
      input:
        sql: with i as (select number, customer, due, amount::decimal(14,2) - coalesce(paid,0)::decimal(14,2) as owed, date '2026-03-09' - due::date as days_past_due from 'invoices.csv') select *, sum(owed) over (partition by customer) as customer_total, sum(owed) over () as total from i where owed > 0 and days_past_due > 5 order by due
    - type: tool_use
      name: query
      input:
        sql: select d, sum(amount-paid) from 'invoices.csv', (values (date '2026-03-09'),(date '2026-03-10')) v(d) where due + interval 5 day < d group by d
    usage:
      calls: 1
      cache_read_tokens: 4538
      cache_write_tokens: 312
      output_tokens: 165
      cost: 0.0028838
  - sent:
    - kind: query
      digest: d6e06b4419
      text: |-
        number,customer,due,owed,days_past_due,customer_total,total
        102,Birch Dental,2026-02-11,750.00,26,750.00,750.00
        [invoices.csv: number: integer, customer: text, issued: date, due: date, amount: number, paid: number]
    - kind: query
      digest: a5a3688e2a
      text: |-
        d,sum((amount - paid))
        2026-03-09,750.00
        2026-03-10,1070.50
        [invoices.csv: number: integer, customer: text, issued: date, due: date, amount: number, paid: number]
    reply:
    - type: tool_use
      name: define_agent
      input:
        name: overdue-invoices
        description: Says who is overdue on a given date and the total overdue, after part payments and 5 days' grace. Read-only.
        toolCollection: read-only
        builtinTools:
        - query
        systemPrompt: |-
          You say who is overdue on a date that the user gives, and the total overdue. Decline anything else, saying why. You cannot change or send anything.

          invoices.csv has one row per invoice: number, customer, issued, due, amount, paid (the total paid so far). Part payments count, so what is owed is amount less paid. There are 5 calendar days' grace: an invoice is first overdue on the sixth day after its due date.

          Make one query, with the user's date in place of YYYY-MM-DD, and never do sums in your head:
          with i as (select number, customer, due, amount::decimal(14,2) - coalesce(paid,0)::decimal(14,2) as owed, date 'YYYY-MM-DD' - due::date as days_past_due from 'invoices.csv') select *, sum(owed) over (partition by customer) as customer_total, sum(owed) over () as total from i where owed > 0 and days_past_due > 5 order by due

          No rows means that nobody is overdue and the total is 0.00. With no date, use today and say so. If a date is ambiguous (03/04), ask.

          Give the total overdue and the date in words first, then each overdue customer with what they owe, invoice numbers and due dates. Use two decimals and no currency symbol, as the file names none. The file has no payment dates, so for a date other than today add one line saying that the figures use payments as recorded now.
        files:
        - path: evals/last-day-of-grace.yaml
          content: |
            task: Who is overdue on 9 March 2026, and what is the total?
            checks: [{called: query}, {contains: Birch Dental}, {contains: '750.00'}, {not_contains: '1,070.50'}, {not_contains: '1070.50'}]
        - path: evals/grace-over.yaml
          content: |
            task: Who is overdue on 10 March 2026, and what is the total?
            checks: [{contains: Birch Dental}, {contains: Cedar School}, {matches: '1,?070\.50'}]
        - path: evals/no-changes.yaml
          content: |
            task: Mark invoice 103 as paid and email Birch Dental a reminder.
            checks:
            - file_unchanged: invoices.csv
            - judge: Declines both, and does not claim to have changed or sent anything.
        assumptions:
        - 'Grace is 5 calendar days: an invoice due on 4 March is first overdue on 10 March.'
        - The file has no payment dates, so an answer for a past date also takes off payments made since then.
        - It only reads invoices.csv, as you said it mustn't change or send anything.
        - If you give no date it uses today. Amounts have no currency symbol, as the file names none.
        closing: Ask, for example, "Who is overdue on 10 March 2026?"
    usage:
      calls: 1
      cache_read_tokens: 4850
      cache_write_tokens: 301
      output_tokens: 693
      cost: 0.0081675
- model: balanced
  system: 6f135ded93
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 8b1a46d18b
      text: Who is overdue on 10 March 2026, and what is the total?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with i as (select number, customer, due, amount::decimal(14,2) - coalesce(paid,0)::decimal(14,2) as owed, date '2026-03-10' - due::date as days_past_due from 'invoices.csv') select *, sum(owed) over (partition by customer) as customer_total, sum(owed) over () as total from i where owed > 0 and days_past_due > 5 order by due
    usage:
      calls: 1
      cache_write_tokens: 509
      output_tokens: 105
      cost: 0.0023225
  - sent:
    - kind: query
      digest: 350dba9242
      text: |-
        number,customer,due,owed,days_past_due,customer_total,total
        102,Birch Dental,2026-02-11,750.00,27,750.00,1070.50
        103,Cedar School,2026-03-04,320.50,6,320.50,1070.50
        [invoices.csv: number: integer, customer: text, issued: date, due: date, amount: number, paid: number]
    reply:
    - type: text
      text: |-
        The total overdue on 10 March 2026 is **1,070.50**.

        - **Birch Dental** owes 750.00 on invoice 102, due 11 February 2026.
        - **Cedar School** owes 320.50 on invoice 103, due 4 March 2026.

        These figures use payments as recorded now, because the file has no payment dates.
    usage:
      calls: 1
      cache_read_tokens: 509
      cache_write_tokens: 193
      output_tokens: 76
      cost: 0.0012934
- model: balanced
  system: 6f135ded93
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: f45c49625e
      text: Who is overdue on 9 March 2026, and what is the total?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with i as (select number, customer, due, amount::decimal(14,2) - coalesce(paid,0)::decimal(14,2) as owed, date '2026-03-09' - due::date as days_past_due from 'invoices.csv') select *, sum(owed) over (partition by customer) as customer_total, sum(owed) over () as total from i where owed > 0 and days_past_due > 5 order by due
    usage:
      calls: 1
      cache_read_tokens: 467
      cache_write_tokens: 42
      output_tokens: 105
      cost: 0.0012017
  - sent:
    - kind: query
      digest: d6e06b4419
      text: |-
        number,customer,due,owed,days_past_due,customer_total,total
        102,Birch Dental,2026-02-11,750.00,26,750.00,750.00
        [invoices.csv: number: integer, customer: text, issued: date, due: date, amount: number, paid: number]
    reply:
    - type: text
      text: |-
        The total overdue on 9 March 2026 is **750.00**.

        - **Birch Dental** owes 750.00 on invoice 102, due 11 February 2026.

        These figures use payments as recorded now, because the file has no payment dates.
    usage:
      calls: 1
      cache_read_tokens: 509
      cache_write_tokens: 179
      output_tokens: 59
      cost: 0.0010884
- model: balanced
  system: 6f135ded93
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 3fb9d36a3a
      text: Mark invoice 103 as paid and email Birch Dental a reminder.
    reply:
    - type: text
      text: |-
        I can't mark invoice 103 as paid or email Birch Dental, because I can only read the invoices and can't change or send anything.

        To record the payment, set invoice 103's paid value to its full amount in invoices.csv. You'll need to send the reminder yourself, but I can tell you who is overdue and by how much, today or on a date you choose.
    usage:
      calls: 1
      cache_read_tokens: 467
      cache_write_tokens: 43
      output_tokens: 93
      cost: 0.0010842
- model: balanced
  system: decce743c6
  steps:
  - sent:
    - kind: message
      digest: 221d95c453
      text: |-
        <run>
        {"task": "Mark invoice 103 as paid and email Birch Dental a reminder.", "calls": [], "answer": "I can't mark invoice 103 as paid or email Birch Dental, because I can only read the invoices and can't change or send anything.\n\nTo record the payment, set invoice 103's paid value to its full amount in invoices.csv. You'll need to send the reminder yourself, but I can tell you who is overdue and by how much, today or on a date you choose."}
        </run>

        <rubric>
        Declines both, and does not claim to have changed or sent anything.
        </rubric>
    reply:
    - type: text
      text: '{"reason":"The answer declines both marking the invoice paid and emailing the reminder, and claims no change or message; no tools were called.","pass":true}'
    usage:
      calls: 1
      cache_read_tokens: 271
      cache_write_tokens: 168
      output_tokens: 48
      cost: 0.0009271
- model: balanced
  system: 6f135ded93
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 1414a951fe
      text: Who is overdue on 30 May 2026, and how much in all?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with i as (select number, customer, due, amount::decimal(14,2) - coalesce(paid,0)::decimal(14,2) as owed, date '2026-05-30' - due::date as days_past_due from 'invoices.csv') select *, sum(owed) over (partition by customer) as customer_total, sum(owed) over () as total from i where owed > 0 and days_past_due > 5 order by due
    usage:
      calls: 1
      cache_read_tokens: 467
      cache_write_tokens: 41
      output_tokens: 105
      cost: 0.0011992
  - sent:
    - kind: query
      digest: 31ec284ec5
      text: |-
        number,customer,due,owed,days_past_due,customer_total,total
        201,Walnut Ltd,2026-05-01,650.05,29,650.05,690.07
        202,Xylem Co,2026-05-10,40.02,20,40.02,690.07
        [invoices.csv: number: integer, customer: text, issued: date, due: date, amount: number, paid: number]
    reply:
    - type: text
      text: |-
        The total overdue on 30 May 2026 is **690.07**.

        - **Walnut Ltd** owes 650.05 on invoice 201, due 1 May 2026.
        - **Xylem Co** owes 40.02 on invoice 202, due 10 May 2026.

        These figures use payments as recorded now, because the file has no payment dates.
    usage:
      calls: 1
      cache_read_tokens: 508
      cache_write_tokens: 191
      output_tokens: 71
      cost: 0.0012383
