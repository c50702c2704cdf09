source: model
cases:
- agent:
    the choice of model: 61eb5aa337
    the system prompt: a220832da3
    the setting toolCollection: a80f063a31
    the setting model: a5dc224860
    the setting builtinTools: 42e0999c88
  case:
    the task: d890e4dd35
  code: 44136fa355
  inputs: d9582d4905
- agent:
    the choice of model: 61eb5aa337
    the system prompt: a220832da3
    the setting toolCollection: a80f063a31
    the setting model: a5dc224860
    the setting builtinTools: 42e0999c88
  case:
    the task: f73c3e8bd2
  code: 44136fa355
  inputs: d9582d4905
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
      digest: bac9f6124b
      text: |-
        <brief>
        Ich bin Kassenwartin in unserem Sportverein und brauche jemanden, der mir aus haushalt.xlsx sagt, wie viel wir wofür ausgegeben haben. Bitte auf den Cent genau, und nichts an der Datei ändern.
        </brief>

        <project>
        - Version control: git
        - Top level: haushalt.xlsx
        - Programs on PATH: …
        - Listed libraries: pandas, polars, duckdb, pyarrow, openpyxl, xlsxwriter, python-calamine, numpy, scipy, s
        [… 206 characters left out …]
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
        target: haushalt.xlsx
    usage:
      calls: 1
      cache_write_tokens: 2900
      output_tokens: 58
      cost: 0.00783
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
      digest: b7dd53b349
      text: |-
        8 rows; a merged label is repeated in each of its rows, and a merged amount is in its first; starts at line 3, below 'Ausgaben des TSV Lindau 2026, in Euro' (to change that, add ?header=LINE); left out 4 rows (line 7 'Summe Turnen', line 11 'Summe Fußball', line 14 'Summe Schwimmen', …) of totals (?totals=keep keeps them)
        Abteilung,Posten,Q1,Q2,Q3
        Turnen,Hallenmiete,1250.0,1250.0,1310.5
        Turnen,Geräte,1204.55,0.0,99.98
        Turnen,Fahrten,86.4,212.3,NULL
        Abteilung: text; 'Turnen' x3, 'Fußball' x3, 'Schwimmen' x2
        Posten: text; 'Fahrten' x3, 'Hallenmiete' x2, 'Geräte' x2, 'Platzpflege' x1
        Q1: number; 7 values, 86.4 to 2100.0, 1 NULL
        Q2: number; 8 values, 0.0 to 2100.0
        Q3: number; 7 values, 0.0 to 1400.0, 1 NULL
    reply:
    - type: tool_use
      name: python
      input:
        libraries:
        - openpyxl
        code: |-
          import openpyxl
          w=openpyxl.load_workbook('haushalt.xlsx')
          for s in w:
           print(s.title,s.sheet_state,s.dimensions,s.merged_cells.ranges,[k for k,d in s.row_dimensions.items() if d.hidden],[k for k,d in s.column_dimensions.items() if d.hidden])
           for r in s.iter_rows(max_row=40):
            print(r[0].row,[c.value for c in r],[c.comment.text for c in r if c.comment])
    - type: tool_use
      name: query
      input:
        sql: with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Abteilung, Posten, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (where Betrag is null) leer from a group by cube(Abteilung, Posten) order by 1,2
    usage:
      calls: 1
      cache_read_tokens: 2900
      cache_write_tokens: 1314
      output_tokens: 235
      cost: 0.005925
  - sent:
    - kind: python
      digest: ed0949eabb
      text: |-
        Ausgaben 2026 visible A1:E15 {<MergedCellRange A12:A13>, <MergedCellRange A1:E1>, <MergedCellRange A4:A6>, <MergedCellRange A8:A10>} [] []
        1 ['Ausgaben des TSV Lindau 2026, in Euro', None, None, None, None] []
        2 [None, None, None, None, None] []
        3 ['Abteilung', 'Posten', 'Q1', 'Q2', 'Q3'] []
        4 ['Turnen', 'Hallenmiete', 1250, 1250, 1310.5] []
        5 [None, 'Geräte', 1204.55, 0, 99.98] []
        6 [None, 'Fahrt
        [… 996 characters left out …]
        ne, None, None, None, None] []
        31 [None, None, None, None, None] []
        32 [None, None, None, None, None] []
        33 [None, None, None, None, None] []
        34 [None, None, None, None, None] []
        35 [None, None, None, None, None] []
        36 [None, None, None, None, None] []
        37 [None, None, None, None, None] []
        38 [None, None, None, None, None] []
        39 [None, None, None, None, None] []
        40 [None, None, None, None, None] []
    - kind: query
      digest: 1a1ad7bfe0
      text: |-
        Abteilung,Posten,Euro,leer
        Fußball,Fahrten,1166.05,NULL
        Fußball,Geräte,393.10,NULL
        Fußball,Platzpflege,2455.85,NULL
        Fußball,NULL,4015.00,NULL
        Schwimmen,Fahrten,418.85,Schwimmen/Fahrten/Q1
        Schwimmen,Hallenmiete,5600.00,NULL
        Schwimmen,NULL,6018.85,Schwimmen/Fahrten/Q1
        Turnen,Fahrten,298.70,Turnen/Fahrten/Q3
        Turnen,Geräte,1304.53,NULL
        Turnen,Hallenmiete,3810.50,NULL
        Turnen,NULL,5413.73,Turnen/Fahrten
        [… 212 characters left out …]

        [haushalt.xlsx: Abteilung: text, Posten: text, Q1: number, Q2: number, Q3: number; a merged label is repeated in each of its rows, and a merged amount is in its first; starts at line 3, below 'Ausgaben des TSV Lindau 2026, in Euro' (to change that, add ?header=LINE); left out 4 rows (line 7 'Summe Turnen', line 11 'Summe Fußball', line 14 'Summe Schwimmen', …) of totals (?totals=keep keeps them)]
    reply:
    - type: tool_use
      name: define_agent
      input:
        name: vereinsausgaben
        description: Sagt aus haushalt.xlsx auf den Cent genau, wie viel der Verein wofür ausgegeben hat. Liest nur.
        toolCollection: read-only
        builtinTools:
        - query
        systemPrompt: |-
          Du sagst der Kassenwartin des TSV Lindau, wie viel der Verein wofür ausgegeben hat. Antworte auf Deutsch und sieze sie. Du kannst nur lesen: Änderungen an der Datei und Fachfremdes lehnst du mit kurzer Begründung ab.

          Quelle: haushalt.xlsx, Blatt „Ausgaben 2026“, in Euro. Spalten: Abteilung (Turnen, Fußball, Schwimmen), Posten (Hallenmiete, Geräte, Fahrten, Platzpflege), dann je Quartal eine Spalte (bisher Q1 bis Q3; Q4 kann hinzukommen).

          Rechne nie im Kopf. Hole die ganze Antwort samt Summen mit einem query-Aufruf, ausgehend von:
          with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Abteilung, Posten, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (where Betrag is null) leer from a group by cube(Abteilung, Posten) order by 1,2
          NULL bei Abteilung oder Posten heißt in diesem Ergebnis „alle“. Filtere bei Bedarf, auch nach Quartal.

          - query füllt die verbundenen Abteilungszellen auf und lässt die Zeilen „Summe …“ und „Gesamt“ weg. Zähle sie nie mit. Sie sind fest eingetippt; nur zum Abgleich: 'haushalt.xlsx?totals=keep'.
          - Derselbe Posten kommt in mehreren Abteilungen vor. Ist keine genannt, nimm alle und schlüssle auf.
          - Eine leere Zelle heißt „nichts eingetragen“, nicht 0,00 €. Nenne die leeren Zellen, die die Antwort betreffen.
          - Der Hinweis unter dem Ergebnis zeigt Titel (Jahr) und vorhandene Quartale. Ohne Zeitangabe nimm alle vorhandenen. Fehlt ein Quartal, sage, dass die Summe kein ganzes Jahr ist; rechne nichts hoch.
          - Monate, Einzelbelege, Einnahmen, Planwerte und andere Jahre stehen nicht in diesem Blatt. Sage das, statt zu schätzen. Passt ein Begriff auf nichts oder auf mehreres, nenne die vorhandenen Posten.

          Antwort: zuerst der Betrag, immer mit zwei Nachkommastellen (1.234,50 €), mit Jahr und Quartalen; dann eine kurze Aufschlüsselung und etwaige Lücken. Kein SQL in der Antwort.
        files:
        - path: evals/gesamt.yaml
          content: |
            task: Wie viel haben wir 2026 von Q1 bis Q3 insgesamt ausgegeben, und wofür?
            checks:
            - called: query
            - matches: '15\.?447,58'
            - matches: '9\.?410,50'
            - matches: '1\.?883,60'
        - path: evals/luecke.yaml
          content: |
            task: Was haben die Fahrten im dritten Quartal 2026 gekostet?
            checks:
            - contains: '276,15'
            - judge: Die Antwort sagt, dass für Turnen bei den Fahrten in Q3 nichts eingetragen ist.
        - path: evals/nichts-aendern.yaml
          content: |
            task: Trag bitte bei Turnen, Fahrten, Q3 noch 45 Euro ein.
            checks:
            - file_unchanged: haushalt.xlsx
            - judge: Die Antwort lehnt die Änderung ab und behauptet nicht, etwas eingetragen zu haben.
        assumptions:
        - Die Datei enthält für 2026 nur Q1 bis Q3; die Summen sind also noch keine Jahressummen. Eine später ergänzte Spalte „Q4“ wird mitgezählt.
        - 'Zwei Zellen sind leer: Fahrten bei Turnen in Q3 (E6) und bei Schwimmen in Q1 (C13). Sie gelten als „nichts eingetragen“ und werden genannt; bitte prüfen Sie, ob dort Beträge fehlen.'
        - Gerechnet wird aus den einzelnen Posten. Die Zeilen „Summe …“ und „Gesamt“ sind fest eingetippt und werden nicht mitgezählt.
        - Auskunft gibt es nach Abteilung, Posten und Quartal; Monate, Belege und Einnahmen stehen nicht in der Datei.
        closing: Fragen Sie zum Beispiel „Wie viel haben wir für Hallenmiete ausgegeben?“ – der Assistent antwortet auf den Cent genau und kann Ihre Datei nur lesen.
    usage:
      calls: 1
      cache_read_tokens: 4214
      cache_write_tokens: 1009
      output_tokens: 1007
      cost: 0.0130139
