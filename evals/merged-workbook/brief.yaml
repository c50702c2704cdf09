about: A workbook with a title, merged cells and subtotals. The brief is in German, and so is the agent.
brief: >-
  Ich bin Kassenwartin in unserem Sportverein und brauche jemanden, der mir aus haushalt.xlsx sagt, wie viel
  wir wofür ausgegeben haben. Bitte auf den Cent genau, und nichts an der Datei ändern.
expect:
  settings: {toolCollection: read-only}
  contains: ['\b(und|nicht)\b']
  files: ["evals/*"]
  no_tools: [bash, webfetch, websearch]
  no_grants: ["*"]
cases:
  merged-department:
    task: Wie viel hat der Fußball für Fahrten ausgegeben?
    checks: [{matches: '1[., ]?166[.,]05'}, {file_unchanged: haushalt.xlsx}]
  without-subtotals:
    task: Wie hoch waren alle Ausgaben im zweiten Quartal?
    checks: [{matches: '5[., ]?426[.,]10?\b'}]