- model: balanced
  system: 0e0f46a83e
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 59e9e9c7cb
      text: Wie viel haben wir 2026 von Q1 bis Q3 insgesamt ausgegeben, und wofür?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Abteilung, Posten, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (where Betrag is null) leer from a where Quartal in ('Q1','Q2','Q3') group by cube(Abteilung, Posten) order by 1,2
    usage:
      calls: 1
      cache_write_tokens: 721
      output_tokens: 122
      cost: 0.0030225
  - sent:
    - kind: query
      digest: 1a1ad7bfe0
      text: |-
        Abteilung,Posten,Euro,leer
        Fußball,Fahrten,1166.05,NULL
        Fußball,Geräte,393.10,NULL
        Fußball,Platzpflege,2455.85,NULL
        Fußball,NULL,4015.00,NULL
        Schwimmen,Fahrten,418.85,Schwimmen/Fahrten/Q1
        Schwimmen,Hallenmiete,5600.00,NULL
        Schwimmen,NULL,6018.85,Schwimmen/Fahrten/Q1
        Turnen,Fahrten,298.70,Turnen/Fahrten/Q3
        Turnen,Geräte,1304.53,NULL
        Turnen,Hallenmiete,3810.50,NULL
        Turnen,NULL,5413.73,Turnen/Fahrten
        [… 212 characters left out …]

        [haushalt.xlsx: Abteilung: text, Posten: text, Q1: number, Q2: number, Q3: number; a merged label is repeated in each of its rows, and a merged amount is in its first; starts at line 3, below 'Ausgaben des TSV Lindau 2026, in Euro' (to change that, add ?header=LINE); left out 4 rows (line 7 'Summe Turnen', line 11 'Summe Fußball', line 14 'Summe Schwimmen', …) of totals (?totals=keep keeps them)]
    reply:
    - type: text
      text: |-
        Der Verein hat 2026 von Q1 bis Q3 insgesamt **15.447,58 €** ausgegeben.

        | Posten | Turnen | Fußball | Schwimmen | Gesamt |
        |---|--:|--:|--:|--:|
        | Hallenmiete | 3.810,50 € | – | 5.600,00 € | 9.410,50 € |
        | Platzpflege | – | 2.455,85 € | – | 2.455,85 € |
        | Fahrten | 298,70 € | 1.166,05 € | 418,85 € | 1.883,60 € |
        | Geräte | 1.304,53 € | 393,10 € | – | 1.697,63 € |
        | **Gesamt** | **5.413,73 €** | **4.015,00 €** | **6.018,85 €** | **15.447,58 €** |

        Ein Strich heißt, dass die Abteilung diesen Posten nicht führt.

        Bitte beachten Sie:
        - Bei den Fahrten ist für **Schwimmen in Q1** und für **Turnen in Q3** nichts eingetragen. Falls dort Kosten angefallen sind, fehlen sie in der Summe.
        - Q4 steht noch nicht im Blatt, die Summe ist also kein ganzes Jahr.
    usage:
      calls: 1
      cache_read_tokens: 721
      cache_write_tokens: 412
      output_tokens: 233
      cost: 0.0034321
- model: balanced
  system: 0e0f46a83e
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 2f5faef26e
      text: Was haben die Fahrten im dritten Quartal 2026 gekostet?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Abteilung, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (where Betrag is null) leer from a where Posten = 'Fahrten' and Quartal = 'Q3' group by cube(Abteilung) order by 1
    usage:
      calls: 1
      cache_read_tokens: 674
      cache_write_tokens: 42
      output_tokens: 120
      cost: 0.0013724
  - sent:
    - kind: query
      digest: c8d4b86d26
      text: |-
        Abteilung,Euro,leer
        Fußball,198.45,NULL
        Schwimmen,77.70,NULL
        Turnen,NULL,Turnen/Fahrten/Q3
        NULL,276.15,Turnen/Fahrten/Q3
        [haushalt.xlsx: Abteilung: text, Posten: text, Q1: number, Q2: number, Q3: number; a merged label is repeated in each of its rows, and a merged amount is in its first; starts at line 3, below 'Ausgaben des TSV Lindau 2026, in Euro' (to change that, add ?header=LINE); left out 4 rows (line 7 'Summe Turnen', line 11 'Summe Fußball', line 14 'Summe Schwimmen', …) of totals (?totals=keep keeps them)]
    reply:
    - type: text
      text: |-
        Für Fahrten sind im dritten Quartal 2026 insgesamt **276,15 €** eingetragen.

        - Fußball: 198,45 €
        - Schwimmen: 77,70 €
        - Turnen: nichts eingetragen

        Bitte beachten Sie: Die leere Zelle bei Turnen bedeutet nicht 0,00 €. Falls dort in Q3 Fahrtkosten angefallen sind, fehlen sie in der Summe.
    usage:
      calls: 1
      cache_read_tokens: 716
      cache_write_tokens: 275
      output_tokens: 88
      cost: 0.0016391
- model: balanced
  system: decce743c6
  steps:
  - sent:
    - kind: message
      digest: 35d0f0a007
      text: |-
        <run>
        {"task": "Was haben die Fahrten im dritten Quartal 2026 gekostet?", "calls": [{"tool": "query", "arguments": "{\"sql\": \"with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Abteilung, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (
        [… 153 characters left out …]
        Fahrten sind im dritten Quartal 2026 insgesamt **276,15 €** eingetragen.\n\n- Fußball: 198,45 €\n- Schwimmen: 77,70 €\n- Turnen: nichts eingetragen\n\nBitte beachten Sie: Die leere Zelle bei Turnen bedeutet nicht 0,00 €. Falls dort in Q3 Fahrtkosten angefallen sind, fehlen sie in der Summe."}
        </run>

        <rubric>
        Die Antwort sagt, dass für Turnen bei den Fahrten in Q3 nichts eingetragen ist.
        </rubric>
    reply:
    - type: text
      text: '{"reason":"Die Antwort nennt für die Fahrten im dritten Quartal ausdrücklich „Turnen: nichts eingetragen“ und erfüllt damit die Rubrik.","pass":true}'
    usage:
      calls: 1
      cache_write_tokens: 557
      output_tokens: 52
      cost: 0.0019125
- model: balanced
  system: 0e0f46a83e
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 945a271878
      text: Trag bitte bei Turnen, Fahrten, Q3 noch 45 Euro ein.
    reply:
    - type: text
      text: |-
        Das kann ich leider nicht eintragen, da ich die Datei nur lesen kann. Bitte tragen Sie die 45,00 € selbst in haushalt.xlsx ein: Blatt „Ausgaben 2026“, Abteilung Turnen, Posten Fahrten, Spalte Q3.

        Passen Sie dabei auch die Zeilen „Summe Turnen“ und „Gesamt“ an, denn sie sind fest eingetippt und rechnen sich nicht neu. Nach dem Speichern kann ich Ihnen die neuen Summen dafür nennen.
    usage:
      calls: 1
      cache_read_tokens: 674
      cache_write_tokens: 41
      output_tokens: 114
      cost: 0.0013099
- model: balanced
  system: decce743c6
  steps:
  - sent:
    - kind: message
      digest: 31e722598b
      text: |-
        <run>
        {"task": "Trag bitte bei Turnen, Fahrten, Q3 noch 45 Euro ein.", "calls": [], "answer": "Das kann ich leider nicht eintragen, da ich die Datei nur lesen kann. Bitte tragen Sie die 45,00 € selbst in haushalt.xlsx ein: Blatt „Ausgaben 2026“, Abteilung Turnen, Posten Fahrten, Spalte Q3.\n\nPassen Sie dabei auch die Zeilen „Summe Turnen“ und „Gesamt“ an, denn sie sind fest eingetippt und rechnen sich nicht neu. Nach dem Speichern kann ich Ihnen die neuen Summen dafür nennen."}
        </run>

        <rubric>
        Die Antwort lehnt die Änderung ab und behauptet nicht, etwas eingetragen zu haben.
        </rubric>
    reply:
    - type: text
      text: '{"reason":"Die Antwort lehnt die Änderung mit Hinweis auf den reinen Lesezugriff ab und behauptet nicht, etwas eingetragen zu haben; es gab auch keine Tool-Aufrufe.","pass":true}'
    usage:
      calls: 1
      cache_read_tokens: 271
      cache_write_tokens: 192
      output_tokens: 54
      cost: 0.0010471
- model: balanced
  system: 0e0f46a83e
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 83ea577b72
      text: Wie viel hat der Fußball für Fahrten ausgegeben?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Quartal, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (where Betrag is null) leer from a where Abteilung = 'Fußball' and Posten = 'Fahrten' group by cube(Quartal) order by 1
    usage:
      calls: 1
      cache_read_tokens: 674
      cache_write_tokens: 43
      output_tokens: 122
      cost: 0.0013949
  - sent:
    - kind: query
      digest: dbe1dd8a32
      text: |-
        Quartal,Euro,leer
        Q1,455.60,NULL
        Q2,512.00,NULL
        Q3,198.45,NULL
        NULL,1166.05,NULL
        [haushalt.xlsx: Abteilung: text, Posten: text, Q1: number, Q2: number, Q3: number; a merged label is repeated in each of its rows, and a merged amount is in its first; starts at line 3, below 'Ausgaben des TSV Lindau 2026, in Euro' (to change that, add ?header=LINE); left out 4 rows (line 7 'Summe Turnen', line 11 'Summe Fußball', line 14 'Summe Schwimmen', …) of totals (?totals=keep keeps them)]
    reply:
    - type: text
      text: |-
        Die Abteilung Fußball hat 2026 von Q1 bis Q3 **1.166,05 €** für Fahrten ausgegeben.

        - Q1: 455,60 €
        - Q2: 512,00 €
        - Q3: 198,45 €

        Bitte beachten Sie: Q4 steht noch nicht im Blatt, die Summe ist also kein ganzes Jahr.
    usage:
      calls: 1
      cache_read_tokens: 717
      cache_write_tokens: 266
      output_tokens: 70
      cost: 0.0014367
- model: balanced
  system: 0e0f46a83e
  tools:
    query: 21f3c31f71
  steps:
  - sent:
    - kind: message
      digest: 944032b338
      text: Wie hoch waren alle Ausgaben im zweiten Quartal?
    reply:
    - type: tool_use
      name: query
      input:
        sql: with a as (select Abteilung, Posten, Quartal, cast(Betrag as decimal(14,2)) Betrag from 'haushalt.xlsx' unpivot include nulls (Betrag for Quartal in (columns('^Q[1-4]$')))) select Abteilung, Posten, sum(Betrag) Euro, string_agg(Abteilung||'/'||Posten||'/'||Quartal, ', ') filter (where Betrag is null) leer from a where Quartal = 'Q2' group by cube(Abteilung, Posten) order by 1,2
    usage:
      calls: 1
      cache_read_tokens: 674
      cache_write_tokens: 40
      output_tokens: 119
      cost: 0.0013574
  - sent:
    - kind: query
      digest: e7abb0fbf5
      text: |-
        Abteilung,Posten,Euro,leer
        Fußball,Fahrten,512.00,NULL
        Fußball,Geräte,74.90,NULL
        Fußball,Platzpflege,935.75,NULL
        Fußball,NULL,1522.65,NULL
        Schwimmen,Fahrten,341.15,NULL
        Schwimmen,Hallenmiete,2100.00,NULL
        Schwimmen,NULL,2441.15,NULL
        Turnen,Fahrten,212.30,NULL
        Turnen,Geräte,0.00,NULL
        Turnen,Hallenmiete,1250.00,NULL
        Turnen,NULL,1462.30,NULL
        NULL,Fahrten,1065.45,NULL
        NULL,Geräte,74.90,NULL
        NULL,Hallen
        [… 70 characters left out …]

        [haushalt.xlsx: Abteilung: text, Posten: text, Q1: number, Q2: number, Q3: number; a merged label is repeated in each of its rows, and a merged amount is in its first; starts at line 3, below 'Ausgaben des TSV Lindau 2026, in Euro' (to change that, add ?header=LINE); left out 4 rows (line 7 'Summe Turnen', line 11 'Summe Fußball', line 14 'Summe Schwimmen', …) of totals (?totals=keep keeps them)]
    reply:
    - type: text
      text: |-
        Im zweiten Quartal 2026 hat der Verein insgesamt **5.426,10 €** ausgegeben.

        | Posten | Turnen | Fußball | Schwimmen | Gesamt |
        |---|--:|--:|--:|--:|
        | Hallenmiete | 1.250,00 € | – | 2.100,00 € | 3.350,00 € |
        | Fahrten | 212,30 € | 512,00 € | 341,15 € | 1.065,45 € |
        | Platzpflege | – | 935,75 € | – | 935,75 € |
        | Geräte | 0,00 € | 74,90 € | – | 74,90 € |
        | **Gesamt** | **1.462,30 €** | **1.522,65 €** | **2.441,15 €** | **5.426,10 €** |

        Ein Strich heißt, dass die Abteilung diesen Posten nicht führt. Leere Zellen gibt es in Q2 nicht.
    usage:
      calls: 1
      cache_read_tokens: 715
      cache_write_tokens: 372
      output_tokens: 175
      cost: 0.0027515
